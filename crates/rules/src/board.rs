//! Stones on a grid, and the unbroken runs they form. A board knows no rule.

use std::fmt;

use crate::{Color, Point, Size};

/// One step along a line, as rows and columns.
pub(crate) type Direction = (i64, i64);
pub(crate) const DIRECTIONS: [Direction; 4] = [(0, 1), (1, 0), (1, 1), (1, -1)];

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Board {
    size: Size,
    cells: Vec<Option<Color>>,
}

/// Adjacent stones of one colour along a line.
pub(crate) struct Run {
    first: Point,
    direction: Direction,
    pub(crate) length: usize,
    /// The points just past each end; `None` off the board.
    pub(crate) ends: [Option<Point>; 2],
}

impl Board {
    pub fn new(size: Size) -> Board {
        Board { size, cells: vec![None; size.area()] }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// The stone on a point; `None` if it is empty or off the board.
    pub fn get(&self, point: Point) -> Option<Color> {
        self.cells[self.index(point)?]
    }

    /// Puts or removes a stone, under no rule. A point off the board is ignored.
    pub fn set(&mut self, point: Point, stone: Option<Color>) {
        if let Some(index) = self.index(point) {
            self.cells[index] = stone;
        }
    }

    pub fn stones(&self) -> impl Iterator<Item = (Point, Color)> + '_ {
        self.size.points().filter_map(|point| Some((point, self.get(point)?)))
    }

    pub fn empty_points(&self) -> impl Iterator<Item = Point> + '_ {
        self.size.points().filter(|&point| self.get(point).is_none())
    }

    pub fn is_full(&self) -> bool {
        self.cells.iter().all(Option::is_some)
    }

    /// The run that a stone of `color` on `point` is part of, or would be.
    pub(crate) fn run(&self, point: Point, color: Color, direction: Direction) -> Run {
        let walk = |sign: i64| {
            let (mut last, mut count) = (point, 0);
            loop {
                match self.step(last, direction, sign) {
                    Some(next) if self.get(next) == Some(color) => (last, count) = (next, count + 1),
                    end => return (last, count, end),
                }
            }
        };
        let (first, before, start) = walk(-1);
        let (_, after, end) = walk(1);
        Run { first, direction, length: before + 1 + after, ends: [start, end] }
    }

    pub(crate) fn points_of(&self, run: &Run) -> Vec<Point> {
        (0..).take(run.length).filter_map(|steps| self.step(run.first, run.direction, steps)).collect()
    }

    /// The empty points that would lengthen a run.
    pub(crate) fn open_ends(&self, run: &Run) -> [Option<Point>; 2] {
        run.ends.map(|end| end.filter(|&point| self.get(point).is_none()))
    }

    /// Asks a question with one more stone on an empty point, then takes the stone back.
    pub(crate) fn with_stone<T>(&mut self, point: Point, color: Color, ask: impl FnOnce(&mut Board) -> T) -> T {
        self.set(point, Some(color));
        let answer = ask(self);
        self.set(point, None);
        answer
    }

    fn step(&self, from: Point, (rows, cols): Direction, steps: i64) -> Option<Point> {
        self.size.point(i64::from(from.row) + rows * steps, i64::from(from.col) + cols * steps)
    }

    fn index(&self, point: Point) -> Option<usize> {
        let lines = usize::from(self.size.get());
        self.size.contains(point).then(|| usize::from(point.row) * lines + usize::from(point.col))
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in self.cells.chunks(self.size.get().into()) {
            f.write_str("\n")?;
            for cell in row {
                f.write_str(cell.map_or(". ", |color| ["X ", "O "][color.index()]))?;
            }
        }
        Ok(())
    }
}
