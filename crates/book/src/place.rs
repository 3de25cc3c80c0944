//! A position of a book, small enough to copy at each move.

use wuzi_record::position_hash::Hashes;
use wuzi_rules::{Color, Point, Size};

use crate::Line;

pub(crate) const SIZE: Size = Size::STANDARD;

#[derive(Clone)]
pub(crate) struct Place {
    pub(crate) hashes: Hashes,
    /// Black's, then White's: a bit for each column of each row.
    rows: [[u16; SIZE.get() as usize]; 2],
}

impl Place {
    pub(crate) fn start() -> Place {
        Place { hashes: Hashes::empty(SIZE, Color::Black), rows: Default::default() }
    }

    /// `None` if a move is on a stone or off the board.
    pub(crate) fn of(line: &Line) -> Option<Place> {
        line.iter().try_fold(Place::start(), |place, &point| place.after(point))
    }

    pub(crate) fn key(&self) -> i64 {
        self.hashes.hash().cast_signed()
    }

    pub(crate) fn after(&self, point: Option<Point>) -> Option<Place> {
        let (mut next, mover) = (self.clone(), self.hashes.to_move);
        if let Some(point) = point {
            if !SIZE.contains(point) || self.stone_on(point).is_some() {
                return None;
            }
            next.put(point, mover);
        }
        next.hashes.to_move = !mover;
        Some(next)
    }

    /// Each position from which one move leads here, with that move.
    pub(crate) fn parents(&self) -> impl Iterator<Item = (Place, Option<Point>)> {
        let mover = !self.hashes.to_move;
        let stones = SIZE.points().filter(move |&point| self.stone_on(point) == Some(mover));
        stones.map(Some).chain([None]).map(move |point| {
            let mut parent = self.clone();
            parent.hashes.to_move = mover;
            if let Some(point) = point {
                parent.hashes.take(point, mover);
                parent.rows[mover.index()][usize::from(point.row)] ^= 1 << point.col;
            }
            (parent, point)
        })
    }

    /// The colour to move, then a colour, a row and a column for each stone.
    pub(crate) fn to_bytes(&self) -> Vec<u8> {
        let stones = SIZE.points().filter_map(|at| Some([self.stone_on(at)?.index() as u8, at.row, at.col]));
        [self.hashes.to_move.index() as u8].into_iter().chain(stones.flatten()).collect()
    }

    pub(crate) fn from_bytes(bytes: &[u8]) -> Option<Place> {
        let color = |index: u8| Color::BOTH.get(usize::from(index)).copied();
        let ((&to_move, stones), mut place) = (bytes.split_first()?, Place::start());
        place.hashes.to_move = color(to_move)?;
        for &[index, row, col] in stones.as_chunks().0 {
            let point = SIZE.point(row.into(), col.into()).filter(|&point| place.stone_on(point).is_none())?;
            place.put(point, color(index)?);
        }
        Some(place)
    }

    fn put(&mut self, point: Point, color: Color) {
        self.hashes.put(point, color);
        self.rows[color.index()][usize::from(point.row)] |= 1 << point.col;
    }

    fn stone_on(&self, point: Point) -> Option<Color> {
        Color::BOTH.into_iter().find(|color| self.rows[color.index()][usize::from(point.row)] >> point.col & 1 == 1)
    }
}
