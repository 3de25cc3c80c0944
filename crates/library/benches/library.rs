//! How the library scales: `cargo bench -p wuzi-library --bench library [GAMES]` compares 10,000 games with 100,000.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::ops::ControlFlow;
use std::path::Path;
use std::time::{Duration, Instant};

use rand::prelude::*;
use tokio::runtime::Runtime;
use wuzi_library::{ImportReport, Library, LibraryQuery, Origin, Standing};
use wuzi_record::Record;
use wuzi_record::files::{self, ReadOptions};
use wuzi_rules::{Action, Color, Game, Outcome, Reason, Rule, Settings};
use wuzi_store::Store;

const SMALL: usize = 10_000;
const ROUNDS: usize = 201;
/// A third of the games start with one of these lines, or with a part of it, as real ones follow theory.
const THEORY: [&str; 2] = ["h8 h9 j10 i9 i11 k9 j9 j8 k7 g9", "h8 i9 i7 g9 j7 g8 j9 g7 g10 j8"];
const NAMES: [&str; 8] = ["Ann", "Boris", "Chen", "Dana", "曹冬", "中村", "Jürgen", "Kazuto"];

fn main() {
    let large = std::env::args().find_map(|word| word.parse().ok()).unwrap_or(100_000);
    let (folder, runtime) = (tempfile::tempdir().unwrap(), Runtime::new().unwrap());
    let filled = [SMALL, large].map(|games| fill(&folder.path().join(games.to_string()), games, &runtime));
    let [(_, small_cost), (_, large_cost)] = &filled;
    let cpu_ratio = large_cost.cpu_ticks as f64 / small_cost.cpu_ticks as f64;
    println!("import ratio: {:.1}, in CPU time {cpu_ratio:.1}", large_cost.time.div_duration_f64(small_cost.time));
    let libraries = filled.map(|(library, _)| library);

    let text = |text: &str| LibraryQuery { text: text.to_owned(), ..LibraryQuery::default() };
    let filters = LibraryQuery { rule: Some(Rule::Renju), standing: Some(Standing::WhiteWon), ..text("") };
    let queries = [
        ("first page", text(""), false),
        ("a page halfway down", text(""), true),
        ("one letter", text("a"), false),
        ("two names", text("ann boris"), false),
        ("a Chinese name", text("曹冬"), false),
        ("the oldest game's title", text("game0"), false),
        ("that title and a filter", LibraryQuery { origin: Some(Origin::Imported), ..text("game0") }, false),
        ("no match", text("nobody"), false),
        ("two filters", filters.clone(), false),
        ("two filters and a name", LibraryQuery { text: "chen".to_owned(), ..filters }, false),
    ];
    println!("{:<26}{SMALL:>12}{large:>12}   ratio   of the fastest", "median of a query");
    for (name, query, halfway) in queries {
        compare(name, |index| {
            let from = halfway.then_some([SMALL, large][index] as i64 / 2);
            runtime.block_on(libraries[index].page(&query, from)).unwrap();
        });
    }
    let oldest = libraries[0].entries().find_map(|entry| entry.ok().filter(|it| it.record.black.is_some())).unwrap();
    let read = |moves: &str| files::read(moves.as_bytes(), &ReadOptions::default()).next().unwrap().unwrap().record;
    let lines =
        [("h8", read("h8")), ("h8 f10", read("h8 f10")), ("theory", read(THEORY[0])), ("one game", oldest.record)];
    for (name, position) in lines.map(|(name, record)| (name, record.last_position())) {
        compare(&format!("explore: {name}"), |index| {
            drop(runtime.block_on(libraries[index].explore(&position)).unwrap())
        });
        compare(&format!("a page at: {name}"), |index| {
            runtime.block_on(libraries[index].page_at(&position, None)).unwrap();
        });
    }
}

/// Times a query on the small library, 0, and on the large, 1, in turn.
fn compare(name: &str, query: impl Fn(usize)) {
    let mut times = [Vec::new(), Vec::new()];
    for _ in 0..ROUNDS {
        for (index, times) in times.iter_mut().enumerate() {
            let start = Instant::now();
            query(index);
            times.push(start.elapsed());
        }
    }
    times.iter_mut().for_each(|times| times.sort());
    let ratio = |rank: usize| times[1][rank].div_duration_f64(times[0][rank]);
    let [small, large] = times.each_ref().map(|times| times[ROUNDS / 2]);
    println!("{name:<26}{small:>12.2?}{large:>12.2?}{:>8.2}{:>17.2}", ratio(ROUNDS / 2), ratio(0));
}

struct Cost {
    time: Duration,
    cpu_ticks: u64,
}

/// This program's user and system time, in hundredths of a second; 0 except on Linux.
fn cpu_ticks() -> u64 {
    let stat = std::fs::read_to_string("/proc/self/stat").unwrap_or_default();
    stat.split(' ').skip(13).take(2).filter_map(|ticks| ticks.parse::<u64>().ok()).sum()
}

/// Imports that many games while another thread saves one again and again, as a live game does.
fn fill(folder: &Path, games: usize, runtime: &Runtime) -> (Library, Cost) {
    let library = Library::new(Store::open(folder).unwrap().0);
    let path = folder.join("games.sgf");
    write_games(&path, games);
    let live = runtime.block_on(library.add(Record::default())).unwrap();
    let (mut report, mut marks, mut longest_save) = (ImportReport::default(), Vec::new(), Duration::ZERO);
    let (start, ticks_before) = (Instant::now(), cpu_ticks());
    std::thread::scope(|scope| {
        let import = scope.spawn(|| {
            library.import(File::open(&path).unwrap(), &ReadOptions::default(), &mut report, |_, _| {
                marks.push(start.elapsed());
                ControlFlow::Continue(())
            })
        });
        while !import.is_finished() {
            let asked = Instant::now();
            runtime.block_on(library.rename(live.clone(), format!("{asked:?}"))).unwrap();
            longest_save = longest_save.max(asked.elapsed());
            std::thread::sleep(Duration::from_millis(100));
        }
    });
    assert_eq!(report.added as usize, games);
    let (quarter, total) = (marks.len() / 4, marks[marks.len() - 1]);
    let slowdown = (total - marks[marks.len() - 1 - quarter]).div_duration_f64(marks[quarter - 1]);
    let cost = Cost { time: total, cpu_ticks: cpu_ticks() - ticks_before };
    let megabytes = std::fs::metadata(folder.join("wuzi.sqlite")).unwrap().len() / 1_000_000;
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let memory = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).map_or("unknown", str::trim);
    println!(
        "import of {games}: {total:.1?}, CPU {} ms, {megabytes} MB, last quarter {slowdown:.2}× the first, longest save meanwhile {longest_save:.0?}, peak memory {memory}",
        10 * cost.cpu_ticks
    );
    (library, cost)
}

fn write_games(path: &Path, games: usize) {
    let (mut file, mut rng) = (BufWriter::new(File::create(path).unwrap()), StdRng::seed_from_u64(1));
    for number in 0..games {
        let rule = *[Rule::Freestyle, Rule::Renju].choose(&mut rng).unwrap();
        let mut game = Game::new(Settings { rule, ..Settings::default() }).unwrap();
        let known_moves = if number % 3 == 1 { rng.random_range(3..15) } else { 0 };
        for name in THEORY[number % 2].split(' ').take(known_moves) {
            game.apply(Action::parse(name, game.settings().size).unwrap()).unwrap();
        }
        for _ in known_moves..rng.random_range(20..70) {
            let point = game.settings().size.point(rng.random_range(2..13), rng.random_range(2..13)).unwrap();
            game.apply(Action::Place(point)).ok();
        }
        game.end(Outcome::win(*Color::BOTH.choose(&mut rng).unwrap(), Reason::Resign)).ok();
        let mut record = Record::from_game(&game);
        let mut name = || Some(format!("{} P{}", NAMES.choose(&mut rng).unwrap(), rng.random_range(0..5_000)));
        (record.black, record.white, record.title) = (name(), name(), Some(format!("game{number}")));
        record.date = Some(format!("{}-{:02}-01", 1990 + number % 35, 1 + number % 12));
        file.write_all(record.to_sgf().as_bytes()).unwrap();
    }
}
