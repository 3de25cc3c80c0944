//! Internal to Wuzi. What a shell needs: it opens a [`Backend`], implements [`Shell`], and passes each of the page's
//! commands to [`dispatch`].

mod books;
mod commands;
mod dispatch;
mod engines;
mod export;
mod parts;
mod people;
mod preferences;
mod presets;
mod report;
mod results_csv;
mod shell;
mod signatures;
mod stored_preferences;
mod typescript;

pub use commands::dispatch;
pub use dispatch::Reply;
pub use parts::{Backend, Startup};
pub use preferences::{Preferences, Theme};
pub use report::BugReport;
pub use shell::{Buzz, Shell, WriteFile};
pub use typescript::generated_files;
pub use wuzi_library::{ImportSource, replace_file};
