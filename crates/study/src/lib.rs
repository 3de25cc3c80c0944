//! Internal to Wuzi. Replay, analysis, the coach and puzzles.
//!
//! Each open screen is one task, which takes orders and sends whole views.

mod analysis;
mod analyst;
mod board;
mod book_editor;
mod coach;
mod diagram;
mod drill;
mod editor;
mod history;
mod proof;
mod puzzles;
mod review;
pub mod scratch;
mod screen;
mod screens;
mod searcher;
mod study;
mod try_act;
mod view;

pub use analyst::{
    AnalysisOptions, AnalysisOrder, AnalysisView, Answer, BestLine, BestLines, LineFinder, MOST_LINES, Question,
};
pub use board::{BoardOrder, BoardSubject, BoardView, Boards, BookSource, BookView};
pub use coach::{Explanation, Flaw, Verdict};
pub use diagram::position_of;
pub use drill::{DrillOrder, DrillStage, DrillView, Exercise};
pub use proof::{Means, Win};
pub use puzzles::{Mark, PuzzleCard, PuzzleGroup};
pub use review::{ReviewedMove, review};
pub use screen::Update;
pub use screens::Screens;
pub use study::{StudyOrder, Subject};
pub use try_act::try_act;
pub use view::StudyView;
