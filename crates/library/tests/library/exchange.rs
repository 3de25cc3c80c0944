//! Import and export: nothing is lost, nothing is stored twice, and a stopped import leaves a sound library.

use std::ops::ControlFlow;
use std::sync::mpsc;
use std::{fs, io};

use wuzi_library::{ExportedFile, ImportEvent, ImportQueue, ImportReport, ImportSource, replace_file};
use wuzi_problem::{Problem, Task};
use wuzi_record::files::{Format, ReadOptions};
use wuzi_record::{Tree, limits};
use wuzi_rules::Rule;

use crate::{PLAYED, Shelf, numbered, text};

fn counts(report: ImportReport) -> [u32; 3] {
    [report.added, report.duplicates, report.failed]
}

#[test]
fn an_exported_library_comes_back_byte_for_byte() {
    let shelf = Shelf::with(PLAYED);
    assert_eq!(shelf.export(), PLAYED);
    shelf.import(numbered(250).as_bytes());
    let copy = Shelf::with(&shelf.export());
    assert_eq!(copy.export(), shelf.export());
    assert_eq!(copy.cards(&text("")), shelf.cards(&text("")));
    assert_eq!(counts(copy.import(shelf.export().as_bytes())), [0, 254, 0]);
}

#[test]
fn the_same_game_is_stored_once_in_any_spelling_and_after_any_edit() {
    let shelf = Shelf::with("h8 i9 j10");
    assert_eq!(counts(shelf.import(&b"A title\n1. H8 I9 2. J10"[..])), [0, 1, 0]);
    let id = shelf.ids(text("")).remove(0);
    let mut record = shelf.wait(shelf.library.load(id.clone())).record;
    record.tree.set_comment(Tree::ROOT, "mine");
    shelf.wait(shelf.library.save(id.clone(), record.clone()));
    assert_eq!(counts(shelf.import(&b"(;B[hh];W[ig];B[jf])"[..])), [0, 1, 0]);
    assert_eq!(counts(shelf.import(&ExportedFile::of(&record, Format::Sgf).unwrap().bytes[..])), [0, 1, 0]);
    assert_eq!(shelf.wait(shelf.library.load(id)).record, record);
    assert_eq!(counts(shelf.import(&b"(;PB[Ann];B[hh];W[ig];B[jf])"[..])), [1, 0, 0]);
}

#[test]
fn another_version_of_a_stored_game_is_kept_beside_it_and_scored_once() {
    let shelf = Shelf::with(PLAYED);
    let annotated = PLAYED.replace("C[hm]", "C[better]");
    assert_eq!(counts(shelf.import(annotated.as_bytes())), [1, 3, 0]);
    assert_eq!(counts(shelf.import(annotated.as_bytes())), [0, 4, 0]);
    assert_eq!(shelf.wait(shelf.library.level_records())[1].losses, 1);
}

#[test]
fn a_game_shared_on_its_own_does_not_count_in_a_friends_record() {
    let (mine, theirs) = (Shelf::with(PLAYED), Shelf::with(""));
    let file = ExportedFile::of(&mine.wait(mine.library.load("three".into())).record, Format::Sgf).unwrap();
    assert_eq!((file.name.as_str(), counts(theirs.import(&file.bytes[..]))), ("wuzi-a-b.sgf", [1, 0, 0]));
    assert_eq!(theirs.wait(theirs.library.level_records()), []);
}

#[test]
fn bad_games_are_skipped_by_number_and_the_rest_are_added() {
    let report = Shelf::with("").import(&b"(;B[hh])(;B[hh];W[hh])(;B[aa])"[..]);
    assert_eq!(report.skipped[0].fault.to_string(), "game 2, move 2: h8 is already taken");
    assert_eq!((report.assumed_rules.clone(), counts(report)), (vec![Rule::Freestyle], [2, 0, 1]));
}

#[test]
fn a_cancelled_import_keeps_whole_games_and_can_be_finished_later() {
    let (shelf, file, mut report) = (Shelf::with(""), numbered(600), ImportReport::default());
    shelf.library.import(file.as_bytes(), &ReadOptions::default(), &mut report, |_, _| ControlFlow::Break(())).unwrap();
    assert!(report.cancelled && (1..600).contains(&report.added));
    assert_eq!(shelf.cards(&text("player")).len(), report.added as usize);
    assert_eq!(counts(shelf.import(file.as_bytes())), [600 - report.added, report.added, 0]);
}

#[test]
fn a_batch_that_cannot_be_stored_leaves_no_trace() {
    let (shelf, mut report) = (Shelf::with(""), ImportReport::default());
    let full = "CREATE TRIGGER full BEFORE INSERT ON games WHEN new.sgf LIKE '%player 300]%' BEGIN SELECT raise(ABORT, 'full'); END";
    rusqlite::Connection::open(shelf.folder.path().join("wuzi.sqlite")).unwrap().execute_batch(full).unwrap();
    let keep_going = |_: &mut ImportReport, _| ControlFlow::Continue(());
    assert!(shelf.library.import(numbered(400).as_bytes(), &ReadOptions::default(), &mut report, keep_going).is_err());
    assert!((1..300).contains(&report.added));
    assert_eq!([shelf.cards(&text("")).len(), shelf.cards(&text("player")).len()], [report.added as usize; 2]);
}

#[test]
fn other_games_are_saved_in_the_middle_of_an_import() {
    let (shelf, mut report) = (Shelf::with(PLAYED), ImportReport::default());
    let rename = |report: &mut ImportReport, _| {
        shelf.wait(shelf.library.rename("one".into(), format!("after {}", report.added)));
        ControlFlow::Break(())
    };
    shelf.library.import(numbered(600).as_bytes(), &ReadOptions::default(), &mut report, rename).unwrap();
    assert_eq!(shelf.ids(text("after 250")), ["one"]);
}

#[test]
fn the_window_hears_of_an_import_that_began_before_it_listened() {
    let (shelf, (sender, events)) = (Shelf::with(""), mpsc::channel());
    let queue = ImportQueue::new(shelf.library.clone(), None);
    let gone = ImportSource::File { name: "gone.sgf".into(), open: Box::new(|| Err(io::ErrorKind::NotFound.into())) };
    queue.submit(vec![gone, ImportSource::Text("h8 i9".into())]);
    while shelf.cards(&text("")).is_empty() {
        std::thread::yield_now();
    }
    queue.watch(move |event| sender.send(event).unwrap());
    let finished =
        |event| if let ImportEvent::Status(status) = event { status.finished.then_some(status) } else { None };
    let report = events.into_iter().find_map(finished).unwrap().report;
    assert_eq!((report.skipped[0].file.clone(), counts(report)), (Some("gone.sgf".into()), [1, 0, 1]));
}

#[test]
fn a_file_read_in_the_wrong_encoding_is_read_again_and_its_games_replaced() {
    let (shelf, (sender, events)) = (Shelf::with("(;PB[Ann];B[aa])"), mpsc::channel());
    let queue = ImportQueue::new(shelf.library.clone(), None);
    queue.watch(move |event| sender.send(event).unwrap());
    let mut ends = events.into_iter().filter_map(|event| match event {
        ImportEvent::Status(status) if status.finished => Some((status.encoding, counts(status.report))),
        _ => None,
    });
    let path = shelf.folder.path().join("a.sgf");
    fs::write(&path, b"(;PB[\x92\x86\x91\xBA\x96\xCE];B[hh])(;PB[Ann];B[aa])").unwrap();
    let file = ImportSource::File { name: "a.sgf".into(), open: Box::new(|| fs::File::open(path)) };
    queue.submit(vec![file, ImportSource::Text("(;PB[Bob];B[hh])".into())]);
    assert!(matches!(ends.next(), Some((Some(_), [2, 1, 0]))));
    for (encoding, name) in [("windows-1251", "’†‘є–О"), ("Shift_JIS", "中村茂")] {
        queue.reread(encoding.parse().unwrap());
        assert_eq!(ends.next(), Some((Some(encoding.to_owned()), [1, 1, 0])));
        let names: Vec<_> = shelf.cards(&text("")).into_iter().filter_map(|card| card.names[0].clone()).collect();
        assert_eq!(names, [name, "Bob", "Ann"]);
    }
    queue.submit(vec![ImportSource::Text("h8 i9".into())]);
    assert_eq!(ends.next(), Some((None, [1, 0, 0])));
}

#[test]
fn a_nameless_game_takes_its_files_name() {
    let (shelf, options) = (Shelf::with(""), ReadOptions::named(Some("books/I7.sgf".into())));
    let file = &b"(;B[hh])(;PB[Ann];B[hh])"[..];
    shelf.library.import(file, &options, &mut ImportReport::default(), |_, _| ControlFlow::Continue(())).unwrap();
    assert_eq!(
        shelf.cards(&text("")).into_iter().map(|card| card.title).collect::<Vec<_>>(),
        [None, Some("I7".into())]
    );
}

#[test]
fn an_import_that_dies_is_told_and_the_next_one_runs() {
    let (shelf, (sender, events)) = (Shelf::with(""), mpsc::channel());
    let queue = ImportQueue::new(shelf.library.clone(), None);
    queue.watch(move |event| sender.send(event).unwrap());
    let mut ends = events.into_iter().filter_map(|event| match event {
        ImportEvent::Status(status) if status.finished => Some((status.problem, status.report.added)),
        _ => None,
    });
    let fatal = ImportSource::File { name: "a.sgf".into(), open: Box::new(|| panic!("on purpose")) };
    queue.submit(vec![ImportSource::Text("h8".into()), fatal]);
    assert_eq!(ends.next(), Some((Some(Problem::TaskFailed { task: Task::Import }), 1)));
    queue.submit(vec![ImportSource::Text("h8 i9".into())]);
    assert_eq!(ends.next(), Some((None, 1)));
}

#[test]
fn an_export_that_fails_part_way_leaves_the_old_file_and_no_draft() {
    let (shelf, folder) = (Shelf::with(PLAYED), tempfile::tempdir().unwrap());
    let path = folder.path().join("all.sgf");
    fs::write(&path, "the old export").unwrap();
    let cut_short = |file| shelf.library.export_all(file).and(Err::<(), _>(Problem::export_failed("disk full")));
    assert_eq!(replace_file(&path, cut_short, Problem::export_failed), Err(Problem::export_failed("disk full")));
    assert_eq!(fs::read_to_string(&path).unwrap(), "the old export");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    assert_eq!(replace_file(&path, |file| shelf.library.export_all(file), Problem::export_failed), Ok(4));
    assert_eq!(fs::read_to_string(&path).unwrap(), PLAYED);
}

#[test]
fn the_largest_game_that_an_edit_can_make_is_read_back_from_an_export() {
    let shelf = Shelf::with(PLAYED);
    let mut record = shelf.wait(shelf.library.load("one".into())).record;
    let room = limits::GAME_BYTES - (64 << 10) - record.to_sgf().len() - "C[]".len();
    let mut save_note = |bytes| {
        record.tree.set_comment(Tree::ROOT, &"n".repeat(bytes));
        shelf.runtime.block_on(shelf.library.save("one".into(), record.clone()))
    };
    assert_eq!(save_note(room + 1), Err(Problem::GameTooLarge));
    assert_eq!(save_note(room), Ok(()));
    let export = shelf.export();
    assert_eq!(counts(Shelf::with("").import(export.as_bytes())), [4, 0, 0]);
}

#[test]
fn direction_marks_are_removed_from_imported_names() {
    let sgf = "(;GN[\u{2067}Final]EV[Cup\u{200f}]PB[A\u{202e}nn]PW[\u{61c}];B[hh])";
    let card = Shelf::with(sgf).cards(&text("")).remove(0);
    assert_eq!(card.names, [Some("Ann".into()), None]);
    assert_eq!([card.title, card.event], [Some("Final".into()), Some("Cup".into())]);
    let tagged = Shelf::with("[Black \"A\u{202e}nn\"]\n1. h8").cards(&text("")).remove(0);
    assert_eq!(tagged.names[0].as_deref(), Some("Ann"));
}

#[test]
fn a_renlib_file_becomes_a_book_which_is_replaced_when_it_is_read_again() {
    let (shelf, (sender, events)) = (Shelf::with(""), mpsc::channel());
    let books = wuzi_book::Books::new(shelf.folder.path());
    let queue = ImportQueue::new(shelf.library.clone(), Some(books.clone()));
    queue.watch(move |event| sender.send(event).unwrap());
    let mut comments = events.into_iter().filter_map(|event| match event {
        ImportEvent::Status(status) if status.finished && status.encoding.is_some() => {
            Some(books.open(&status.report.books[0].book_id).unwrap().page(&[]).unwrap().comment)
        }
        _ => None,
    });
    let path = shelf.folder.path().join("a.lib");
    fs::write(&path, [&wuzi_record::renlib::header()[..], b"\0\x08\x92\x86\x91\xBA\0\0\x78\x40"].concat()).unwrap();
    queue.submit(vec![ImportSource::File { name: "a.lib".into(), open: Box::new(|| fs::File::open(path)) }]);
    comments.next().unwrap();
    for (encoding, comment) in [("gbk", "拞懞"), ("shift_jis", "中村")] {
        queue.reread(encoding.parse().unwrap());
        assert_eq!(comments.next().unwrap(), comment);
    }
    assert_eq!((books.list().unwrap().len(), shelf.cards(&text("")).len()), (1, 0));
}
