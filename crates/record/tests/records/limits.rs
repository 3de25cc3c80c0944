//! Large files stream, deep ones do not recurse, and endless ones are refused.

use std::io::{self, Read};

use wuzi_record::{Cause, Format, ReadOptions, limits};

use crate::{error, read_one};

#[test]
fn deep_nesting_needs_no_stack() {
    let text = format!("(;B[hh]{}{})", "(;".repeat(200_000), ")".repeat(200_000));
    assert_eq!(read_one(text).record.tree.main_line().len(), 1);
}

#[test]
fn the_longest_line_is_read_and_written_and_a_longer_one_refused() {
    let nested = |count: usize| format!("(;{}{})", "(;B[](;W[]".repeat(count / 2), ")".repeat(count));
    let record = read_one(nested(limits::LINE_MOVES)).record;
    assert_eq!(read_one(wuzi_record::write(&record, Format::Sgf)).record, record);
    assert_eq!(error("", nested(limits::LINE_MOVES + 2)), "game 1: a line has more than 2000 moves");
}

#[test]
fn an_endless_game_is_refused() {
    for start in [&b"(;C["[..], b"<database><game><move>", b"h8 ", b"\xFFRenLib\xFF"] {
        let games: Vec<_> = wuzi_record::read(start.chain(io::repeat(b'!')), &ReadOptions::default()).collect();
        assert!(matches!(&games[..], [Err(fault)] if fault.cause == Cause::GameTooLarge), "{start:?}");
    }
}

#[test]
fn the_first_game_comes_before_the_file_is_read_to_its_end() {
    for game in ["(;B[hh])\n", "1. h8 i9\n", "<database><game><move>h8</move></game>\n"] {
        let mut file = io::Cursor::new(game.repeat(8_000_000 / game.len()));
        assert!(wuzi_record::read(&mut file, &ReadOptions::default()).next().unwrap().is_ok());
        assert!(file.position() < 3_000_000, "{game}");
    }
}

#[test]
fn games_that_straddle_the_window_are_whole() {
    let comment = "五子棋 [a] ".repeat(700);
    let file = format!("(;C[{}];B[hh])", comment.replace(']', "\\]")).repeat(400);
    let games = crate::read_all("", file.as_bytes());
    assert_eq!(games.len(), 400);
    assert!(games.iter().all(|game| game.as_ref().unwrap().record.tree.comment(wuzi_record::Tree::ROOT) == comment));
}
