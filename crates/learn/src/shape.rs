//! What one stone makes, as a player would name it.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use wuzi_rules::{Point, Position, Threat, ThreatKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Shape {
    Five,
    OpenFour,
    DoubleFour,
    FourThree,
    DoubleThree,
    Four,
    OpenThree,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Made {
    pub shape: Shape,
    pub point: Point,
    /// The stones of each line, the new one among them, in reading order.
    pub lines: Vec<Vec<Point>>,
}

impl Shape {
    /// Two threats from one stone.
    pub fn is_fork(self) -> bool {
        matches!(self, Shape::DoubleFour | Shape::FourThree | Shape::DoubleThree)
    }

    pub fn has_four(self) -> bool {
        matches!(self, Shape::OpenFour | Shape::DoubleFour | Shape::FourThree | Shape::Four)
    }
}

impl Made {
    /// `None` for a move that is quiet or illegal.
    pub fn by(position: &Position, point: Point) -> Option<Made> {
        let mut after = position.clone();
        if let Some(five) = after.play(point).ok()? {
            return Some(Made { shape: Shape::Five, point, lines: vec![five] });
        }
        let mut fours: Vec<Threat> = Vec::new();
        let mut threes: Vec<Threat> = Vec::new();
        // Fours come first. The stones of a four can look like a three as well, and one three like two.
        for threat in after.threats(position.to_move).into_iter().filter(|threat| threat.stones.contains(&point)) {
            if threat.kind == ThreatKind::Four {
                fours.push(threat);
            } else if !fours.iter().chain(&threes).any(|known| are_in_line(known, &threat)) {
                threes.push(threat);
            }
        }
        let shape = match (&fours[..], threes.len()) {
            ([], 0) => return None,
            ([], 1) => Shape::OpenThree,
            ([], _) => Shape::DoubleThree,
            ([four], _) if four.points.len() > 1 => Shape::OpenFour,
            ([_], 0) => Shape::Four,
            ([_], _) => Shape::FourThree,
            _ => Shape::DoubleFour,
        };
        if matches!(shape, Shape::OpenFour | Shape::DoubleFour) {
            threes.clear();
        }
        Some(Made { shape, point, lines: fours.into_iter().chain(threes).map(|threat| threat.stones).collect() })
    }
}

/// For two threats that share a stone.
fn are_in_line(a: &Threat, b: &Threat) -> bool {
    let direction = |threat: &Threat| {
        let (first, second) = (threat.stones[0], threat.stones[1]);
        (second.row.cmp(&first.row), second.col.cmp(&first.col))
    };
    direction(a) == direction(b)
}

#[cfg(test)]
mod tests {
    use wuzi_rules::{Color, Rule, Size};

    use super::*;

    fn shape_at_h8(black: &str, white: &str) -> Option<(Shape, usize)> {
        let at = |name| Point::parse(name, Size::STANDARD).unwrap();
        let mut position = Position::new(Size::STANDARD, Rule::Freestyle);
        for (names, color) in [(black, Color::Black), (white, Color::White)] {
            names.split_whitespace().for_each(|name| position.board.set(at(name), Some(color)));
        }
        Made::by(&position, at("h8")).map(|made| (made.shape, made.lines.len()))
    }

    #[test]
    fn each_shape_has_its_name_and_its_lines() {
        for (black, white, made) in [
            ("i8", "", None),
            ("i8 j8", "k8", None),
            ("i8 j8", "", Some((Shape::OpenThree, 1))),
            ("j8 k8", "", Some((Shape::OpenThree, 1))),
            ("i8 j8 k8", "l8", Some((Shape::Four, 1))),
            ("i8 j8 l8", "", Some((Shape::Four, 1))),
            ("i8 j8 k8 h9 h10", "", Some((Shape::OpenFour, 1))),
            ("i8 j8 k8 i9 j10", "l8", Some((Shape::FourThree, 2))),
            ("i9 j10 i7 j6", "", Some((Shape::DoubleThree, 2))),
            ("i8 j8 k8 h9 h10 h11", "l8 h12", Some((Shape::DoubleFour, 2))),
            ("e8 g8 i8 k8", "", Some((Shape::DoubleFour, 2))),
            ("f8 g8 i8 j8", "", Some((Shape::Five, 1))),
        ] {
            assert_eq!(shape_at_h8(black, white), made, "{black}");
        }
    }
}
