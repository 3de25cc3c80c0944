//! The library, on a real file.

use std::io::{self, Read};
use std::ops::ControlFlow;
use std::sync::mpsc;

use tempfile::TempDir;
use tokio::runtime::Runtime;
use wuzi_app::Store;
use wuzi_app::library::*;
use wuzi_record::{Format, ReadOptions, Tree};
use wuzi_rules::Rule;

/// As an export holds them: two alike wins against level 2, a loss to level 5, and an unfinished Swap2 game.
const PLAYED: &str = "\
(;FF[4]GM[4]CA[UTF-8]WZID[one]WZT[1000]WZB[own]WZW[2]SZ[15]RU[Freestyle]RE[B+R]\n;B[hh])
(;FF[4]GM[4]CA[UTF-8]WZID[two]WZT[2000]WZB[own]WZW[2]SZ[15]RU[Freestyle]RE[B+R]\n;B[hh])
(;FF[4]GM[4]CA[UTF-8]WZID[three]WZT[3000]WZB[5]WZW[own]SZ[19]RU[Caro]GN[a \\] b]RE[B+T]\n;B[hh]C[hm](;W[aa])(;W[bb]))
(;FF[4]GM[4]CA[UTF-8]WZID[four]WZT[4000]WZB[own]WZW[own]SZ[15]RU[Standard]WZO[swap2]WZA[h8 i9 j10 add-two]\n;B[hh];W[ig];B[jf])
";

struct Shelf {
    library: Library,
    runtime: Runtime,
    folder: TempDir,
}

impl Shelf {
    fn with(games: &str) -> Shelf {
        let folder = tempfile::tempdir().unwrap();
        let library = Library::new(Store::open(folder.path()).unwrap().0);
        let shelf = Shelf { library, runtime: tokio::runtime::Builder::new_current_thread().build().unwrap(), folder };
        shelf.import(games.as_bytes());
        shelf
    }

    fn import(&self, bytes: impl Read) -> ImportReport {
        let mut report = ImportReport::default();
        self.library.import(bytes, &ReadOptions::default(), &mut report, |_, _| ControlFlow::Continue(())).unwrap();
        report
    }

    fn wait<T>(&self, work: impl Future<Output = Result<T, wuzi_app::Problem>>) -> T {
        self.runtime.block_on(work).unwrap()
    }

    fn cards(&self, query: &LibraryQuery) -> Vec<GameCard> {
        let (mut cards, mut from) = (Vec::new(), None);
        loop {
            let page = self.wait(self.library.page(query, from));
            cards.extend(page.games);
            let Some(next) = page.next else { return cards };
            from = Some(next);
        }
    }

    fn ids(&self, query: LibraryQuery) -> Vec<String> {
        self.cards(&query).into_iter().map(|card| card.game_id).collect()
    }

    fn export(&self) -> String {
        let mut bytes = Vec::new();
        self.library.export_all(&mut bytes).unwrap();
        String::from_utf8(bytes).unwrap()
    }
}

fn text(text: &str) -> LibraryQuery {
    LibraryQuery { text: text.to_owned(), ..LibraryQuery::default() }
}

fn counts(report: ImportReport) -> [u32; 3] {
    [report.added, report.duplicates, report.failed]
}

fn numbered(count: usize) -> String {
    (0..count).map(|number| format!("(;PB[player {number}];B[hh])")).collect()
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
fn the_record_against_each_level_counts_finished_games() {
    let shelf = Shelf::with(PLAYED);
    let records = shelf.wait(shelf.library.level_records());
    let tallies: Vec<_> = records.iter().map(|it| (it.level, it.wins, it.draws, it.losses)).collect();
    assert_eq!(tallies, [(2, 2, 0, 0), (5, 0, 0, 1)]);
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
    assert_eq!(counts(shelf.import(&ExportedFile::of(&record, Format::Sgf).bytes[..])), [0, 1, 0]);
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
    let file = ExportedFile::of(&mine.wait(mine.library.load("three".into())).record, Format::Sgf);
    assert_eq!((file.name.as_str(), counts(theirs.import(&file.bytes[..]))), ("wuzi-a-b.sgf", [1, 0, 0]));
    assert_eq!(theirs.wait(theirs.library.level_records()), []);
}

#[test]
fn pages_list_every_game_once_newest_first() {
    let shelf = Shelf::with(&numbered(90));
    let expected: Vec<_> = (0..90).rev().map(|number| Some(format!("player {number}"))).collect();
    for query in ["", "play"] {
        assert_eq!(
            shelf.cards(&text(query)).into_iter().map(|card| card.names[0].clone()).collect::<Vec<_>>(),
            expected
        );
    }
}

#[test]
fn search_finds_the_starts_of_words_and_any_part_of_a_chinese_name() {
    let shelf = Shelf::with(
        "(;WZID[a]PB[Jürgen Müller]PW[欧阳明日]DT[2019-04-01])(;WZID[b]PB[Ann]PW[Владимир]EV[Championship-final])",
    );
    for (query, found) in [
        ("mull JÜR", "a"),
        ("阳明", "a"),
        ("日", "a"),
        ("欧阳明日2019", "a"),
        ("влад", "b"),
        ("championship ann", "b"),
        ("ann 2019", ""),
        ("欧明", ""),
        ("  ", "ba"),
    ] {
        assert_eq!(shelf.ids(text(query)).concat(), found, "{query}");
    }
}

#[test]
fn what_is_typed_in_the_search_is_only_ever_text() {
    let shelf = Shelf::with("(;PB[Ann])");
    for query in
        ["\" OR ann", "ann NOT bob", "terms:ann", "_imported", "'; DROP TABLE games; --", "हिंदी", "\u{345}x", "Ⓐ½"]
    {
        assert_eq!(shelf.ids(text(query)), [""; 0], "{query}");
    }
    assert_eq!(shelf.ids(text("(ann*")).len(), 1);
}

#[test]
fn filters_combine() {
    let shelf = Shelf::with(&format!("{PLAYED}(;WZID[five]RU[Caro]RE[0])"));
    let any = LibraryQuery::default;
    assert_eq!(shelf.ids(LibraryQuery { rule: Some(Rule::Caro), ..any() }), ["five", "three"]);
    assert_eq!(shelf.ids(LibraryQuery { rule: Some(Rule::Caro), origin: Some(Origin::Played), ..any() }), ["three"]);
    assert_eq!(shelf.ids(LibraryQuery { standing: Some(Standing::Unfinished), ..any() }), ["four"]);
    assert_eq!(shelf.ids(LibraryQuery { standing: Some(Standing::BlackWon), level: Some(2), ..any() }), ["two", "one"]);
}

#[test]
fn a_renamed_game_is_found_by_its_new_title_only() {
    let shelf = Shelf::with(PLAYED);
    shelf.wait(shelf.library.rename("one".into(), "First".into()));
    shelf.wait(shelf.library.rename("one".into(), "Best".into()));
    assert_eq!((shelf.ids(text("best")).concat(), shelf.ids(text("first")).concat()), ("one".into(), String::new()));
}

#[test]
fn a_deleted_game_returns_to_its_place() {
    let shelf = Shelf::with(PLAYED);
    let level_two = || shelf.ids(LibraryQuery { level: Some(2), ..LibraryQuery::default() });
    let deleted = shelf.wait(shelf.library.delete("two".into()));
    assert_eq!((level_two(), shelf.cards(&text("")).len()), (vec!["one".to_owned()], 3));
    shelf.wait(shelf.library.restore(deleted));
    assert_eq!((level_two().len(), shelf.export().as_str()), (2, PLAYED));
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
    let queue = ImportQueue::new(shelf.library.clone());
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
