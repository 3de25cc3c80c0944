//! All that Wuzi does behind its window, with no Tauri: it runs rooms, the computer and the store.

mod problem;
mod window;

pub use problem::Problem;
pub use window::*;
