//! What the study screen shows, whole.

use serde::Serialize;
use ts_rs::TS;
use wuzi_record::{GameResult, NodeId, Tree};
use wuzi_rules::{Color, Opening, Point, Position, Rule, Settings};

use super::analysis::LiveAnalysis;
use super::diagram::Diagram;
use super::drill::Retry;
use super::review::{ReviewedMove, turning_point};
use super::session::Session;
use crate::library::Side;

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
}

impl StudyView {
    pub(super) fn of(session: &Session) -> StudyView {
        let notebook = &session.notebook;
        let (record, node, number) = (&notebook.record, notebook.cursor, notebook.depth());
        let (tree, position, result) = (&record.tree, notebook.position(), record.result());
        let (line, main_line) = (notebook.line(), notebook.main_line());
        let in_game = line.iter().zip(&main_line).take_while(|(shown, main)| shown == main).count();
        let points: Vec<_> = tree.moves_to(node).into_iter().map(|played| played.point).collect();
        let line_moves = |nodes: &[NodeId]| nodes.iter().filter_map(|&node| LineMove::of(tree, node)).collect();
        let last = number.checked_sub(1).filter(|&index| index < in_game);
        let reviewed = last.and_then(|index| session.review.as_ref()?.get(index));
        let review = session.review.clone().map(|moves| ReviewView {
            turning_point: turning_point(&moves, result.and_then(|result| result.winner))
                .filter(|_| moves.len() == session.reviewable),
            total: session.reviewable,
            moves,
        });
        StudyView {
            game_id: session.game_id.clone(),
            title: record.title.clone(),
            names: [record.black.clone(), record.white.clone()],
            sides: session.sides,
            rule: record.rule,
            opening: record.protocol.opening,
            result,
            game_length: main_line.len(),
            line: line_moves(&line),
            number,
            in_game,
            node,
            diagram: Diagram::of(&position, &points),
            continuations: line_moves(tree.children(node)),
            comment: tree.comment(node).to_owned(),
            labels: tree.labels(node).to_vec(),
            settings: settings_from(&position),
            may_remove: notebook.may_remove(),
            may_promote: notebook.may_promote(),
            analysis: session.analysis.clone(),
            retry: reviewed.and_then(|reviewed| session.retry(reviewed)),
            review,
        }
    }
}

impl Session {
    pub(super) fn retry(&self, reviewed: &ReviewedMove) -> Option<Retry> {
        let (standard, record) = (reviewed.standard.clone()?, &self.notebook.record);
        let before = record.tree.parent(*self.notebook.main_line().get(reviewed.number - 1)?)?;
        let position = Position { to_move: reviewed.color, ..record.position_at(before) };
        let last_move = record.tree.played(before).and_then(|played| played.point);
        Some(Retry { settings: settings_from(&position), last_move, standard })
    }
}

impl LineMove {
    fn of(tree: &Tree, node: NodeId) -> Option<LineMove> {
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

pub(super) fn settings_from(position: &Position) -> Settings {
    let (size, rule) = (position.board.size(), position.rule);
    let setup = (*position != Position::new(size, rule)).then(|| position.into());
    Settings { size, rule, opening: Opening::Free, setup }
}
