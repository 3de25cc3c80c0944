//! Internal to Wuzi. Other people's engines, driven by the Gomocup protocol, and by Yixin's additions where they have
//! them. One that hangs, crashes or talks nonsense is stopped, and named in a `Problem`.

mod brain;
mod process;
mod programs;
mod thought;

pub use brain::{Brain, Request};
pub use process::await_engines;
pub use programs::{Engines, Program};
pub use thought::{Thought, Variation};
