mod events;
mod preferences;
mod requests;

pub use events::*;
pub use preferences::*;
pub use requests::*;
