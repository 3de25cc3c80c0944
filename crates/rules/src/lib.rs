//! The rules of Gomoku, Renju and Caro. Every other part of Wuzi asks this crate and judges nothing itself.
//!
//! ```
//! use wuzi_rules::{Color, Game, Settings};
//!
//! let game = Game::from_text(Settings::default(), "h8 a1 i8 a2 j8 a3 k8 a4 l8")?;
//! assert_eq!(game.outcome().and_then(|outcome| outcome.winner), Some(Color::Black));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod action;
mod board;
mod color;
mod forbidden;
mod game;
mod opening;
mod opening_name;
mod outcome;
mod point;
mod position;
mod rule;
mod settings;
mod symmetry;
mod threat;

pub use action::{Action, Choice, Illegal};
pub use board::Board;
pub use color::{Color, Seat};
pub use forbidden::Forbidden;
pub use game::{Game, ReplayError};
pub use opening::{Opening, Step, Zone};
pub use opening_name::OpeningName;
pub use outcome::{Outcome, Reason};
pub use point::{BadSize, Point, Size};
pub use position::Position;
pub use rule::{IdleLine, Rule, UnknownRule};
pub use settings::{BadSettings, Settings, Setup};
pub use threat::{Threat, ThreatKind};
