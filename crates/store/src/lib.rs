//! Internal to Wuzi. One SQLite file holds the settings, the open rooms and the library. It knows rows, not games.
//!
//! What play saves (rooms, endings and settings) never fails: it waits in memory, where reads see it, until the file
//! takes it. Any other write is on the disk when it returns, or is an error. Every failure is logged here, so callers
//! need not log it again.

mod backlog;
mod backup_timer;
mod backups;
mod bulk;
mod change;
mod database;
mod endings;
mod failure;
mod file;
mod folder_lock;
mod health;
mod pages;
mod pending_games;
mod reviews;
mod rooms;
mod salvage;
mod saved_room;
mod settings;
mod store;
mod values;
mod writer;

pub use backlog::Unsaved;
pub use bulk::BulkWrites;
pub use change::Ending;
pub use failure::{StoreFault, damage};
pub use health::{Health, health};
pub use pending_games::{PendingGame, Scope, has_pending_games, take_pending_games};
pub use rooms::forget_closed_rooms;
pub use salvage::{mark_indexed, needs_index};
pub use saved_room::{RoomKind, SavedRoom};
pub use store::{Store, data_folder};
pub use values::{from_json, now, to_json};
