//! The two seats' clocks. Only the time banked at the last switch is stored, so a restart costs nobody.

use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use wuzi_rules::Seat;

use crate::limits::CLOCK_SECONDS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct TimeControl {
    pub seconds: u32,
    #[serde(default)]
    pub increment: u32,
}

impl TimeControl {
    pub fn is_valid(self) -> bool {
        (1..=CLOCK_SECONDS).contains(&self.seconds) && self.increment <= CLOCK_SECONDS
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Clocks {
    pub(crate) control: TimeControl,
    banked: [Duration; 2],
    #[serde(skip)]
    running: Option<(Seat, Instant)>,
}

impl Clocks {
    pub(crate) fn new(control: TimeControl) -> Clocks {
        Clocks { control, banked: [Duration::from_secs(control.seconds.into()); 2], running: None }
    }

    pub(crate) fn running(&self) -> Option<Seat> {
        self.running.map(|(seat, _)| seat)
    }

    pub(crate) fn remaining(&self, seat: Seat, now: Instant) -> Duration {
        let spent = self.running.filter(|run| run.0 == seat).map(|(_, since)| now.saturating_duration_since(since));
        self.banked[seat.index()].saturating_sub(spent.unwrap_or_default())
    }

    pub(crate) fn flag_falls(&self) -> Option<Instant> {
        self.running.and_then(|(seat, since)| since.checked_add(self.banked[seat.index()]))
    }

    /// Runs this seat's clock, or nobody's, charging the one that ran up to `at`.
    pub(crate) fn run(&mut self, seat: Option<Seat>, at: Instant) {
        if self.running() == seat {
            return;
        }
        if let Some(ran) = self.running() {
            self.banked[ran.index()] = self.remaining(ran, at);
        }
        self.running = seat.map(|seat| (seat, at));
    }

    pub(crate) fn add_increment(&mut self, seat: Seat) {
        let banked = &mut self.banked[seat.index()];
        *banked = banked.saturating_add(Duration::from_secs(self.control.increment.into()));
    }
}
