//! One search at a time, off the async threads. A search that is cancelled or dropped stops, and is never heard again.

use std::future::pending;

use tokio::sync::mpsc;
use wuzi_engine::Stop;

use crate::computer::StopOnDrop;

pub(super) struct Searcher<Finding>(Option<(StopOnDrop, mpsc::UnboundedReceiver<Finding>)>);

impl<Finding: Send + 'static> Searcher<Finding> {
    pub(super) fn idle() -> Searcher<Finding> {
        Searcher(None)
    }

    /// True until a search is started, and again once it is cancelled.
    pub(super) fn is_idle(&self) -> bool {
        self.0.is_none()
    }

    pub(super) fn start(&mut self, search: impl FnOnce(&Stop, &dyn Fn(Finding)) + Send + 'static) {
        let (stop, (sender, findings)) = (Stop::default(), mpsc::unbounded_channel());
        self.0 = Some((StopOnDrop(stop.clone()), findings));
        tokio::task::spawn_blocking(move || search(&stop, &|finding| _ = sender.send(finding)));
    }

    pub(super) fn cancel(&mut self) {
        self.0 = None;
    }

    /// Waits for ever if nothing more is coming.
    pub(super) async fn finding(&mut self) -> Finding {
        if let Some((_, findings)) = &mut self.0
            && let Some(finding) = findings.recv().await
        {
            return finding;
        }
        pending().await
    }
}
