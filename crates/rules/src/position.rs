//! A board under a rule with a colour to move: all that decides where a stone may go.

use crate::{Board, Color, Forbidden, Illegal, Point, Rule, Size, forbidden};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub board: Board,
    pub rule: Rule,
    pub to_move: Color,
}

impl Position {
    /// The empty board, with Black to move.
    pub fn new(size: Size, rule: Rule) -> Position {
        Position { board: Board::new(size), rule, to_move: Color::Black }
    }

    /// Whether the colour to move may put a stone on `point`.
    pub fn check(&self, point: Point) -> Result<(), Illegal> {
        if !self.board.size().contains(point) {
            return Err(Illegal::OffBoard);
        }
        if self.board.get(point).is_some() {
            return Err(Illegal::Occupied);
        }
        let verdict = self.has_forbidden_points().then(|| forbidden::judge(&mut self.board.clone(), point));
        verdict.flatten().map_or(Ok(()), |why| Err(Illegal::Forbidden(why)))
    }

    /// Plays a legal stone, and returns its winning line if it has one.
    pub fn play(&mut self, point: Point) -> Result<Option<Vec<Point>>, Illegal> {
        self.check(point)?;
        let line = self.rule.winning_line(&self.board, point, self.to_move);
        self.board.set(point, Some(self.to_move));
        self.to_move = !self.to_move;
        Ok(line)
    }

    /// The points refused to the colour to move, in reading order. Only Black in Renju has any.
    pub fn forbidden_points(&self) -> Vec<(Point, Forbidden)> {
        if !self.has_forbidden_points() {
            return Vec::new();
        }
        let mut scratch = self.board.clone();
        self.board.empty_points().filter_map(|point| Some((point, forbidden::judge(&mut scratch, point)?))).collect()
    }

    fn has_forbidden_points(&self) -> bool {
        self.rule == Rule::Renju && self.to_move == Color::Black
    }
}
