CREATE TABLE settings (
    key   TEXT PRIMARY KEY,
    value TEXT NOT NULL -- JSON
) STRICT;

-- What it takes to go on with a game: a whole room, or a guest's way back to one.
CREATE TABLE rooms (
    key        TEXT PRIMARY KEY,
    keeper     TEXT NOT NULL,    -- screen, computer, host, guest or club
    is_open    INTEGER NOT NULL, -- still open when the program last ran
    unfinished INTEGER NOT NULL,
    game_id    TEXT NOT NULL,
    updated    INTEGER NOT NULL, -- milliseconds since 1970
    state      TEXT NOT NULL     -- JSON
) STRICT;

CREATE TABLE games (
    game_id  TEXT PRIMARY KEY,
    started  INTEGER NOT NULL,
    updated  INTEGER NOT NULL,
    black    TEXT NOT NULL,
    white    TEXT NOT NULL,
    level    INTEGER,            -- the computer's, when this device's user played it
    score    INTEGER,            -- theirs against it: 2 for a win, 1 for a draw, 0 for a loss
    game     TEXT NOT NULL       -- JSON: settings, actions and outcome
) STRICT;
