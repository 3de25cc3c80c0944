//! What the window can ask for. It sits at one table at a time: a room of its own, or a seat at another host's.

mod app;
mod events;
mod guest;
mod joining;
mod nearby;
mod own_room;
mod preferences;
mod presenter;
mod requests;
mod sandbox;
mod ticket;

pub use app::App;
pub use events::*;
pub use preferences::*;
pub use requests::*;
pub use sandbox::try_act;
