//! The lessons and the puzzles against the solver, and a person's way through them.

mod lessons;
mod progress;
mod puzzles;

use wuzi_engine::{Limits, Stop, WinBy, defences};
use wuzi_learn::Task;
use wuzi_learn::proof::{Proof, Win};
use wuzi_rules::Point;

/// Far more than any takes, so that a change in the network's ordering breaks no test.
const NODES: u64 = 3_000_000;

fn is_won_within(task: &Task, win: Win) -> bool {
    let limits = Limits { depth: Some(win.moves), ..Limits::nodes(NODES) };
    let Some(proof) = Proof::find(&task.position, win.means, limits, &Stop::default()) else { return false };
    let mut position = task.position.clone();
    let five = proof.line.iter().map(|&point| position.play(point).unwrap()).last().flatten();
    five.is_some() && proof.win().moves <= win.moves
}

/// Every move that holds. Every other is proved to lose.
fn holding(task: &Task) -> Vec<Point> {
    let found = defences(&task.position, WinBy::Threats, Limits::nodes(NODES), &Stop::default());
    assert_eq!(found.unsettled, [], "{task}");
    found.holding
}
