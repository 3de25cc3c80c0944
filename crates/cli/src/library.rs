//! Opens the library that the app uses.

use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Context;
use indicatif::{ProgressBar, ProgressStyle};
use wuzi_book::Books;
use wuzi_library::Library;
use wuzi_store::Store;

use crate::output::tell;

pub(crate) fn folder() -> anyhow::Result<PathBuf> {
    wuzi_store::data_folder().context("this system has no folder for application data: set WUZI_DATA_DIR")
}

pub(crate) fn books() -> anyhow::Result<Books> {
    Ok(Books::new(&folder()?))
}

pub(crate) fn open() -> anyhow::Result<Library> {
    let folder = folder()?;
    wuzi_log::start(&folder, "wuzi-cli");
    let (store, problem) = Store::open(&folder)?;
    let warn = |problem| tell(format_args!("warning: {problem}"));
    problem.into_iter().for_each(warn);
    store.report_to(Arc::new(warn));
    Ok(Library::new(store))
}

/// First indexes the positions of any games that an older Wuzi stored.
pub(crate) fn open_indexed() -> anyhow::Result<Library> {
    let library = open()?;
    let bar = ProgressBar::no_length().with_style(ProgressStyle::with_template("Indexing {wide_bar} {percent}%")?);
    let indexed = library.index_positions(|progress| {
        bar.set_length(progress.games.into());
        bar.set_position(progress.games.saturating_sub(progress.waiting).into());
        ControlFlow::Continue(())
    });
    bar.finish_and_clear();
    indexed.context("can't index the library's positions")?;
    Ok(library)
}
