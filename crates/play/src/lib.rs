//! Internal to Wuzi. Drives rooms: it gives their state machines the time, the store, the computer and the network.
//!
//! A [`Session`] is the window's one table at a time. A [`Club`] is a host of many rooms.

mod added_engine;
mod async_engine;
mod computer;
mod cpu_claims;
mod endings;
mod events;
mod guest_table;
mod hosting;
mod joining;
mod locate;
mod missed_endings;
mod nearby;
mod network_problems;
mod own_room;
mod presenter;
mod requests;
mod room_saver;
mod runner;
mod search_queue;
mod session;
mod take_back;
#[cfg(test)]
mod task_deaths;
mod training;

pub use computer::FULL_THINK_MS;
pub use events::{Connection, Event, Mode, Nearby, Table, Unfinished};
pub use hosting::{Club, ClubOptions, ClubView, Standing, WindowClub};
pub use network_problems::{dial_problem, discovery_problem};
pub use requests::{Join, NewGame, Place};
pub use session::Session;
pub use training::{MOST_HANDICAP, Training};
