CREATE TABLE about (
    title     TEXT NOT NULL,
    rule      TEXT NOT NULL,
    moves     INTEGER NOT NULL, -- the entries that have a rank
    next_rank INTEGER NOT NULL
) STRICT;

-- What is known about each point of a position. A point is 16 × row + column, in the position's stored orientation.
CREATE TABLE entries (
    position  INTEGER NOT NULL, -- its hash
    point     INTEGER NOT NULL, -- the least of those that are alike; -1 for a pass, -2 for the position's comment
    shown     INTEGER,          -- which of them was entered, if another
    rank      INTEGER,          -- NULL unless it is a move; the main line has the least
    is_marked INTEGER NOT NULL,
    text      TEXT NOT NULL,
    PRIMARY KEY (position, point)
) STRICT, WITHOUT ROWID;

-- Positions that may be out of reach since a move was deleted.
CREATE TABLE orphans (place BLOB NOT NULL) STRICT;

PRAGMA user_version = 1;
