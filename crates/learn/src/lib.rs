//! Internal to Wuzi. Lessons, puzzles, ratings and one person's progress. It stores nothing, and is handed the time.

pub mod ladder;
mod lesson;
mod next_step;
pub mod picker;
mod progress;
pub mod proof;
mod puzzle;
mod rating;
mod shape;
mod task;
mod theme;

pub use lesson::{Chapter, Lesson, LessonId};
pub use next_step::{NextStep, Today};
pub use progress::{Attempt, Experience, GameResult, Mark, Progress, RatingChange, RatingPoint, Track};
pub use puzzle::{OwnPuzzle, Puzzle};
pub use rating::{Rating, Score};
pub use shape::{Made, Shape};
pub use task::{Goal, Reply, Target, Task, reply_to_attack, winning_move};
pub use theme::{Attack, Theme, attacks_in};
