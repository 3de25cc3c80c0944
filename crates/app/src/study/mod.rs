//! Replay, analysis, the coach and puzzles. Each open screen is one task, which takes orders and sends whole views.

mod analysis;
mod coach;
mod desk;
mod diagram;
mod drill;
mod notebook;
mod proof;
mod puzzles;
mod review;
mod screen;
mod searcher;
mod session;
mod view;

pub use coach::{Explanation, Flaw, Verdict};
pub use desk::Desk;
pub use drill::{DrillOrder, DrillStage, DrillView, Exercise};
pub use proof::{Means, Win};
pub use puzzles::{Mark, PuzzleCard, PuzzleGroup};
pub use review::{ReviewedMove, review};
pub use screen::Update;
pub use session::{StudyOrder, Subject};
pub use view::StudyView;
