//! Finds the puzzles in one game: the winner's last positions, and the loser's last chances.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use wuzi_engine::{Config, Engine, Limits, Solution, Stop, WinBy, defences, prove};
use wuzi_learn::proof::{Means, Proof, five_points, passed};
use wuzi_learn::{Goal, Lesson, Puzzle, Reply, Task, Theme, reply_to_attack};
use wuzi_rules::{Point, Position, Rule};

use super::kinds::Quotas;
use crate::games::PlayedGame;
use crate::level_games::{Player, Table};

/// Fewer stones make no puzzle, and more make a hunt through clutter.
const STONES: RangeInclusive<usize> = 6..=40;
/// A win that takes more is left out, so that a phone checks any move in a moment.
const WIN_NODES: u64 = 20_000;
const DEFENCE_NODES: u64 = 60_000;
const SEARCH_NODES: u64 = 8_000;
const LONGEST_WIN: u32 = 12;
/// The defender must have this win rate if the attacker dawdles, or almost any move would solve the puzzle.
const LEAST_AT_STAKE: f32 = 0.3;
/// A defence must leave its player this win rate, or it only puts off the loss.
const LEAST_SAVED: f32 = 0.15;
/// With more right answers than a split three has, a defence is no puzzle.
const MOST_DEFENCES: usize = 3;

pub(super) struct Miner {
    engine: Engine,
    seen: HashSet<String>,
}

impl Miner {
    pub(super) fn new(kept: &[Puzzle]) -> Miner {
        let steps = Lesson::all().iter().flat_map(|lesson| &lesson.steps);
        let seen = kept.iter().map(|puzzle| puzzle.id.clone()).chain(steps.map(Task::id)).collect();
        Miner { engine: Engine::new(Config { threads: 1, hash_megabytes: 1, seed: 0 }), seen }
    }

    /// Of the game's sound puzzles, the one whose kind is most needed, or else a hard one.
    pub(super) fn mine(&mut self, game: &PlayedGame, quotas: &mut Quotas) -> Option<Puzzle> {
        let mut found = candidates(game, quotas);
        found.retain(|puzzle| !self.seen.contains(&puzzle.id));
        let need = |puzzle: &Puzzle| quotas.need_for(puzzle).unwrap_or(0.0);
        found.sort_by(|a, b| need(b).total_cmp(&need(a)));
        let is_wanted = |puzzle: &Puzzle| need(puzzle) > 0.0 || (quotas.wants_hard() && is_hard(&puzzle.task));
        let puzzle = found.into_iter().find(|puzzle| is_wanted(puzzle) && self.is_sound(puzzle))?;
        quotas.count(&puzzle);
        self.seen.insert(puzzle.id.clone());
        Some(puzzle)
    }

    fn is_sound(&mut self, Puzzle { task, themes, .. }: &Puzzle) -> bool {
        let position = &task.position;
        let Goal::Win { win } = task.goal else {
            return task.answers.iter().all(|&answer| self.really_holds(position, answer));
        };
        // A win that outlasts a wasted move would make every answer right.
        if win.moves > 1 && matches!(reply_to_attack(&passed(position), &Stop::default()), Reply::Loses(_)) {
            return false;
        }
        if themes[0] == Theme::Trap {
            // Without forbidden points, the same fours must not win.
            let plain = Position { rule: Rule::Freestyle, ..position.clone() };
            return Proof::find(&plain, win.means, Limits::nodes(WIN_NODES), &Stop::default()).is_none();
        }
        win.moves <= 2 || self.win_rate(&passed(position)) >= LEAST_AT_STAKE
    }

    /// A four holds for a move, whatever it does. It is a defence only if the danger has gone once it is blocked.
    fn really_holds(&mut self, position: &Position, answer: Point) -> bool {
        let mut after = position.clone();
        if after.play(answer) != Ok(None) {
            return false;
        }
        let saved = 1.0 - self.win_rate(&after);
        (LEAST_SAVED..1.0 - LEAST_SAVED / 3.0).contains(&saved)
    }

    fn win_rate(&mut self, position: &Position) -> f32 {
        let analysis = self.engine.analyse(position, Limits::nodes(SEARCH_NODES), 1, &Stop::default(), |_| ());
        analysis.lines.first().map_or(0.0, |line| line.win_rate)
    }
}

/// A puzzle of an earlier set, with today's themes.
pub(super) fn proved_again(task: Task) -> Puzzle {
    let Goal::Win { win } = task.goal else { return puzzle(Theme::of_defence(&task.position, &task.answers), task) };
    let limits = Limits { depth: Some(win.moves), ..Limits::nodes(10 * WIN_NODES) };
    match Proof::find(&task.position, win.means, limits, &Stop::default()) {
        Some(proof) => puzzle(Theme::of_win(&task.position, &proof), task),
        None => puzzle(vec![if win.means == Means::Fours { Theme::Fours } else { Theme::Threats }], task),
    }
}

fn is_hard(task: &Task) -> bool {
    // The tries by which it is rated have another seed, so a run of bad luck here does not raise its rating.
    let mut table = Table::new(1);
    let is_short = matches!(task.goal, Goal::Win { win } if win.moves <= 2);
    !is_short && (0..2).all(|_| !table.solves(task, Player::level(6)))
}

fn puzzle(themes: Vec<Theme>, task: Task) -> Puzzle {
    Puzzle { id: task.id(), rating: 0, themes, task }
}

fn win_puzzle(position: Position, history: &[Point], proof: &Proof) -> Puzzle {
    let (themes, goal) = (Theme::of_win(&position, proof), Goal::Win { win: proof.win() });
    puzzle(themes, Task { position, history: history.to_vec(), goal, answers: Vec::new() })
}

fn candidates(game: &PlayedGame, quotas: &Quotas) -> Vec<Puzzle> {
    let points = game.points();
    let mut positions: Vec<Position> = game.positions().map(|(position, _)| position).collect();
    // A game of self-play stops before its win, and one between levels with its five.
    let last = positions.last().cloned().zip(points.last());
    positions.extend(last.and_then(|(mut position, &point)| (position.play(point) == Ok(None)).then_some(position)));
    let Some(winner) = game.winner.filter(|_| points.len() <= STONES.end() + 8) else { return Vec::new() };

    let wants_defence = quotas.wants_any(&[Theme::BlockThree, Theme::OnlyMove], game.rule);
    let with_threats = wants_defence || quotas.wants_hard() || quotas.wants_wins_by(Means::Threats, game.rule);
    if !with_threats
        && !quotas.wants_wins_by(Means::Fours, game.rule)
        && !quotas.wants_any(&[Theme::BlockFour], game.rule)
    {
        return Vec::new();
    }
    let (mut found, mut first_won) = (Vec::new(), None);
    for (count, position) in positions.iter().enumerate().rev().filter(|(_, it)| it.to_move == winner) {
        let by = |means| Proof::find(position, means, Limits::nodes(WIN_NODES), &Stop::default());
        let Some(proof) = by(Means::Fours).or_else(|| with_threats.then(|| by(Means::Threats))?) else { break };
        first_won = Some(count);
        let must_block = proof.win().moves > 1 && !five_points(&passed(position)).is_empty();
        if proof.win().moves <= LONGEST_WIN && !must_block {
            found.push(win_puzzle(position.clone(), &points[..count], &proof));
        }
    }
    // The loser's last chance, and the first four that either side had to block.
    let last_chance = first_won.and_then(|count| count.checked_sub(1)).filter(|_| wants_defence);
    let first_four = || positions.iter().position(|position| five_points(&passed(position)).len() == 1);
    let block = quotas.wants_any(&[Theme::BlockFour], game.rule).then(first_four).flatten();
    let chances = last_chance.into_iter().chain(block).filter(|count| STONES.contains(count));
    found.extend(chances.filter_map(|count| defence_puzzle(&positions[count], &points[..count])));
    found.retain(|puzzle| STONES.contains(&puzzle.task.history.len()));
    found
}

fn defence_puzzle(position: &Position, history: &[Point]) -> Option<Puzzle> {
    let (limits, stop) = (Limits::nodes(DEFENCE_NODES), Stop::default());
    // The threat must be one that a player can see, and the defender must have no win to play for.
    Proof::find(&passed(position), Means::Fours, limits, &stop)?;
    (prove(position, WinBy::Threats, Limits::nodes(WIN_NODES), &stop) == Solution::NoWin).then_some(())?;
    let found = defences(position, WinBy::Threats, limits, &stop);
    let is_clear = found.unsettled.is_empty() && (1..=MOST_DEFENCES).contains(&found.holding.len());
    let (themes, answers) = (Theme::of_defence(position, &found.holding), found.holding);
    let task = Task { position: position.clone(), history: history.to_vec(), goal: Goal::Defend, answers };
    (is_clear && !themes.is_empty()).then(|| puzzle(themes, task))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_won_game_gives_its_last_positions_and_the_losers_last_chance() {
        let game: PlayedGame = "freestyle 15 black h8 h9 a1 o1 i8 i9 j8 a15 k8 g8 l8".parse().unwrap();
        let found = candidates(&game, &Quotas::new(1.0));
        let themes: Vec<Theme> = found.iter().map(|puzzle| puzzle.themes[0]).collect();
        assert_eq!(themes[..2], [Theme::Five, Theme::OpenFour]);
        let defence = found.iter().find(|puzzle| puzzle.task.goal == Goal::Defend).unwrap();
        assert_eq!(defence.task.to_string(), "freestyle 15 | h8 h9 a1 o1 i8 i9 j8 | defend | g8 k8");
    }
}
