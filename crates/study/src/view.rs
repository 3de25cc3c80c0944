//! What the study screen shows, whole.

use serde::Serialize;
use ts_rs::TS;
use wuzi_record::{GameResult, NodeId, Tree};
use wuzi_rules::{Color, Opening, Point, Rule, Settings};

use crate::analysis::LiveAnalysis;
use crate::diagram::Diagram;
use crate::drill::Retry;
use crate::review::{ReviewedMove, moments, turning_point};
use wuzi_library::Side;

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct StudyView {
    pub game_id: Option<String>,
    pub title: Option<String>,
    /// These two are by the colour that each player ended with: Black, then White.
    pub names: [Option<String>; 2],
    pub sides: [Side; 2],
    pub rule: Rule,
    pub opening: Opening,
    pub result: Option<GameResult>,
    /// The moves of the main line.
    pub game_length: usize,

    /// The line through the position on the board, which is just after its move `number`.
    pub line: Vec<LineMove>,
    pub number: usize,
    /// How many of the line's first moves are the main line's.
    pub in_game: usize,
    pub node: NodeId,
    pub diagram: Diagram,
    /// The moves recorded from here.
    pub continuations: Vec<LineMove>,
    pub comment: String,
    pub labels: Vec<(Point, String)>,
    /// Starts a game from here.
    pub settings: Settings,
    pub may_remove: bool,
    pub may_promote: bool,

    pub analysis: Option<LiveAnalysis>,
    pub review: Option<ReviewView>,
    /// Set if the last move is a bad one that can be tried again.
    pub retry: Option<Retry>,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct LineMove {
    pub node: NodeId,
    pub color: Color,
    /// `None` for a pass.
    pub point: Option<Point>,
    pub has_comment: bool,
    /// Other moves are recorded in its place.
    pub has_alternatives: bool,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ReviewView {
    /// The main line's first moves; all `total` of them once the review is done.
    pub moves: Vec<ReviewedMove>,
    pub total: usize,
    /// The number of the move to look at first, once the review is done.
    pub turning_point: Option<usize>,
    /// The numbers of at most three moves that mattered, in order, once the review is done.
    pub moments: Vec<usize>,
}

impl ReviewView {
    pub(crate) fn new(moves: Vec<ReviewedMove>, total: usize, winner: Option<Color>, sides: [Side; 2]) -> ReviewView {
        let is_done = moves.len() == total;
        let turning_point = turning_point(&moves, winner).filter(|_| is_done);
        let user = match sides.map(|side| side == Side::Own) {
            [true, false] => Some(Color::Black),
            [false, true] => Some(Color::White),
            _ => None,
        };
        let moments = if is_done { moments(&moves, turning_point, user) } else { Vec::new() };
        ReviewView { moves, total, turning_point, moments }
    }
}

impl LineMove {
    pub(crate) fn of(tree: &Tree, node: NodeId) -> Option<LineMove> {
        let (played, parent) = (tree.played(node)?, tree.parent(node)?);
        Some(LineMove {
            node,
            color: played.color,
            point: played.point,
            has_comment: !tree.comment(node).is_empty(),
            has_alternatives: tree.children(parent).len() > 1,
        })
    }
}
