//! Proves wins that are too deep for the solver alone, or take a move that threatens less than a win by fours.
//! A guide names the attacker's moves, and the solver still refutes every reply.

use std::collections::HashMap;

use wuzi_engine::{Defences, Limits, Solution, Stop, WinBy, defences_until};
use wuzi_rules::{Point, Position};

use super::{Means, Proof};

/// The most that the solver gets for one question.
const MOST_NODES: u64 = 4_000_000;
/// Up to this many replies are left to the guide, once each has withstood `NODES_A_REPLY`.
const MOST_OPEN_REPLIES: usize = 24;
const NODES_A_REPLY: u64 = 16_000;

/// Names the attacker's move, or gives up. It takes the nodes that it uses from the number that it is given.
pub trait Guide: FnMut(&Position, &mut u64) -> Option<Point> {}

impl<F: FnMut(&Position, &mut u64) -> Option<Point>> Guide for F {}

struct Guided<'a, G> {
    guide: G,
    nodes_left: u64,
    stop: &'a Stop,
    /// The positions that are won, each with its longest guided line.
    won: HashMap<Position, Vec<Point>>,
}

impl Proof {
    /// `nodes` is for the solver and the guide together.
    pub fn guided(position: &Position, guide: impl Guide, nodes: u64, stop: &Stop) -> Option<Proof> {
        let line = Guided { guide, nodes_left: nodes, stop, won: HashMap::new() }.line(position)?;
        let mut end = position.clone();
        line.iter().try_for_each(|&point| end.play(point).map(drop)).ok()?;
        let rest = Proof::find_any(&end, MOST_NODES, stop)?;
        Some(Proof { means: Means::Threats, line: [line, rest.line].concat() })
    }
}

impl<G: Guide> Guided<'_, G> {
    /// The attacks and replies up to a position that the solver has won by itself.
    fn line(&mut self, position: &Position) -> Option<Vec<Point>> {
        if let Some(line) = self.won.get(position) {
            return Some(line.clone());
        }
        let (attack, mut after) = ((self.guide)(position, &mut self.nodes_left)?, position.clone());
        if after.play(attack).ok()?.is_some() {
            return Some(Vec::new());
        }
        let Defences { threat, holding, unsettled, .. } = self.replies(&after)?;
        let lines = holding.into_iter().chain(unsettled).map(|reply| {
            let mut next = after.clone();
            let rest = (next.play(reply) == Ok(None)).then(|| self.line(&next))??;
            Some([vec![attack, reply], rest].concat())
        });
        let line = match (lines.collect::<Option<Vec<_>>>()?.into_iter().max_by_key(Vec::len), threat) {
            (Some(longest), _) => longest,
            // All lose. The reply to show takes the point at which the threat begins.
            (None, Solution::Win(threat)) => {
                vec![attack, threat.into_iter().find(|&point| after.check(point).is_ok())?]
            }
            (None, _) => return None,
        };
        self.won.insert(position.clone(), line.clone());
        Some(line)
    }

    /// The replies that the solver could not refute, if they are few.
    fn replies(&mut self, after: &Position) -> Option<Defences> {
        let limits = Limits::nodes(MOST_NODES.min(self.nodes_left));
        let is_enough = |open, nodes| open <= MOST_OPEN_REPLIES && nodes >= NODES_A_REPLY;
        let found = defences_until(after, WinBy::Threats, limits, self.stop, is_enough);
        self.nodes_left = self.nodes_left.checked_sub(found.nodes)?;
        (found.holding.len() + found.unsettled.len() <= 2 * MOST_OPEN_REPLIES).then_some(found)
    }
}
