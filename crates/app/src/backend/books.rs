//! A book leaves the app as a RenLib file, which for a large one takes long enough to be cancelled.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};

use wuzi_book::Book;
use wuzi_library::ExportedFile;
use wuzi_problem::Problem;
use wuzi_record::Record;
use wuzi_record::files::Format;

use super::shell::Shell;

#[derive(Default)]
pub(crate) struct BookExport {
    is_cancelled: AtomicBool,
}

impl BookExport {
    pub(super) fn cancel(&self) {
        self.is_cancelled.store(true, Ordering::Relaxed);
    }

    pub(super) fn run(&self, book: &Book, shell: &dyn Shell, tell: impl Fn(f64)) -> Result<bool, Problem> {
        let is_cancelled = &self.is_cancelled;
        is_cancelled.store(false, Ordering::Relaxed);
        let name = ExportedFile::name(&Record { title: Some(book.card()?.title), ..Record::default() }, Format::Lib);
        let mut progress = |share| {
            tell(share);
            if is_cancelled.load(Ordering::Relaxed) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        // Only an error keeps the shell from putting half a file in place.
        let cancelled = Problem::export_failed("cancelled");
        let mut write = |file| if book.export(file, &mut progress)? { Ok(()) } else { Err(cancelled.clone()) };
        match shell.save_file(&name, Format::Lib.extension(), &mut write) {
            Err(problem) if problem == cancelled => Ok(false),
            saved => saved,
        }
    }
}
