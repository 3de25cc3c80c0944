//! A position's hash, which is the same in all eight orientations and any move order. Hashes are stored, so the way to
//! compute them never changes.

use wuzi_rules::{Color, Point, Position, Size};

const ORIENTATIONS: usize = 8;

/// A Zobrist hash of the stones in each orientation. The one with the least hash is the stored orientation.
#[derive(Clone)]
pub struct Hashes {
    size: Size,
    stones: u16,
    by_orientation: [u64; ORIENTATIONS],
    pub to_move: Color,
}

impl Hashes {
    pub fn empty(size: Size, to_move: Color) -> Hashes {
        Hashes { size, stones: 0, by_orientation: [mix(u64::from(size.get()) << 32); ORIENTATIONS], to_move }
    }

    pub fn of(position: &Position) -> Hashes {
        let mut hashes = Hashes::empty(position.board.size(), position.to_move);
        position.board.stones().for_each(|(point, color)| hashes.put(point, color));
        hashes
    }

    pub fn put(&mut self, point: Point, color: Color) {
        self.toggle(point, color);
        self.stones += 1;
    }

    /// The stone must be there.
    pub fn take(&mut self, point: Point, color: Color) {
        self.toggle(point, color);
        self.stones -= 1;
    }

    pub fn stones(&self) -> u16 {
        self.stones
    }

    pub fn hash(&self) -> u64 {
        mix(self.least() ^ self.to_move.index() as u64)
    }

    /// A move as it lies in the stored orientation. Moves that the position's own symmetry makes alike give one point.
    pub fn to_stored(&self, point: Point) -> Point {
        let least = self.least();
        let images = images(point, self.size).into_iter().zip(self.by_orientation);
        images.filter(|&(_, hash)| hash == least).map(|(image, _)| image).min().unwrap_or(point)
    }

    /// The way back. Of alike moves it gives the highest, then the rightmost, as opening books do.
    pub fn to_board(&self, stored: Point) -> Point {
        let alike = images(stored, self.size).into_iter().filter(|&point| self.to_stored(point) == stored);
        alike.min_by_key(|point| (point.row, std::cmp::Reverse(point.col))).unwrap_or(stored)
    }

    /// A point in the stored orientation, kept apart from those that are alike.
    pub fn turn(&self, point: Point) -> Point {
        images(point, self.size)[self.stored_orientation()]
    }

    /// The way back from [`Hashes::turn`].
    pub fn turn_back(&self, turned: Point) -> Point {
        images(turned, self.size).into_iter().find(|&point| self.turn(point) == turned).unwrap_or(turned)
    }

    /// Which orientation of this position is `other`, if any. In the answer, 4 swaps rows with columns. Then 2
    /// reverses the rows, and 1 the columns.
    pub fn orientation_of(&self, other: &Hashes) -> Option<usize> {
        self.by_orientation.iter().position(|&hash| hash == other.by_orientation[0] && self.to_move == other.to_move)
    }

    fn toggle(&mut self, point: Point, color: Color) {
        for (hash, image) in self.by_orientation.iter_mut().zip(images(point, self.size)) {
            *hash ^= mix(u64::from_be_bytes([0, 0, 0, 0, 0, color.index() as u8, image.row, image.col]));
        }
    }

    fn stored_orientation(&self) -> usize {
        (0..ORIENTATIONS).min_by_key(|&index| self.by_orientation[index]).unwrap_or_default()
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
