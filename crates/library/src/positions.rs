//! Finds games by position, and what was played next. Only main lines count.
//!
//! `position_terms` lists the games of every position. It is a full-text index, whose sorted segments are merged, so an
//! import never writes to pages all over the file. A position with few games is answered by reading their `lines`.
//! One with many has its moves tallied in `continuations`, so that no answer grows with the library.

mod backlog;
mod key;
mod line;
mod query;
mod tables;

pub use backlog::IndexProgress;
pub(crate) use backlog::queue_all;
pub(crate) use line::Line;
pub use query::Continuation;
pub(crate) use tables::{set, tally_popular};
