//! The clock and the score of a three-minute run.

use std::future::pending;
use std::time::Duration;

use tokio::time::{Instant, sleep_until};

use super::view::RunView;

const TIME: Duration = Duration::from_secs(180);
const MISSES: u32 = 3;

pub(super) struct Run {
    /// As of `since`.
    left: Duration,
    /// `None` while the clock stands.
    since: Option<Instant>,
    pub(super) solved: u32,
    misses_left: u32,
    best: u32,
}

impl Run {
    pub(super) fn new(best: u32) -> Run {
        Run { left: TIME, since: None, solved: 0, misses_left: MISSES, best }
    }

    pub(super) fn set_ticking(&mut self, is_ticking: bool) {
        self.left = self.left();
        self.since = is_ticking.then(Instant::now);
    }

    pub(super) fn score(&mut self, is_solved: bool) {
        if is_solved {
            self.solved += 1;
        } else {
            self.misses_left = self.misses_left.saturating_sub(1);
        }
    }

    pub(super) fn is_over(&self) -> bool {
        self.misses_left == 0 || self.left().is_zero()
    }

    /// Waits for ever while the clock stands.
    pub(super) async fn time_up(&self) {
        match self.since {
            Some(since) => sleep_until(since + self.left).await,
            None => pending().await,
        }
    }

    pub(super) fn view(&self) -> RunView {
        let &Run { solved, misses_left, best, .. } = self;
        RunView { ms_left: self.left().as_millis() as u32, is_ticking: self.since.is_some(), solved, misses_left, best }
    }

    fn left(&self) -> Duration {
        self.left.saturating_sub(self.since.map_or(Duration::ZERO, |since| since.elapsed()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn only_a_running_clock_ends_a_run() {
        let mut run = Run::new(0);
        assert_eq!(run.view().ms_left, 180_000);
        run.left = Duration::from_millis(10);
        assert!(tokio::time::timeout(5 * run.left, run.time_up()).await.is_err() && !run.is_over());
        run.set_ticking(true);
        run.time_up().await;
        assert!(run.is_over());
    }
}
