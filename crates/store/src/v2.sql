-- A move writes only its room. The library's copy of the game is derived from that later.
ALTER TABLE rooms ADD COLUMN started INTEGER;                     -- when its game's first move was saved
ALTER TABLE rooms ADD COLUMN is_ahead INTEGER NOT NULL DEFAULT 0; -- of the library's copy; only ever an open room
CREATE INDEX rooms_open ON rooms (is_open) WHERE is_open;

-- A room as its game last changed, if the room then moved on or closed before the library caught up.
CREATE TABLE pending_games (
    game_id TEXT PRIMARY KEY,
    keeper  TEXT NOT NULL,
    started INTEGER NOT NULL,
    updated INTEGER NOT NULL,
    state   TEXT NOT NULL
) STRICT;

-- How games ended, for players who were away then.
CREATE TABLE endings (
    code    TEXT NOT NULL, -- the room's
    game_id TEXT NOT NULL,
    time    INTEGER NOT NULL,
    json    TEXT NOT NULL,
    UNIQUE (code, game_id)
) STRICT;

-- Search terms are now spelled in ASCII, so the library works them out anew if any may differ.
REPLACE INTO settings SELECT 'needs_index', 'true' FROM games WHERE length(card) < length(CAST(card AS BLOB)) LIMIT 1;

-- Most games are named by their fingerprints. Leaving those out halves the pages that an import writes at random.
DROP INDEX games_by_fingerprint;
CREATE INDEX games_by_fingerprint ON games (fingerprint) WHERE fingerprint != game_id;

-- The position index. All of it is worked out from `games`, so a repair keeps none of it.
CREATE TABLE lines (
    number INTEGER PRIMARY KEY, -- the game's
    line   BLOB NOT NULL        -- its size, result, set-up stones and main line
) STRICT;
CREATE VIRTUAL TABLE position_terms USING fts5 (terms, content = '', columnsize = 0, detail = none, tokenize = ascii);
INSERT INTO position_terms (position_terms, rank) VALUES ('automerge', 8);

-- The moves from each position that many games reach.
CREATE TABLE continuations (
    position INTEGER NOT NULL,
    move     INTEGER NOT NULL,
    games    INTEGER NOT NULL,
    black    INTEGER NOT NULL,
    white    INTEGER NOT NULL,
    draws    INTEGER NOT NULL,
    leads_to INTEGER, -- the next position, until that is tallied too
    PRIMARY KEY (position, move)
) STRICT, WITHOUT ROWID;
CREATE INDEX continuations_due ON continuations (leads_to) WHERE games >= 32 AND leads_to IS NOT NULL;

CREATE TABLE unindexed_games (number INTEGER PRIMARY KEY) STRICT;
INSERT INTO unindexed_games SELECT number FROM games;

-- Finished reviews. They can be worked out again, so a repair keeps none.
CREATE TABLE reviews (
    number INTEGER PRIMARY KEY, -- the oldest are dropped first
    key    TEXT NOT NULL UNIQUE, -- the coach's version, the rules and the moves
    review BLOB NOT NULL
) STRICT;
