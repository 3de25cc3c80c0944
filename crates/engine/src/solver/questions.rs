//! What callers ask of the proof-number search: whether there is a win, and which moves hold against one.

use std::collections::HashMap;
use std::rc::Rc;

use wuzi_rules::{Point, Position, Rule};

use super::deepening::{Attack, Solution, solve};
use super::estimates::Role;
use super::expansion::{Prover, WinBy};
use super::graph::Win;
use super::proof::ProofTree;
use super::proof_number::Verdict;
use crate::limits::{Budget, Limits, Stop};
use crate::weights::Weights;

/// A proof is remembered, so reading it out is quick, and is worth going past the limits for.
const NODES_TO_READ_OUT: u64 = 5_000_000;
/// What is spent on finding shorter wins than the first.
const NODES_TO_SHORTEN: u64 = 300_000;
/// What each move gets in the first round of looking for defences.
const FIRST_ROUND: u64 = 500;

/// Looks for a forced win for the side to move. A win by fours is a shortest one; a win by threats is the shortest
/// that a brief further search finds. With `limits.depth`, no win by threats within it is `Unknown`.
///
/// ```
/// use wuzi_engine::{Limits, Solution, Stop, WinBy, prove};
/// use wuzi_rules::{Game, Settings};
///
/// let game = Game::from_text(Settings::default(), "f8 a1 g8 o1 h9 a15 h10 o15")?;
/// let solution = |by| prove(game.position(), by, Limits::default(), &Stop::default());
/// assert_eq!(solution(WinBy::Fours), Solution::NoWin);
/// assert!(matches!(solution(WinBy::Threats), Solution::Win(line) if line.len() == 5));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn prove(position: &Position, by: WinBy, limits: Limits, stop: &Stop) -> Solution {
    if by == WinBy::Fours {
        return solve(position, Attack::Fours, limits, stop);
    }
    let weights = Weights::frozen();
    let mut prover = Prover::new(position, position.to_move, by, &weights, Budget::start(limits, stop));
    let mut win = match prover.settle(Role::Attacker, u64::MAX) {
        Verdict::Won(win) => win,
        Verdict::Held if limits.depth.is_none() => return Solution::NoWin,
        _ => return Solution::Unknown,
    };
    let Some(mut line) = read_out(&mut prover, win, stop, Prover::line) else { return Solution::Unknown };
    prover.budget = Budget::start(prover.budget.left().at_most(NODES_TO_SHORTEN), stop);
    while win.moves > 1 {
        prover.most_moves = win.moves - 1;
        prover.graph.limit_to(prover.most_moves);
        let Verdict::Won(shorter) = prover.settle(Role::Attacker, u64::MAX) else { break };
        win = shorter;
        line = read_out(&mut prover, win, stop, Prover::line).unwrap_or(line);
    }
    Solution::Win(line)
}

/// Whether the move just made wins by threats, with its opponent to move, who must have no five to make. A win's
/// line begins with the reply that holds out longest. With `limits.depth`, `NoWin` means none within so many more moves.
pub fn prove_attack(position: &Position, limits: Limits, stop: &Stop) -> Solution {
    let weights = Weights::frozen();
    let mut prover = Prover::new(position, !position.to_move, WinBy::Threats, &weights, Budget::start(limits, stop));
    match prover.settle(Role::Defender, u64::MAX) {
        Verdict::Won(win) => {
            read_out(&mut prover, win, stop, Prover::line_from_reply).map_or(Solution::Unknown, Solution::Win)
        }
        Verdict::Held => Solution::NoWin,
        _ => Solution::Unknown,
    }
}

/// The whole proof of a win for the side to move, for a verifier.
pub fn proof_tree(position: &Position, by: WinBy, limits: Limits, stop: &Stop) -> Option<Rc<ProofTree>> {
    let weights = Weights::frozen();
    let mut prover = Prover::new(position, position.to_move, by, &weights, Budget::start(limits, stop));
    let Verdict::Won(win) = prover.settle(Role::Attacker, u64::MAX) else { return None };
    prover.budget = Budget::start(Limits::default(), stop);
    prover.most_moves = win.moves;
    prover.tree(&mut HashMap::new())
}

/// Reads out a proof on a budget of its own, keeping to its length.
fn read_out<'a, T>(prover: &mut Prover<'a>, win: Win, stop: &Stop, read: fn(&mut Prover<'a>) -> T) -> T {
    let budget = std::mem::replace(&mut prover.budget, Budget::start(Limits::nodes(NODES_TO_READ_OUT), stop));
    let most_moves = std::mem::replace(&mut prover.most_moves, win.moves);
    let result = read(prover);
    (prover.budget, prover.most_moves) = (budget, most_moves);
    result
}

/// The moves of the side to move, by whether the opponent then has a forced win. A legal move in neither list loses.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Defences {
    /// The opponent's win, if the side to move were to pass.
    pub threat: Solution,
    /// The moves that leave the opponent no win of that kind, in reading order. A four is among them if the opponent's
    /// block is no attack of that kind, even though the threat may come back a move later.
    pub holding: Vec<Point>,
    /// The moves that the limits left undecided, in reading order.
    pub unsettled: Vec<Point>,
    /// How many of the limit's nodes it took.
    pub nodes: u64,
}

/// Finds every move that leaves the opponent no forced win of one kind. `limits.depth` is not used.
///
/// ```
/// use wuzi_engine::{Limits, Stop, WinBy, defences};
/// use wuzi_rules::{Game, Settings, Size};
///
/// let game = Game::from_text(Settings::default(), "h8 a1 i8 o1 j8")?;
/// let found = defences(game.position(), WinBy::Fours, Limits::default(), &Stop::default());
/// let names: Vec<String> = found.holding.iter().map(|point| point.name(Size::STANDARD)).collect();
/// assert_eq!(names, ["g8", "k8"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn defences(position: &Position, by: WinBy, limits: Limits, stop: &Stop) -> Defences {
    defences_until(position, by, limits, stop, |_, _| false)
}

/// As [`defences`], but it ends once `is_enough` says so of the number of unsettled moves and the nodes that each got
/// in the last round.
pub fn defences_until(
    position: &Position,
    by: WinBy,
    limits: Limits,
    stop: &Stop,
    is_enough: impl Fn(usize, u64) -> bool,
) -> Defences {
    let (weights, defender) = (Weights::frozen(), position.to_move);
    let budget = Budget::start(Limits { depth: None, ..limits }, stop);
    let mut prover = Prover::new(position, !defender, by, &weights, budget);
    let legal = position.board.empty_points().filter(|&point| position.check(point).is_ok());
    let (mut holding, mut unsettled): (Vec<Point>, Vec<Point>) =
        legal.partition(|&point| position.rule.winning_line(&position.board, point, defender).is_some());

    // The threat gets as much as all the moves together, since its proof shows the way against most of them.
    let (mut threat, mut nodes) = (Verdict::Doubtful, FIRST_ROUND);
    let is_open = |verdict: Verdict| !matches!(verdict, Verdict::Won(_) | Verdict::Held);
    while (is_open(threat) || !unsettled.is_empty()) && !prover.budget.is_spent() {
        if is_open(threat) {
            threat = prover.settle(Role::Attacker, nodes.saturating_mul(unsettled.len() as u64 + 1));
        }
        // Under the other rules a stone can harm its owner, by an overline or a forbidden point.
        if matches!(threat, Verdict::Held) && position.rule == Rule::Freestyle {
            holding.append(&mut unsettled);
        }
        unsettled.retain(|&point| {
            let verdict = prover.with_move(point.into(), Role::Defender, |prover| prover.settle(Role::Attacker, nodes));
            holding.extend(matches!(verdict, Verdict::Held).then_some(point));
            is_open(verdict)
        });
        if !unsettled.is_empty() && is_enough(unsettled.len(), nodes) {
            break;
        }
        nodes = nodes.saturating_mul(2);
    }
    holding.sort();
    let threat = match threat {
        Verdict::Won(win) => read_out(&mut prover, win, stop, Prover::line).map_or(Solution::Unknown, Solution::Win),
        Verdict::Held => Solution::NoWin,
        _ => Solution::Unknown,
    };
    Defences { threat, holding, unsettled, nodes: prover.budget.nodes() }
}
