//! All that Wuzi does behind its window, with no Tauri: it runs rooms, the computer and the store.

mod computer;
mod hosting;
pub mod library;
mod precedence;
mod problem;
mod runner;
mod store;
mod study;
mod window;

pub use hosting::{Club, ClubOptions};
pub use problem::{Problem, Report};
pub use store::{Store, data_folder};
pub use study::*;
pub use window::*;
