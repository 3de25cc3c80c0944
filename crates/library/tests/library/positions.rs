//! The position index, against a slow search through every game.

use std::collections::BTreeMap;
use std::ops::ControlFlow;

use rand::prelude::*;
use wuzi_library::{Entry, IndexProgress};
use wuzi_record::files::{self, ReadOptions};
use wuzi_record::{Move, Record, Tree};
use wuzi_rules::{Color, Point, Position, Size};

use crate::{Shelf, text};

fn position(moves: &str) -> Position {
    files::read(moves.as_bytes(), &ReadOptions::default()).next().unwrap().unwrap().record.last_position()
}

fn explored(shelf: &Shelf, moves: &str) -> Vec<String> {
    let found = shelf.wait(shelf.library.explore(&position(moves)));
    let name = |point: Option<Point>| point.map_or("pass".to_owned(), |point| point.name(Size::STANDARD));
    found.iter().map(|it| format!("{} {} {}-{}-{}", name(it.point), it.games, it.black, it.white, it.draws)).collect()
}

/// The same for a position in any orientation.
fn shape(position: &Position) -> (Vec<(Point, usize)>, usize) {
    let last = position.board.size().get() - 1;
    let turned = |turns: usize| {
        let turn = |point: Point| {
            let point = (0..turns % 4).fold(point, |point, _| Point::new(point.col, last - point.row));
            if turns < 4 { point } else { Point::new(point.col, point.row) }
        };
        let mut stones: Vec<_> = position.board.stones().map(|(point, color)| (turn(point), color.index())).collect();
        stones.sort();
        stones
    };
    ((0..8).map(turned).min().unwrap(), position.to_move.index())
}

/// Short games on a few points, so that they often meet, with a pass now and then.
fn crowded_games(count: usize, rng: &mut StdRng) -> String {
    let game = |number| {
        let mut record = Record { size: Size::MIN, black: Some(format!("p{number}")), ..Record::default() };
        let mut points = [(4, 4), (3, 4), (4, 5), (5, 4), (3, 5)].map(|(row, col)| Some(Point::new(row, col)));
        points[1..].shuffle(rng);
        points[4] = points[4].filter(|_| rng.random_bool(0.8));
        for (point, color) in points.into_iter().zip(Color::BOTH.into_iter().cycle()).take(rng.random_range(3..=5)) {
            record.tree.push(Move { color, point });
        }
        record.to_sgf().replacen("PB[", ["RE[B+]PB[", "RE[W+]PB[", "RE[0]PB[", "PB["].choose(rng).unwrap(), 1)
    };
    (0..count).map(game).collect()
}

fn assert_matches_a_slow_search(shelf: &Shelf) {
    let mut expected = BTreeMap::new();
    for Entry { game_id, record, .. } in shelf.library.entries().map(Result::unwrap) {
        let nodes = [Tree::ROOT].into_iter().chain(record.tree.path_to(record.tree.end()));
        let positions: Vec<_> = nodes.map(|node| record.position_at(node)).collect();
        let shapes: Vec<_> = positions.iter().map(shape).collect();
        for (index, position) in positions.into_iter().enumerate() {
            let (_, ids, next) = expected.entry(shapes[index].clone()).or_insert((position, vec![], BTreeMap::new()));
            ids.push(game_id.clone());
            let Some(after) = shapes.get(index + 1) else { continue };
            let counts: &mut [u32; 4] = next.entry(after.clone()).or_default();
            counts[0] += 1;
            if let Some(result) = record.result() {
                counts[result.winner.map_or(3, |winner| 1 + winner.index())] += 1;
            }
        }
    }
    assert!(expected.len() > 20);
    for (position, ids, next) in expected.into_values() {
        let found = shelf.library.entries_at(&position).unwrap().map(|entry| entry.unwrap().game_id);
        assert_eq!(found.collect::<Vec<_>>(), ids);
        let moves = shelf.library.explore_now(&position).unwrap();
        assert_eq!(moves.len(), next.len());
        for played in moves {
            let mut after = Position { to_move: !position.to_move, ..position.clone() };
            played.point.into_iter().for_each(|point| after.board.set(point, Some(position.to_move)));
            assert_eq!(next[&shape(&after)], [played.games, played.black, played.white, played.draws]);
        }
    }
}

#[test]
fn a_position_is_found_mirrored_and_transposed_and_its_moves_are_turned_to_fit() {
    let shelf =
        Shelf::with("h8 h9 j10 i9 1-0\nh8 g8 f10 g9 0-1\n1. j10 h9 2. h8 a1 1/2-1/2\n1. h8 g7\n19x19\n1. j10 j11");
    assert_eq!(explored(&shelf, "h8"), ["h9 2 1-1-0", "i9 1 0-0-0"]);
    assert_eq!(explored(&shelf, "h8 h9 j10"), ["i9 2 1-1-0", "a1 1 0-0-1"]);
    assert_eq!(explored(&shelf, "f6 h7 h8"), ["g7 2 1-1-0", "o15 1 0-0-1"]);
    assert_eq!(explored(&shelf, "(;AB[hh][jf]AW[hg]PL[B])"), [""; 0]);
}

#[test]
fn the_index_agrees_with_a_slow_search_through_imports_edits_and_deletions() {
    let mut rng = StdRng::seed_from_u64(1);
    let shelf = Shelf::with(&crowded_games(300, &mut rng));
    let tallied = "SELECT count(DISTINCT position) FROM continuations";
    assert!(shelf.store.read_now(|db| db.query_row(tallied, [], |row| row.get::<_, u32>(0))).unwrap() > 5);
    for (index, game_id) in shelf.ids(text("")).into_iter().step_by(20).enumerate() {
        let mut record = shelf.wait(shelf.library.load(game_id.clone())).record;
        record.tree.remove(record.tree.end());
        shelf.wait(shelf.library.save(game_id.clone(), record));
        let deleted = (index % 3 > 0).then(|| shelf.wait(shelf.library.delete(game_id)));
        deleted.filter(|_| index % 3 == 1).into_iter().for_each(|game| shelf.wait(shelf.library.restore(game)));
    }
    assert_matches_a_slow_search(&shelf);

    let start = Position::new(Size::MIN, Default::default());
    let first = shelf.wait(shelf.library.page_at(&start, None));
    let second = shelf.wait(shelf.library.page_at(&start, first.next));
    assert_eq!([first.games, second.games].concat(), shelf.cards(&text(""))[..60]);
}

#[test]
fn a_repaired_library_is_indexed_in_batches_while_it_changes() {
    let shelf = Shelf::with(&crowded_games(300, &mut StdRng::seed_from_u64(2)));
    let folder = shelf.close();
    let file = folder.path().join("wuzi.sqlite");
    std::fs::write(&file, [&[0; 16], &std::fs::read(&file).unwrap()[16..]].concat()).unwrap();
    let shelf = Shelf::in_folder(folder);
    let stop_after_one_batch =
        |it: IndexProgress| if it.waiting < 300 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) };
    shelf.library.index_positions(stop_after_one_batch).unwrap();
    shelf.wait(shelf.library.delete(shelf.ids(text("")).remove(0)));
    assert_eq!(shelf.wait(shelf.library.index_progress()), Some(IndexProgress { waiting: 49, games: 299 }));
    shelf.library.index_in_background();
    while shelf.wait(shelf.library.index_progress()).is_some() {
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
    assert_matches_a_slow_search(&shelf);
}
