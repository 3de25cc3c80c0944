//! A position's key, which is the same in all eight orientations and any move order. Keys are stored, so the way to
//! compute them never changes.

use wuzi_rules::{Color, Point, Position, Size};

const ORIENTATIONS: usize = 8;
/// The bits of a key below its count of stones.
const HASH_BITS: u32 = 54;
const TERM_LETTERS: &[u8; 32] = b"0123456789abcdefghijklmnopqrstuv";
const TERM_LENGTH: u32 = 8;

/// The number of stones comes first, so keys sort by depth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Key(pub(super) i64);

/// A Zobrist hash of the stones in each orientation.
#[derive(Clone)]
pub(super) struct Hashes {
    size: Size,
    stones: u16,
    by_orientation: [u64; ORIENTATIONS],
    pub(super) to_move: Color,
}

impl Key {
    pub(super) fn stones(self) -> i64 {
        self.0 >> HASH_BITS
    }

    /// Its word in the index. Two keys may share one, so each game found is checked.
    pub(super) fn push_term(self, terms: &mut String) {
        terms.extend((0..TERM_LENGTH).map(|place| char::from(TERM_LETTERS[(self.0 >> (5 * place)) as usize % 32])));
        terms.push(' ');
    }
}

impl Hashes {
    pub(super) fn empty(size: Size, to_move: Color) -> Hashes {
        Hashes { size, stones: 0, by_orientation: [mix(u64::from(size.get()) << 32); ORIENTATIONS], to_move }
    }

    pub(super) fn of(position: &Position) -> Hashes {
        let mut hashes = Hashes::empty(position.board.size(), position.to_move);
        position.board.stones().for_each(|(point, color)| hashes.put(point, color));
        hashes
    }

    pub(super) fn put(&mut self, point: Point, color: Color) {
        for (hash, image) in self.by_orientation.iter_mut().zip(images(point, self.size)) {
            *hash ^= mix(u64::from_be_bytes([0, 0, 0, 0, 0, color.index() as u8, image.row, image.col]));
        }
        self.stones += 1;
    }

    pub(super) fn key(&self) -> Key {
        let hash = mix(self.least() ^ self.to_move.index() as u64) >> (64 - HASH_BITS);
        Key((u64::from(self.stones % 512) << HASH_BITS | hash).cast_signed())
    }

    /// A move as it lies in the orientation that the key stands for. Moves that the position's own symmetry makes
    /// alike give one point.
    pub(super) fn to_stored(&self, point: Point) -> Point {
        let least = self.least();
        let images = images(point, self.size).into_iter().zip(self.by_orientation);
        images.filter(|&(_, hash)| hash == least).map(|(image, _)| image).min().unwrap_or(point)
    }

    /// The way back. Of alike moves it gives the highest, then the rightmost, as opening books do.
    pub(super) fn to_board(&self, stored: Point) -> Point {
        let alike = images(stored, self.size).into_iter().filter(|&point| self.to_stored(point) == stored);
        alike.min_by_key(|point| (point.row, std::cmp::Reverse(point.col))).unwrap_or(stored)
    }

    fn least(&self) -> u64 {
        self.by_orientation.into_iter().min().unwrap_or_default()
    }
}

fn images(Point { row, col }: Point, size: Size) -> [Point; ORIENTATIONS] {
    let (up, left) = (size.get() - 1 - row, size.get() - 1 - col);
    let places = [(row, col), (row, left), (up, col), (up, left), (col, row), (col, up), (left, row), (left, up)];
    places.map(|(row, col)| Point::new(row, col))
}

/// SplitMix64's output function.
fn mix(value: u64) -> u64 {
    let value = value.wrapping_add(0x9E37_79B9_7F4A_7C15);
    let value = (value ^ (value >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let value = (value ^ (value >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
    value ^ (value >> 31)
}
