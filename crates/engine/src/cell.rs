//! Points as indices into one padded array, so that a step along a line is an addition and never wraps.

use wuzi_rules::Point;

/// Five cells of margin part one row from the next, even on the largest board.
pub(crate) const STRIDE: usize = 27;
/// A power of two, so that masking an index spares the bounds check.
pub(crate) const CELLS: usize = 1024;
pub(crate) const ORIGIN: usize = 5 * STRIDE + 5;
/// One step across, down and along each diagonal.
pub(crate) const STEPS: [i32; 4] = [1, STRIDE as i32, STRIDE as i32 + 1, STRIDE as i32 - 1];
/// How many values [`Cell::offset_class`] takes.
pub(crate) const OFFSET_CLASSES: usize = 22;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Cell(u16);

impl Cell {
    /// Lies in the margin, far from every point.
    pub(crate) const NONE: Cell = Cell(0);

    pub(crate) fn from_index(index: usize) -> Cell {
        Cell((index % CELLS) as u16)
    }

    pub(crate) fn at(row: usize, col: usize) -> Cell {
        Cell::from_index(ORIGIN + row * STRIDE + col)
    }

    pub(crate) fn index(self) -> usize {
        usize::from(self.0) % CELLS
    }

    pub(crate) fn row(self) -> usize {
        (self.index() - ORIGIN) / STRIDE
    }

    pub(crate) fn col(self) -> usize {
        (self.index() - ORIGIN) % STRIDE
    }

    pub(crate) fn step(self, direction: usize, distance: i32) -> Cell {
        Cell((i32::from(self.0) + STEPS[direction] * distance) as u16)
    }

    /// Numbers the offset between two cells up to symmetry; 0 if they are more than five rows or columns apart.
    pub(crate) fn offset_class(self, other: Cell) -> usize {
        usize::from(OFFSETS[self.index().abs_diff(other.index()) % CELLS])
    }

    /// Whether one row of five can hold both cells, which differ.
    pub(crate) fn shares_a_five_with(self, other: Cell) -> bool {
        matches!(self.line_to(other).1, 1..=4 | 6..=9)
    }

    /// The direction in which `other` lies, and five more than its distance: so 5 if it is on no line, or too far.
    pub(crate) fn line_to(self, other: Cell) -> (usize, usize) {
        let (direction, slot) = LINES[other.index().wrapping_sub(self.index()) % CELLS];
        (usize::from(direction % 4), usize::from(slot))
    }
}

static OFFSETS: [u8; CELLS] = {
    let mut table = [0; CELLS];
    let mut offset = 0;
    while offset < 6 * 11 {
        let (down, across) = (offset / 11, offset % 11 - 5);
        let difference = down * STRIDE as i32 + across;
        let (near, far) = if down < across.abs() { (down, across.abs()) } else { (across.abs(), down) };
        // `Cell::NONE` is five rows and five columns from the first point: that offset counts as far.
        if difference >= 0 && near < 5 {
            table[difference as usize] = (1 + far * (far + 1) / 2 + near) as u8;
        }
        offset += 1;
    }
    table
};

static LINES: [(u8, u8); CELLS] = {
    let mut table = [(0, 5); CELLS];
    let mut place = 0;
    while place < 4 * 11 {
        let (direction, slot) = (place / 11, place % 11);
        table[(STEPS[direction] * (slot as i32 - 5)).rem_euclid(CELLS as i32) as usize] = (direction as u8, slot as u8);
        place += 1;
    }
    table
};

impl From<Point> for Cell {
    fn from(point: Point) -> Cell {
        Cell::at(point.row.into(), point.col.into())
    }
}

impl From<Cell> for Point {
    fn from(cell: Cell) -> Point {
        Point { row: cell.row() as u8, col: cell.col() as u8 }
    }
}
