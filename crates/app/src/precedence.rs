//! Who may use the processor. Study gives way while the computer thinks of a move or a hint, and in the background.

use tokio::sync::watch;

/// Counts the claims on the processor. Clones share the count.
#[derive(Clone, Default)]
pub(crate) struct Precedence(watch::Sender<usize>);

/// Keeps study from searching until it is dropped.
pub(crate) struct Claim(Precedence);

impl Precedence {
    pub(crate) fn claim(&self) -> Claim {
        self.0.send_modify(|claims| *claims += 1);
        Claim(self.clone())
    }

    pub(crate) fn claims(&self) -> watch::Receiver<usize> {
        self.0.subscribe()
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        self.0.0.send_modify(|claims| *claims -= 1);
    }
}
