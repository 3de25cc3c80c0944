//! Wuzi on the local network. It moves bounded frames and finds rooms, and knows no game logic.

mod addresses;
mod dialer;
mod discovery;
mod gate;
mod http;
mod invitation;
mod link;
mod listener;
mod socket;

pub use addresses::own_addresses;
pub use dialer::{DialError, dial};
pub use discovery::{Advert, DiscoveryError, NearbyRoom, advertise, browse};
pub use http::Page;
pub use invitation::{Destination, invitation};
pub use link::{GuestEnd, HostEnd, Incoming, Link, Outbox, pair};
pub use listener::{Listener, USUAL_PORT, Visitor};
