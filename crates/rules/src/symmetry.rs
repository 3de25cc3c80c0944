//! The eight turns and mirrorings of the grid, and the ones that leave a group of stones in place.

use crate::{Board, Color, Point};

/// Rows and columns from some origin.
pub(crate) type Offset = (i64, i64);

pub(crate) fn images((row, col): Offset) -> [Offset; 8] {
    [(row, col), (row, -col), (-row, col), (-row, -col), (col, row), (col, -row), (-col, row), (-col, -row)]
}

/// Whether a symmetry of the stones takes `a` to `b`. Only the stones count, not their distance from the edges.
pub(crate) fn are_equivalent(board: &Board, a: Point, b: Point) -> bool {
    let stones: Vec<(Point, Color)> = board.stones().collect();
    let count = stones.len() as i64;
    let rows: i64 = stones.iter().map(|(point, _)| i64::from(point.row)).sum();
    let cols: i64 = stones.iter().map(|(point, _)| i64::from(point.col)).sum();
    // Any symmetry fixes the centre of mass. Scaling by the count keeps offsets from it whole.
    let offset = |point: Point| (i64::from(point.row) * count - rows, i64::from(point.col) * count - cols);
    let maps = |symmetry: usize, from: Point, to: Point| images(offset(from))[symmetry] == offset(to);
    (0..8).any(|symmetry| {
        maps(symmetry, a, b)
            && stones.iter().all(|&(from, color)| stones.iter().any(|&(to, c)| c == color && maps(symmetry, from, to)))
    })
}
