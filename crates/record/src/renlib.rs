//! RenLib's `.lib`: a 15×15 opening tree, two bytes a node in preorder, each followed by its texts.
//!
//! Books, which may be far larger than a [`Record`](crate::Record), are read and written as a stream of [`Node`]s.

mod node;
mod read;
mod write;

pub use node::{File, Node, SIGNATURE, header};
pub use read::fits_a_record;
pub(crate) use read::read;
pub use write::nodes_of;
pub(crate) use write::write;
