//! Books, as a study drives them.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use rand::prelude::*;
use tempfile::TempDir;
use wuzi_book::{AddedBook, Book, Books, Edit};
use wuzi_problem::Problem;
use wuzi_record::files::{self, Cause, Format, ReadOptions};
use wuzi_record::{Record, renlib};
use wuzi_rules::{Point, Rule, Size};

struct Shelf(Books, TempDir);

fn go_on(_: f64) -> ControlFlow<()> {
    ControlFlow::Continue(())
}

fn line(moves: &str) -> Vec<Option<Point>> {
    moves.split_whitespace().map(|name| Point::parse(name, Size::STANDARD)).collect()
}

fn at(name: &str) -> Point {
    line(name)[0].unwrap()
}

fn record(text: &[u8]) -> Record {
    files::read(text, &ReadOptions::default()).next().unwrap().unwrap().record
}

fn moves_after(book: &Book, moves: &str) -> String {
    let name = |point: Option<Point>| point.map_or("pass".to_owned(), |point| point.name(Size::STANDARD));
    book.page(&line(moves)).unwrap().moves().map(name).collect::<Vec<_>>().join(" ")
}

fn exported(book: &Book) -> Vec<u8> {
    let mut bytes = Vec::new();
    assert!(book.export(&mut bytes, &mut go_on).unwrap());
    bytes
}

/// The exported moves, counted by a reader that knows nothing of books.
fn moves_in_reach(book: &Book) -> u64 {
    record(&exported(book)).tree.nodes().count() as u64 - 1
}

/// Lines in a small square, so that many transpose.
fn random_line(rng: &mut StdRng, length: usize) -> Vec<Option<Point>> {
    (0..12)
        .map(|at| Some(Point::new(6 + at / 4, 6 + at % 4)))
        .collect::<Vec<_>>()
        .choose_multiple(rng, length)
        .copied()
        .collect()
}

impl Shelf {
    fn new() -> Shelf {
        let folder = tempfile::tempdir().unwrap();
        Shelf(Books::new(folder.path()), folder)
    }

    fn book(&self, lines: &[&str]) -> Book {
        let mut book = self.0.open(&self.0.create("Book", Rule::Renju).unwrap().book_id).unwrap();
        lines.iter().for_each(|moves| book.edit(&line(moves), Edit::Add).unwrap());
        book
    }

    fn import(&self, bytes: &[u8]) -> AddedBook {
        self.0.import(bytes, &ReadOptions::named(Some("Kagetsu.lib".into())), &mut go_on).unwrap().unwrap().unwrap()
    }

    fn reopen(&self, book: Book) -> Book {
        let book_id = book.card().unwrap().book_id;
        drop(book);
        let mut book = self.0.open(&book_id).unwrap();
        book.clear_orphans(&mut go_on).unwrap();
        book
    }
}

#[test]
fn a_position_is_the_same_in_every_orientation_and_move_order() {
    let shelf = Shelf::new();
    let mut book = shelf.book(&["h8 h9 j10 g6 k9"]);
    book.edit(&line("h8 h9 j10 g6"), Edit::Comment("Sure win")).unwrap();
    book.edit(&line("h8 h9 j10 g6"), Edit::Label { point: at("i9"), label: "A", is_marked: true }).unwrap();
    for orientation in 0..8 {
        let turn = |Point { row, col }| {
            let (row, col) = if orientation & 4 == 0 { (row, col) } else { (col, row) };
            Point::new(
                if orientation & 2 == 0 { row } else { 14 - row },
                if orientation & 1 == 0 { col } else { 14 - col },
            )
        };
        let transposed: Vec<_> = line("j10 g6 h8 h9").into_iter().map(|point| point.map(turn)).collect();
        let page = book.page(&transposed).unwrap();
        let entries: Vec<_> = page.entries.iter().map(|it| (it.point, it.is_move, it.is_marked, &*it.label)).collect();
        assert_eq!(entries, [(Some(turn(at("k9"))), true, false, ""), (Some(turn(at("i9"))), false, true, "A")]);
        assert_eq!(page.comment, "Sure win");
        assert_eq!(book.transpositions(&transposed[..3]).unwrap(), [turn(at("h9"))]);
    }
}

#[test]
fn moves_that_symmetry_makes_alike_are_one_and_show_as_they_were_entered() {
    let shelf = Shelf::new();
    let book = shelf.book(&["h8 g7 i7", "h8 i9", "h8 i8", "h8 h9"]);
    assert_eq!((moves_after(&book, "h8"), moves_after(&book, "h8 g7")), ("g7 i8".into(), "i7".into()));
    assert_eq!((book.card().unwrap().moves, book.is_main_move(&line("h8 i9")).unwrap()), (4, Some(true)));
}

#[test]
fn a_deletion_keeps_what_another_order_reaches() {
    let shelf = Shelf::new();
    let mut book = shelf.book(&["h8 h9 j10 g7 k9", "h8 g7 j10 h9", "h8 h9 f5 a1"]);
    book.edit(&line("h8 h9"), Edit::Remove).unwrap();
    assert_eq!((moves_after(&book, "h8 g7 j10 h9"), moves_after(&book, "h8 h9")), ("k9".into(), String::new()));
    assert_eq!(book.card().unwrap().moves, 5);
}

#[test]
fn a_large_deletion_is_undone_whole_or_finished_at_the_next_opening() {
    let (shelf, mut rng) = (Shelf::new(), StdRng::seed_from_u64(1));
    let mut game = Record::default();
    for _ in 0..400 {
        let points = line("a1").into_iter().chain(random_line(&mut rng, 6));
        points
            .zip(wuzi_rules::Color::BOTH.into_iter().cycle())
            .fold(wuzi_record::Tree::ROOT, |node, (point, color)| {
                game.tree.add(node, wuzi_record::Move { color, point })
            });
    }
    let mut book = shelf.book(&["h8 h9"]);
    book.merge_record(&game, &mut go_on).unwrap();
    let whole = exported(&book);
    book.edit(&line("a1"), Edit::Remove).unwrap();
    assert!(book.card().unwrap().moves > 100 && moves_after(&book, "a1").is_empty());
    book.undo().unwrap();
    let mut book = shelf.reopen(book);
    assert_eq!(exported(&book), whole);
    book.edit(&line("a1"), Edit::Remove).unwrap();
    assert_eq!(shelf.reopen(book).card().unwrap().moves, 2);
}

#[test]
fn every_edit_is_undone_and_redone() {
    let (shelf, mut rng) = (Shelf::new(), StdRng::seed_from_u64(2));
    let (mut book, other) = (shelf.book(&[]), shelf.book(&["h8 h9 j10", "g9 g8"]));
    let mut states = vec![exported(&book)];
    for round in 0..120 {
        let length = rng.random_range(0..4);
        let (moves, text) = (random_line(&mut rng, length), round.to_string());
        match rng.random_range(0..7) {
            _ if round == 60 => book.merge_book(&other, &mut go_on),
            0 | 1 => book.edit(&moves, Edit::Remove),
            2 => book.edit(&moves, Edit::Promote),
            3 => book.edit(&moves, Edit::Comment(&text)),
            4 => book.edit(&moves, Edit::Label { point: at("a1"), label: &text, is_marked: rng.random() }),
            _ => book.edit(&moves, Edit::Add),
        }
        .unwrap();
        assert_eq!(book.card().unwrap().moves, moves_in_reach(&book), "round {round}");
        states.push(exported(&book));
    }
    states.dedup();
    assert!(states.len() > 60);
    for state in states.iter().rev().skip(1) {
        assert!(book.undo().unwrap().is_some() && exported(&book) == *state);
    }
    assert_eq!((book.may_undo(), book.card().unwrap().moves), (false, 0));
    for state in &states[1..] {
        assert!(book.redo().unwrap().is_some() && exported(&book) == *state);
    }
    book.undo().unwrap();
    book.edit(&line("o15"), Edit::Add).unwrap();
    assert!(!book.may_redo());
}

#[test]
fn a_merge_keeps_the_main_line_and_both_texts_and_changes_nothing_the_second_time() {
    let shelf = Shelf::new();
    let (mut book, mut other) = (shelf.book(&["h8 i9", "h8 h9 j10"]), shelf.book(&["h8 i8 j6 a1"]));
    for (book, moves, text) in [(&mut book, "h8 h9", "Mine"), (&mut other, "h8 i8", "Theirs")] {
        book.edit(&line(moves), Edit::Comment(text)).unwrap();
    }
    let before = exported(&book);
    book.merge_book(&other, &mut |_| ControlFlow::Break(())).unwrap();
    assert_eq!(exported(&book), before);
    for _ in 0..2 {
        book.merge_book(&other, &mut go_on).unwrap();
        assert_eq!((moves_after(&book, "h8"), moves_after(&book, "h8 h9 j10")), ("i9 h9".into(), "o1".into()));
        assert_eq!(book.page(&line("h8 h9")).unwrap().comment, "Mine\n\nTheirs");
    }
    book.undo().unwrap();
    assert_eq!(exported(&book), before);
    assert_eq!(book.merge_record(&record(b"(;SZ[19];B[jj])"), &mut go_on), Err(Problem::BookSize));
}

#[test]
fn a_renlib_file_goes_in_and_comes_out_the_same_and_is_added_once() {
    let game = record("(;C[花月];B[hh]LB[hg:A][aa:?](;W[hg]C[one\ntwo];B[];W[ii])(;W[ig]))".as_bytes());
    let mut bytes = renlib::header();
    for node in renlib::nodes_of(&game) {
        renlib::Node { is_marked: node.point == Some(at("i9")), ..node }.write(&mut bytes);
    }
    let shelf = Shelf::new();
    let added = shelf.import(&bytes);
    assert_eq!((added.card.title.as_str(), added.card.moves, added.is_new), ("Kagetsu", 5, true));
    assert_eq!(exported(&shelf.0.open(&added.card.book_id).unwrap()), bytes);
    assert_eq!((shelf.import(&bytes).is_new, shelf.0.list().unwrap().len()), (false, 1));
}

#[test]
fn a_bad_move_ends_only_its_line_with_a_warning() {
    let (shelf, mut bytes) = (Shelf::new(), renlib::header());
    bytes.extend([0x78, 0, 0x78, 0x80, 0x11, 0x40, 0x10, 0xC0, 0x68, 0x40]);
    let added = shelf.import(&bytes);
    let causes: Vec<_> = added.warnings.iter().map(|fault| (fault.move_number, &fault.cause)).collect();
    assert!(matches!(causes[..], [(Some(2), Cause::Occupied { .. }), (Some(2), Cause::OffBoard { .. })]));
    assert_eq!(moves_after(&shelf.0.open(&added.card.book_id).unwrap(), "h8"), "h9");
}

#[test]
fn any_bytes_make_a_book_that_can_be_walked() {
    let (shelf, mut rng) = (Shelf::new(), StdRng::seed_from_u64(3));
    for _ in 0..40 {
        let mut bytes = renlib::header();
        for _ in 0..200 {
            let point = if rng.random_ratio(1, 3) { 0 } else { rng.random() };
            bytes.extend([point, *[0, 0, 0x80, 0x80, 0xC0, 0x40, 0x92, 0x10].choose(&mut rng).unwrap()]);
        }
        let book = shelf.0.open(&shelf.import(&bytes).card.book_id).unwrap();
        assert_eq!(book.card().unwrap().moves, moves_in_reach(&book));
        book.follow(&[]).unwrap();
    }
}

#[test]
fn a_stopped_import_leaves_nothing_and_a_damaged_book_can_be_deleted() {
    let shelf = Shelf::new();
    let bytes = files::write(&record(b"h8 h9"), Format::Lib).unwrap();
    assert_eq!(shelf.0.import(&bytes, &ReadOptions::default(), &mut |_| ControlFlow::Break(())), Ok(Ok(None)));
    let files = || std::fs::read_dir(shelf.1.path().join("books")).unwrap().map(|it| it.unwrap().path());
    assert_eq!(files().collect::<BTreeSet<_>>(), BTreeSet::new());

    let book_id = shelf.import(&bytes).card.book_id;
    files().for_each(|path| std::fs::write(path, "not a database").unwrap());
    assert_eq!(shelf.0.list().unwrap()[0].book_id, book_id);
    assert!(matches!(shelf.0.open(&book_id), Err(Problem::BookFailed { .. })));
    shelf.0.delete(&book_id).unwrap();
    assert!(matches!(shelf.0.open(&book_id), Err(Problem::NoSuchBook)));
    assert_eq!(shelf.0.delete("../wuzi"), Err(Problem::NoSuchBook));
}

/// Its keys are hashes, so this also fails if the hash of a position ever changes.
#[test]
fn a_book_of_format_1_opens_whole() {
    let (Shelf(books, folder), book_id) = (&Shelf::new(), "0000000000000001");
    let shelf = folder.path().join("books");
    std::fs::create_dir(&shelf).unwrap();
    std::fs::write(shelf.join(book_id).with_extension("sqlite"), include_bytes!("formats/1.sqlite")).unwrap();
    let book = books.open(book_id).unwrap();
    assert_eq!((moves_after(&book, "h8"), moves_in_reach(&book)), ("h9 i9".to_owned(), 4));
    assert_eq!(book.page(&line("h8")).unwrap().comment, "花月 centre");
    assert_eq!(book.page(&line("h8 h9")).unwrap().entries[0].label, "A");
}
