//! The board over a book. It has a thread of its own, since a merge can take a minute.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use tokio::runtime::Handle;
use tokio::sync::mpsc::UnboundedReceiver;
use wuzi_book::{Books, Progress};
use wuzi_library::Library;
use wuzi_problem::{Problem, Task, panic_guard_blocking};
use wuzi_store::Store;

use super::book_editor::BookEditor;
use super::messages::{BoardOrder, BoardView, BookSource, tidy_label};
use crate::{StudyOrder, Update};

/// Between two reports of progress, and before the first.
const PROGRESS_PAUSE: Duration = Duration::from_millis(150);

struct BookBoard<'a> {
    editor: BookEditor,
    books: Books,
    library: Library,
    orders: UnboundedReceiver<BoardOrder>,
    tell: &'a dyn Fn(Update<BoardView>),
}

/// Blocks until the orders end.
pub(super) fn run(
    book_id: &str,
    books: Books,
    store: Store,
    orders: UnboundedReceiver<BoardOrder>,
    tell: &dyn Fn(Update<BoardView>),
) {
    let serve = || {
        let editor = BookEditor::new(books.open(book_id)?)?;
        BookBoard { editor, books, library: Library::new(store), orders, tell }.serve()
    };
    if let Err(problem) = panic_guard_blocking(Task::Study, serve).map_err(Problem::from).flatten() {
        tell(Update::Problem(problem));
    }
}

impl BookBoard<'_> {
    fn serve(mut self) -> Result<(), Problem> {
        let mut waiting = Vec::new();
        (self.tell)(Update::View(self.editor.view()?));
        let mut outcome = self.work(&mut waiting, |editor, progress| editor.book.clear_orphans(progress));
        loop {
            if let Err(problem) = outcome {
                (self.tell)(Update::Problem(problem));
            }
            // Scrubbing sends orders faster than they are worth drawing.
            if waiting.is_empty() && self.orders.is_empty() {
                (self.tell)(self.editor.view().map_or_else(Update::Problem, Update::View));
            }
            let order = if waiting.is_empty() { self.orders.blocking_recv() } else { Some(waiting.remove(0)) };
            let Some(order) = order else { return Ok(()) };
            outcome = self.obey(order, &mut waiting);
        }
    }

    fn obey(&mut self, order: BoardOrder, waiting: &mut Vec<BoardOrder>) -> Result<(), Problem> {
        let editor = &mut self.editor;
        match order {
            BoardOrder::Study(StudyOrder::Step { by }) => editor.step(by),
            BoardOrder::Study(StudyOrder::Seek { number } | StudyOrder::SeekInGame { number }) => editor.seek(number),
            BoardOrder::Study(StudyOrder::Visit { node }) => editor.visit(node)?,
            BoardOrder::Study(StudyOrder::Play { point }) => editor.play(point)?,
            BoardOrder::Study(StudyOrder::Comment { node, text }) => editor.comment(node, &text)?,
            BoardOrder::Study(StudyOrder::Remove) => editor.remove()?,
            BoardOrder::Study(StudyOrder::Promote) => editor.promote()?,
            BoardOrder::Undo => editor.undo()?,
            BoardOrder::Redo => editor.redo()?,
            BoardOrder::Label { point, text, is_marked } => editor.label(point, &tidy_label(&text), is_marked)?,
            BoardOrder::Keep => editor.add_line()?,
            BoardOrder::Record { on } => editor.is_recording = on,
            BoardOrder::Merge { source: BookSource::Book { book_id } } => {
                let other = self.books.open(&book_id)?;
                self.work(waiting, |editor, progress| editor.book.merge_book(&other, progress))?;
                self.editor.follow_on()?;
            }
            BoardOrder::Merge { source: BookSource::Game { game_id } } => {
                let record = Handle::current().block_on(self.library.load(game_id))?.record;
                self.work(waiting, |editor, progress| editor.book.merge_record(&record, progress))?;
                self.editor.follow_on()?;
            }
            BoardOrder::Study(StudyOrder::Restore | StudyOrder::Analyse { .. } | StudyOrder::Review)
            | BoardOrder::Clear
            | BoardOrder::Cancel
            | BoardOrder::Refresh => {}
        }
        Ok(())
    }

    /// Shows how long work goes, and stops it on `Cancel` or when the screen closes. Other orders are left `waiting`.
    fn work(
        &mut self,
        waiting: &mut Vec<BoardOrder>,
        work: impl FnOnce(&mut BookEditor, Progress<'_>) -> Result<(), Problem>,
    ) -> Result<(), Problem> {
        let (mut view, mut told) = (self.editor.view()?, Instant::now());
        work(&mut self.editor, &mut |share| {
            if told.elapsed() < PROGRESS_PAUSE {
                return ControlFlow::Continue(());
            }
            told = Instant::now();
            view.book.iter_mut().for_each(|book| book.progress = Some(share));
            (self.tell)(Update::View(view.clone()));
            while let Ok(order) = self.orders.try_recv() {
                match order {
                    BoardOrder::Cancel => return ControlFlow::Break(()),
                    order => waiting.push(order),
                }
            }
            if self.orders.is_closed() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })
    }
}
