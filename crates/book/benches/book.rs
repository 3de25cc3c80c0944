//! A large book beside a small one: `cargo bench -p wuzi-book --bench book [MOVES]` compares 10,000 moves with ten
//! million. With `WUZI_BOOK_FILE` set, it only writes the large RenLib file there.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use rand::prelude::*;
use wuzi_book::{Book, Books, Edit};
use wuzi_record::files::ReadOptions;
use wuzi_record::renlib::{self, Node};
use wuzi_rules::Point;

const SMALL: u64 = 10_000;
const ROUNDS: usize = 200;
const ACTS: [&str; 9] =
    ["step", "add a move", "comment", "label", "promote", "delete a branch", "undo", "redo", "undo again"];

fn main() {
    let large = std::env::args().find_map(|word| word.parse().ok()).unwrap_or(10_000_000);
    if let Some(path) = std::env::var_os("WUZI_BOOK_FILE") {
        return std::fs::write(path, file_of(large)).unwrap();
    }
    let folder = tempfile::tempdir().unwrap();
    let shelf = Books::new(folder.path());
    let mut books = [SMALL, large].map(|moves| {
        let bytes = file_of(moves);
        let name = format!("import of {moves} moves in {} MB", bytes.len() / 1_000_000);
        let added = timed(&name, || shelf.import(&bytes, &ReadOptions::default(), &mut go_on));
        let card = added.unwrap().unwrap().unwrap().card;
        println!("  {} moves once transpositions are joined, in {} MB", card.moves, card.bytes / 1_000_000);
        drop(bytes);
        timed("opening", || shelf.open(&card.book_id).unwrap())
    });

    let mut rng = StdRng::seed_from_u64(2);
    let rounds: Vec<_> = (0..ROUNDS).map(|_| books.each_mut().map(|book| round(book, &mut rng))).collect();
    println!("{:<18}{SMALL:>12}{large:>12}   ratio     slowest", "median, saved");
    for (act, name) in ACTS.into_iter().enumerate() {
        let [small, large] = [0, 1].map(|book| {
            let mut times: Vec<_> = rounds.iter().map(|round| round[book][act]).collect();
            times.sort();
            times
        });
        let (middle, slowest) = (ROUNDS / 2, large[ROUNDS - 1]);
        let ratio = large[middle].div_duration_f64(small[middle]);
        println!("{name:<18}{:>12.2?}{:>12.2?}{ratio:>8.2}{slowest:>12.2?}", small[middle], large[middle]);
    }
    timed("a merge of the small book into the large", || {
        let [small, large] = &mut books;
        large.merge_book(small, &mut go_on).unwrap();
    });
    timed("export", || books[1].export(std::io::sink(), &mut go_on).unwrap());
}

fn go_on(_: f64) -> ControlFlow<()> {
    ControlFlow::Continue(())
}

/// Prints the time and, on Linux, the most memory held meanwhile.
fn timed<T>(name: &str, work: impl FnOnce() -> T) -> T {
    let is_reset = std::fs::write("/proc/self/clear_refs", "5").is_ok();
    let start = Instant::now();
    let (answer, time) = (work(), start.elapsed());
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let memory = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).filter(|_| is_reset);
    println!("{name}: {time:.1?}, peak memory {}", memory.map_or("unknown", str::trim));
    answer
}

/// Goes down a random line and does each of `ACTS`, with all that a screen reads afterwards.
fn round(book: &mut Book, rng: &mut StdRng) -> Vec<Duration> {
    let mut line = Vec::new();
    for _ in 0..rng.random_range(2..14) {
        line.extend(book.page(&line).unwrap().moves().choose(rng));
    }
    let corner = Point::new(0, rng.random_range(0..15));
    let longer = [&line[..], &[Some(Point::new(14, corner.col))]].concat();
    let longer = if line.contains(&longer[line.len()]) { &line } else { &longer };
    let branch = &line[..rng.random_range(1..=line.len())];
    let time = |act| {
        let start = Instant::now();
        match act {
            0 => Ok(()),
            1 => book.edit(longer, Edit::Add),
            2 => book.edit(&line, Edit::Comment(&format!("{start:?}"))),
            3 => book.edit(&line, Edit::Label { point: corner, label: "A", is_marked: true }),
            4 => book.edit(&line, Edit::Promote),
            5 => book.edit(branch, Edit::Remove),
            7 => book.redo().map(drop),
            _ => book.undo().map(drop),
        }
        .unwrap();
        let shown = book.follow(&line).unwrap();
        (0..=shown.len()).for_each(|moves| drop(book.page(&shown[..moves]).unwrap()));
        book.transpositions(&line).unwrap();
        book.card().unwrap();
        start.elapsed()
    };
    (0..ACTS.len()).map(time).collect()
}

/// A random tree round the centre. One move in twenty has a label, and one in a hundred a comment.
fn file_of(moves: u64) -> Vec<u8> {
    let mut bytes = renlib::header();
    Node { has_child: true, ..Node::default() }.write(&mut bytes);
    write_children(&mut bytes, &mut Vec::new(), moves, &mut StdRng::seed_from_u64(moves));
    bytes
}

fn write_children(bytes: &mut Vec<u8>, line: &mut Vec<Point>, moves: u64, rng: &mut StdRng) {
    let children = if line.is_empty() || moves < 8 { 1 } else { rng.random_range(2..=4) };
    let mut used = Vec::new();
    for child in 0..children {
        let mut points = std::iter::repeat_with(|| Point::new(rng.random_range(3..12), rng.random_range(3..12)));
        let point = points.find(|point| !line.contains(point) && !used.contains(point)).unwrap();
        let below = (moves + child) / children - 1;
        let mut text = |one_in, text: &str| if rng.random_ratio(1, one_in) { text.to_owned() } else { String::new() };
        let (label, comment) = (text(20, "a"), text(100, "Black wins by threats after this."));
        let (has_child, has_later_sibling) = (below > 0, child + 1 < children);
        Node { point: Some(point), has_child, has_later_sibling, label, comment, ..Node::default() }.write(bytes);
        used.push(point);
        if has_child {
            line.push(point);
            write_children(bytes, line, below, rng);
            line.pop();
        }
    }
}
