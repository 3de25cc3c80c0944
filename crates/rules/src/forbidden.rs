//! Renju's forbidden points for Black, judged exactly: a three counts only if it can legally be extended.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Color::Black;
use crate::board::{DIRECTIONS, Direction};
use crate::{Board, Point, Rule};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, thiserror::Error)]
#[serde(rename_all = "snake_case")]
pub enum Forbidden {
    #[error("six or more in a row")]
    Overline,
    #[error("two fours at once")]
    DoubleFour,
    #[error("two open threes at once")]
    DoubleThree,
}

/// Judges a black stone on an empty point. The board is scratch space, and ends as it began.
pub(crate) fn judge(board: &mut Board, point: Point) -> Option<Forbidden> {
    let lengths = DIRECTIONS.map(|line| board.run(point, Black, line).length);
    if lengths.contains(&5) {
        return None;
    }
    if lengths.iter().any(|&length| length > 5) {
        return Some(Forbidden::Overline);
    }
    board.with_stone(point, Black, |board| {
        if DIRECTIONS.into_iter().map(|line| fours(board, point, line)).sum::<usize>() >= 2 {
            return Some(Forbidden::DoubleFour);
        }
        makes_two_real_threes(board, point).then_some(Forbidden::DoubleThree)
    })
}

fn makes_two_real_threes(board: &mut Board, stone: Point) -> bool {
    let extensions = DIRECTIONS.map(|line| straight_four_points(board, stone, line));
    let threes = || extensions.iter().filter(|points| points.iter().any(Option::is_some));
    // Counting shapes first keeps the recursion for the rare points that need it.
    threes().count() >= 2
        && threes()
            .filter(|points| points.iter().flatten().any(|&point| judge(board, point).is_none()))
            .nth(1)
            .is_some()
}

/// The fours through a stone on one line. A straight four is one; `X.XXX.X` is two.
fn fours(board: &Board, stone: Point, line: Direction) -> usize {
    if is_straight_four(board, stone, line) { 1 } else { five_points(board, stone, line) }
}

fn is_straight_four(board: &Board, stone: Point, line: Direction) -> bool {
    board.run(stone, Black, line).length == 4 && five_points(board, stone, line) == 2
}

fn five_points(board: &Board, stone: Point, line: Direction) -> usize {
    let ends = board.open_ends(&board.run(stone, Black, line));
    ends.into_iter().flatten().filter(|&end| board.run(end, Black, line).length == 5).count()
}

/// The points that turn the line through a stone into a straight four, without making a five elsewhere.
fn straight_four_points(board: &mut Board, stone: Point, line: Direction) -> [Option<Point>; 2] {
    board.open_ends(&board.run(stone, Black, line)).map(|end| {
        end.filter(|&end| {
            board.with_stone(end, Black, |board| is_straight_four(board, stone, line))
                && Rule::Renju.winning_run(board, end, Black).is_none()
        })
    })
}
