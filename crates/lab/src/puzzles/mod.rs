//! Mines find-the-win puzzles from self-play games, at most one a game, each proved by the solver.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use wuzi_engine::{Attack, Config, Engine, Limits, Solution, Stop, solve};
use wuzi_rules::{Point, Position, Rule, ThreatKind};

use crate::games::{self, PlayedGame};

/// The wins wanted, from the easiest: the attack and the attacker's moves, the five included.
const KINDS: [(Attack, RangeInclusive<u32>); 12] = [
    (Attack::Fours, 3..=3),
    (Attack::Fours, 4..=4),
    (Attack::Fours, 5..=5),
    (Attack::Fours, 6..=6),
    (Attack::Fours, 7..=8),
    (Attack::Fours, 9..=14),
    (Attack::ThreesAndFours, 3..=4),
    (Attack::ThreesAndFours, 5..=5),
    (Attack::ThreesAndFours, 6..=6),
    (Attack::ThreesAndFours, 7..=7),
    (Attack::ThreesAndFours, 8..=8),
    (Attack::ThreesAndFours, 9..=11),
];
/// Fewer stones make no puzzle, and more make a hunt through clutter.
const STONES: RangeInclusive<usize> = 10..=44;
/// A puzzle that takes more is left out, so that a phone checks any move in a moment.
const NODES: u64 = 60_000;
/// The defender must have this win rate if the attacker dawdles, or almost any move would solve the puzzle.
const LEAST_AT_STAKE: f32 = 0.3;

/// Prints a puzzle set: on each line the rule, the attack, the moves that the win takes, and the moves so far.
#[derive(clap::Args)]
pub(crate) struct Args {
    #[arg(required = true)]
    games: Vec<PathBuf>,
    /// Puzzles of each of the twelve kinds.
    #[arg(long, default_value_t = 20)]
    each: usize,
}

struct Puzzle {
    position: Position,
    moves: Vec<Point>,
    attack: Attack,
    length: u32,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let mut found: [Vec<Puzzle>; KINDS.len()] = Default::default();
    let mut seen = HashSet::new();
    let mut engine = Engine::new(Config { threads: 1, hash_megabytes: 4, seed: 0 });
    for path in &args.games {
        // Caro is left out: few know its rule, and a puzzle should not turn on it.
        for game in games::read(path)?.iter().filter(|game| game.rule != Rule::Caro) {
            let wanted = |kind: usize| found[kind].len() < args.each;
            if !(0..KINDS.len()).any(wanted) {
                break;
            }
            let with_threes = (0..KINDS.len()).any(|kind| wanted(kind) && KINDS[kind].0 != Attack::Fours);
            let wins = wins_in(game, with_threes);
            let mut wins: Vec<_> =
                wins.filter_map(|win| Some((kind_of(&win).filter(|&kind| wanted(kind))?, win))).collect();
            wins.sort_by_key(|&(kind, _)| Reverse(kind));
            if let Some((kind, puzzle)) = wins.into_iter().find(|(_, win)| is_urgent(&mut engine, &win.position))
                && seen.insert(puzzle.position.clone())
            {
                found[kind].push(puzzle);
            }
        }
    }
    for puzzles in &mut found {
        puzzles.sort_by_key(|puzzle| (puzzle.length, puzzle.moves.len()));
        for Puzzle { position, moves, attack, length } in &*puzzles {
            let names: Vec<String> = moves.iter().map(|point| point.name(position.board.size())).collect();
            let attack = if *attack == Attack::Fours { "fours" } else { "threats" };
            println!("{} {attack} {length} {}", position.rule, names.join(" "));
        }
    }
    ensure!(found.iter().all(|puzzles| puzzles.len() == args.each), "too few games to fill every kind");
    Ok(())
}

fn kind_of(puzzle: &Puzzle) -> Option<usize> {
    KINDS.iter().position(|(attack, lengths)| *attack == puzzle.attack && lengths.contains(&puzzle.length))
}

/// The winner's last positions, going back for as long as the solver proves them.
fn wins_in(game: &PlayedGame, with_threes: bool) -> impl Iterator<Item = Puzzle> {
    let points = game.points();
    let mut positions: Vec<Position> = game.positions().map(|(position, _)| position).collect();
    let last = positions.last().cloned().zip(points.last());
    positions.extend(last.and_then(|(mut position, &point)| position.play(point).ok().map(|_| position)));
    let winner = game.winner.filter(|_| points.len() <= STONES.end() + 10);
    let own = positions.into_iter().enumerate().rev().filter(move |(_, position)| Some(position.to_move) == winner);
    let wins = own.map_while(move |(count, position)| {
        let (attack, length) = shortest_win(&position, with_threes)?;
        Some(Puzzle { position, moves: points[..count].to_vec(), attack, length })
    });
    wins.filter(|puzzle| STONES.contains(&puzzle.moves.len()) && !must_block(&puzzle.position))
}

/// By fours wherever that is possible, since those are the wins that a player looks for first.
fn shortest_win(position: &Position, with_threes: bool) -> Option<(Attack, u32)> {
    let limits = Limits { depth: Some(14), ..Limits::nodes(NODES) };
    let length = |line: Vec<Point>| line.len().div_ceil(2) as u32;
    match solve(position, Attack::Fours, limits, &Stop::default()) {
        Solution::Win(line) => Some((Attack::Fours, length(line))),
        Solution::NoWin if with_threes => match solve(position, Attack::ThreesAndFours, limits, &Stop::default()) {
            Solution::Win(line) => Some((Attack::ThreesAndFours, length(line))),
            Solution::NoWin | Solution::Unknown => None,
        },
        Solution::NoWin | Solution::Unknown => None,
    }
}

fn is_urgent(engine: &mut Engine, position: &Position) -> bool {
    let passed = Position { to_move: !position.to_move, ..position.clone() };
    let analysis = engine.analyse(&passed, Limits::nodes(NODES / 4), 1, &Stop::default(), |_| ());
    analysis.lines.first().is_some_and(|line| line.win_rate >= LEAST_AT_STAKE)
}

fn must_block(position: &Position) -> bool {
    position.threats(!position.to_move).iter().any(|threat| threat.kind == ThreatKind::Four)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_won_game_gives_its_last_position_with_the_length_of_the_win() {
        let game: PlayedGame = "freestyle 15 black h8 g8 i8 a1 j8 c1 k9 e1 k10 g1".parse().unwrap();
        let puzzle = wins_in(&game, false).next().unwrap();
        assert_eq!((puzzle.moves.len(), puzzle.attack, puzzle.length), (10, Attack::Fours, 3));
    }
}
