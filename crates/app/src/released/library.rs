//! Every game played or imported.

use std::io::{Read, Write};
use std::ops::ControlFlow;

use serde::Serialize;
use ts_rs::TS;
pub use wuzi_library::{
    DeletedGame, Entry, GameCard, ImportSource, LevelRecord, LibraryPage, LibraryQuery, Origin, Side, Standing,
};
use wuzi_record::{ReadOptions, Record};
use wuzi_rules::Rule;

pub use super::exchange::{ExportChoice, ExportChoices, ExportedFile, FileFault, ImportReport};
use super::problem::Problem;
use super::store::Store;

#[derive(Clone)]
pub struct Library(wuzi_library::Library);

#[derive(Clone)]
pub struct ImportQueue(wuzi_library::ImportQueue);

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "type", content = "data", rename_all = "snake_case")]
pub enum ImportEvent {
    /// Whether files are being dragged over the window.
    Hovering(bool),
    Status(ImportStatus),
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct ImportStatus {
    pub report: ImportReport,
    /// From 0 to 1.
    pub progress: f64,
    pub finished: bool,
    /// Why the import stopped early.
    pub problem: Option<Problem>,
}

impl Library {
    pub fn new(store: Store) -> Library {
        Library(wuzi_library::Library::new(store.0))
    }

    pub async fn load(&self, game_id: String) -> Result<Entry, Problem> {
        Ok(self.0.load(game_id).await?)
    }

    pub async fn save(&self, game_id: String, record: Record) -> Result<(), Problem> {
        Ok(self.0.save(game_id, record).await?)
    }

    pub async fn add(&self, record: Record) -> Result<String, Problem> {
        Ok(self.0.add(record).await?)
    }

    pub async fn rename(&self, game_id: String, title: String) -> Result<(), Problem> {
        Ok(self.0.rename(game_id, title).await?)
    }

    pub async fn set_rule(&self, game_id: String, rule: Rule) -> Result<(), Problem> {
        Ok(self.0.set_rule(game_id, rule).await?)
    }

    pub async fn delete(&self, game_id: String) -> Result<DeletedGame, Problem> {
        Ok(self.0.delete(game_id).await?)
    }

    pub async fn restore(&self, game: DeletedGame) -> Result<(), Problem> {
        Ok(self.0.restore(game).await?)
    }

    /// `from` is an earlier page's `next`.
    pub async fn page(&self, query: &LibraryQuery, from: Option<i64>) -> Result<LibraryPage, Problem> {
        Ok(self.0.page(query, from).await?)
    }

    pub async fn level_records(&self) -> Result<Vec<LevelRecord>, Problem> {
        Ok(self.0.level_records().await?)
    }

    /// Blocks. Every game, oldest first.
    pub fn entries(&self) -> impl Iterator<Item = Result<Entry, Problem>> {
        self.0.entries().map(|entry| Ok(entry?))
    }

    /// Blocks. Returns how many games were written.
    pub fn export_all(&self, out: impl Write) -> Result<u32, Problem> {
        Ok(self.0.export_all(out)?)
    }

    /// Blocks. Calls `progress` with the bytes read after each batch; it may cancel.
    pub fn import(
        &self,
        source: impl Read,
        options: &ReadOptions,
        report: &mut ImportReport,
        mut progress: impl FnMut(&mut ImportReport, u64) -> ControlFlow<()>,
    ) -> Result<(), Problem> {
        let mut batch = wuzi_library::ImportReport { cancelled: report.cancelled, ..Default::default() };
        let outcome = self.0.import(source, &options.clone().into(), &mut batch, |batch, bytes_read| {
            report.add(std::mem::take(batch));
            progress(report, bytes_read)
        });
        report.add(batch);
        Ok(outcome?)
    }
}

impl ImportQueue {
    pub fn new(library: Library) -> ImportQueue {
        ImportQueue(wuzi_library::ImportQueue::new(library.0, None))
    }

    pub fn watch(&self, listener: impl Fn(ImportEvent) + Send + 'static) {
        self.0.watch(move |event| {
            listener(match event {
                wuzi_library::ImportEvent::Hovering(is_over) => ImportEvent::Hovering(is_over),
                wuzi_library::ImportEvent::Status(status) => ImportEvent::Status(ImportStatus {
                    report: ImportReport::of(status.report),
                    progress: status.progress,
                    finished: status.finished,
                    problem: status.problem.map(Problem::from),
                }),
            })
        });
    }

    /// Returns at once. The sources share one report.
    pub fn submit(&self, sources: Vec<ImportSource>) {
        self.0.submit(sources);
    }

    pub fn cancel(&self) {
        self.0.cancel();
    }

    pub fn hover(&self, is_over: bool) {
        self.0.hover(is_over);
    }
}
