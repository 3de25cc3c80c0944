//! Counts open sockets, in all and per address, and keeps space for players who are coming back.

use std::collections::{HashMap, VecDeque};
use std::net::IpAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use wuzi_room::limits::{SOCKETS, SOCKETS_FOR_PLAYERS, SOCKETS_PER_ADDRESS};

#[derive(Clone, Default)]
pub(crate) struct Gate(Arc<Mutex<Counts>>);

#[derive(Default)]
struct Counts {
    total: usize,
    by_address: HashMap<IpAddr, usize>,
    /// The latest addresses to have held a seat.
    players: VecDeque<IpAddr>,
}

/// One socket's place, given back when dropped.
pub(crate) struct Pass {
    gate: Gate,
    pub(crate) address: IpAddr,
}

impl Gate {
    pub(crate) fn admit(&self, address: IpAddr) -> Option<Pass> {
        let mut counts = self.counts();
        let has_space = counts.total < SOCKETS
            || (counts.total < SOCKETS + SOCKETS_FOR_PLAYERS && counts.players.contains(&address));
        if !has_space || counts.by_address.get(&address).is_some_and(|&open| open >= SOCKETS_PER_ADDRESS) {
            return None;
        }
        counts.total += 1;
        *counts.by_address.entry(address).or_default() += 1;
        Some(Pass { gate: self.clone(), address })
    }

    pub(crate) fn remember_player(&self, address: IpAddr) {
        let players = &mut self.counts().players;
        players.retain(|&known| known != address);
        players.push_front(address);
        players.truncate(SOCKETS_FOR_PLAYERS);
    }

    fn counts(&self) -> MutexGuard<'_, Counts> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Pass {
    pub(crate) fn gate(&self) -> Gate {
        self.gate.clone()
    }
}

impl Drop for Pass {
    fn drop(&mut self) {
        let mut counts = self.gate.counts();
        counts.total -= 1;
        match counts.by_address.get_mut(&self.address) {
            Some(open) if *open > 1 => *open -= 1,
            _ => _ = counts.by_address.remove(&self.address),
        }
    }
}
