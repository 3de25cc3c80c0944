//! Editing a tree never loses a line by accident.

use wuzi_record::{Move, Tree};
use wuzi_rules::{Color, Point};

use crate::{moves, read_one};

const CORNER: Move = Move { color: Color::White, point: Some(Point::new(0, 0)) };

#[test]
fn another_move_makes_a_variation_even_after_the_last_move() {
    let mut record = read_one("h8 i9 j10").record;
    let (first, last) = (record.tree.children(Tree::ROOT)[0], record.tree.end());
    let variation = record.tree.add(first, CORNER);
    record.tree.add(last, CORNER);
    assert_eq!(record.tree.add(first, CORNER), variation);
    assert_eq!((moves(&record).as_str(), record.tree.nodes().count()), ("h8 i9 j10", 6));
}

#[test]
fn a_promoted_variation_becomes_the_main_line_and_keeps_the_old_one() {
    let mut record = read_one("(;B[hh](;W[ig])(;W[aa];B[bb]))").record;
    let variation = record.tree.add(record.tree.children(Tree::ROOT)[0], CORNER);
    record.tree.promote(variation);
    assert_eq!(record.tree, read_one("(;B[hh](;W[aa];B[bb])(;W[ig]))").record.tree);
}

#[test]
fn removing_a_main_line_move_shortens_the_game() {
    let mut record = read_one("h8 i9 j10").record;
    let path = record.tree.path_to(record.tree.end());
    record.tree.remove(path[1]);
    assert_eq!(moves(&record), "h8");
    assert_eq!(path.iter().map(|&id| record.tree.contains(id)).collect::<Vec<_>>(), [true, false, false]);
}

#[test]
fn following_a_game_through_an_undo_keeps_only_the_annotated_moves() {
    let game = |text| wuzi_rules::Game::from_text(Default::default(), text).unwrap();
    let mut record = read_one("(;B[hh];W[ig]C[mine];B[jf])").record;
    record.follow(&game("h8 a15"));
    assert_eq!(record.tree, read_one("(;B[hh](;W[aa])(;W[ig]C[mine]))").record.tree);
    record.follow(&game("h8"));
    assert_eq!(record.tree, read_one("(;B[hh](;)(;W[ig]C[mine]))").record.tree);
}
