//! How much a reader accepts. Each limit is far above any real file, and is checked as the bytes arrive.

/// Bytes in one file.
pub const FILE_BYTES: u64 = 1 << 30;
/// Bytes of one game, with its variations and comments.
pub const GAME_BYTES: usize = 32 << 20;
/// Moves in one game, with its variations.
pub(crate) const GAME_MOVES: usize = 2_000_000;
/// Moves in one line of play. Only passes can take a line past the number of points.
pub const LINE_MOVES: usize = 2_000;
