//! Keeps the window's list of rooms current, and says why it can't be when there is a reason.

use std::time::Duration;

use tokio::sync::watch;
use wuzi_lan::NearbyRoom;

use super::presenter::Events;
use super::{Event, Nearby};
use crate::Problem;

const NETWORK_CHECK: Duration = Duration::from_secs(3);

/// Runs until dropped. `list` is kept current too, since only it has the rooms' addresses.
pub(super) async fn report(events: Events, list: watch::Sender<Vec<NearbyRoom>>) {
    let mut changes = list.subscribe();
    let mut browser = std::pin::pin!(wuzi_lan::browse(|rooms| _ = list.send_replace(rooms)));
    let (mut failure, mut shown): (Option<Problem>, Option<Nearby>) = (None, None);
    loop {
        let rooms: Vec<_> = changes.borrow_and_update().iter().map(|nearby| nearby.room.clone()).collect();
        let is_offline = rooms.is_empty() && wuzi_lan::own_addresses().is_empty();
        let nearby = Nearby { rooms, problem: is_offline.then_some(Problem::NoNetwork).or(failure.clone()) };
        if shown.replace(nearby.clone()) != shown {
            events.emit(Event::Nearby(nearby));
        }
        tokio::select! {
            error = &mut browser, if failure.is_none() => failure = Some(error.into()),
            _ = changes.changed() => {}
            () = tokio::time::sleep(NETWORK_CHECK) => {}
        }
    }
}
