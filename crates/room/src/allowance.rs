//! A rate limit that is handed the time.

use std::time::Instant;

use crate::limits::Rate;

#[derive(Clone, Debug)]
pub struct Allowance {
    rate: Rate,
    /// When everything spent so far will have been earned back.
    repaid: Option<Instant>,
}

impl Allowance {
    pub fn new(rate: Rate) -> Allowance {
        Allowance { rate, repaid: None }
    }

    /// Spends one, if one is left.
    pub fn spend(&mut self, now: Instant) -> bool {
        let repaid = self.repaid.map_or(now, |repaid| repaid.max(now)) + self.rate.every;
        let allowed = repaid <= now + self.rate.every * self.rate.burst;
        if allowed {
            self.repaid = Some(repaid);
        }
        allowed
    }
}
