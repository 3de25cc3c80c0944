//! Renju's 26 standard openings, recognised from the first three moves in any orientation.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::symmetry::{Offset, images};
use crate::{Point, Size};

/// The federation's numbering: direct openings have move 2 beside the centre, indirect ones diagonal to it.
#[rustfmt::skip]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
pub enum OpeningName {
    D1, D2, D3, D4, D5, D6, D7, D8, D9, D10, D11, D12, D13,
    I1, I2, I3, I4, I5, I6, I7, I8, I9, I10, I11, I12, I13,
}

use OpeningName::*;

/// Move 2, then each opening's move 3, after `h8`.
#[rustfmt::skip]
const FAMILIES: [(&str, [(&str, OpeningName); 13]); 2] = [
    ("h9", [
        ("h10", D1), ("i10", D2), ("j10", D3), ("i9", D4), ("j9", D5), ("i8", D6), ("j8", D7),
        ("h7", D8), ("i7", D9), ("j7", D10), ("h6", D11), ("i6", D12), ("j6", D13),
    ]),
    ("i9", [
        ("j10", I1), ("j9", I2), ("j8", I3), ("j7", I4), ("j6", I5), ("i8", I6), ("i7", I7),
        ("i6", I8), ("h7", I9), ("h6", I10), ("g7", I11), ("g6", I12), ("f6", I13),
    ]),
];

impl OpeningName {
    /// The opening that a 15×15 game's moves begin with, if it is a standard one.
    pub fn of(moves: &[Option<Point>]) -> Option<OpeningName> {
        let &[Some(first), Some(second), Some(third), ..] = moves else { return None };
        if first != Size::STANDARD.centre() {
            return None;
        }
        let offset = |p: Point| (i64::from(p.row) - i64::from(first.row), i64::from(p.col) - i64::from(first.col));
        let is = |name: &str, image: Offset| Point::parse(name, Size::STANDARD).map(offset) == Some(image);
        images(offset(second)).into_iter().zip(images(offset(third))).find_map(|(second, third)| {
            let (_, thirds) = FAMILIES.iter().find(|family| is(family.0, second))?;
            thirds.iter().find(|opening| is(opening.0, third)).map(|opening| opening.1)
        })
    }
}
