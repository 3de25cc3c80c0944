//! Proves wins by continuous threats. Unlike the search it guesses nothing: every defence that could matter is tried.

use std::collections::HashMap;

use wuzi_rules::{Color, Point, Position};

use crate::cell::Cell;
use crate::fours::FoursSearch;
use crate::grid::Grid;
use crate::limits::{Limits, Meter, Stop};
use crate::moves::{keep_legal, root_moves};
use crate::shape::Shape;
use crate::tactics::Cells;
use crate::threat::Threats;

/// The memory of positions is emptied at this size, about 25 MB.
const MOST_REMEMBERED: usize = 900_000;

/// The threats that the attacker may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attack {
    Fours,
    ThreesAndFours,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Solution {
    /// Attack, reply, attack and so on to the five, with the replies that hold out longest. By fours, it is a
    /// shortest win.
    Win(Vec<Point>),
    /// There is no win of this kind.
    NoWin,
    /// A limit was reached, or the solver was stopped.
    Unknown,
}

/// Looks for a forced win for the side to move.
///
/// ```
/// use wuzi_engine::{Attack, Limits, Solution, Stop, solve};
/// use wuzi_rules::{Game, Settings};
///
/// let game = Game::from_text(Settings::default(), "h8 a1 i8 c1 j8 e1")?;
/// let Solution::Win(line) = solve(game.position(), Attack::Fours, Limits::default(), &Stop::default()) else {
///     panic!("an open three wins");
/// };
/// assert_eq!(line.len(), 3);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn solve(position: &Position, attack: Attack, limits: Limits, stop: &Stop) -> Solution {
    let mut solver = Solver {
        grid: Grid::new(position),
        attacker: position.to_move,
        attack,
        meter: Meter::start(limits, stop),
        fours: FoursSearch::default(),
        memory: HashMap::new(),
    };
    match solver.deepen() {
        Verdict::Win { .. } => {
            // The proof is remembered, so reading it out is quick; only `stop` cuts that short.
            solver.meter = Meter::start(Limits::default(), stop);
            solver.line().map_or(Solution::Unknown, Solution::Win)
        }
        Verdict::NoWin => Solution::NoWin,
        Verdict::NotWithin(_) => Solution::Unknown,
    }
}

/// What is known of a position with the attacker to move. Lengths count attacking moves, the five included.
#[derive(Clone, Copy)]
enum Verdict {
    Win { first: Cell, length: u16 },
    NoWin,
    NotWithin(u16),
}

struct Solver {
    grid: Grid,
    attacker: Color,
    attack: Attack,
    meter: Meter,
    fours: FoursSearch,
    memory: HashMap<u64, Verdict>,
}

impl Solver {
    fn deepen(&mut self) -> Verdict {
        let mut depth = 1;
        loop {
            match self.attack(depth) {
                Verdict::NotWithin(_) if !self.meter.is_spent() && u32::from(depth) < self.meter.depth_limit() => {
                    depth += 1
                }
                verdict => return verdict,
            }
        }
    }

    fn attack(&mut self, depth: u16) -> Verdict {
        self.meter.count(1);
        if let Some(first) = self.grid.five_point(self.attacker) {
            return Verdict::Win { first, length: 1 };
        }
        let hash = self.grid.hash(self.attacker);
        let known = self.memory.get(&hash).copied();
        // Past its depth a win by threes may finish with any number of fours, unless the caller set a length.
        let is_lenient = self.attack == Attack::ThreesAndFours && self.meter.depth_limit() == u32::MAX;
        match known {
            Some(Verdict::Win { length, .. }) if length > depth && !is_lenient => {}
            Some(Verdict::NotWithin(searched)) if searched < depth => {}
            Some(verdict) => return verdict,
            None if is_lenient => {
                let win = self.fours.run(&mut self.grid, self.attacker);
                self.meter.count(self.fours.tried);
                if let Some(plies) = win {
                    return Verdict::Win { first: self.fours.first_move(), length: plies.div_ceil(2) as u16 };
                }
            }
            None => {}
        }
        let verdict = self.try_attacks(depth);
        if self.memory.len() >= MOST_REMEMBERED {
            self.memory.retain(|_, verdict| matches!(verdict, Verdict::Win { .. }));
            if self.memory.len() >= MOST_REMEMBERED / 2 {
                self.memory.clear();
            }
        }
        if !self.meter.is_spent() {
            self.memory.insert(hash, verdict);
        }
        verdict
    }

    fn try_attacks(&mut self, depth: u16) -> Verdict {
        let mut verdict = Verdict::NoWin;
        for first in self.attacks() {
            if depth <= 1 || self.meter.is_spent() {
                return Verdict::NotWithin(depth);
            }
            self.grid.place(first, self.attacker);
            let (after, _) = self.defend(depth - 1);
            self.grid.undo();
            match after {
                Verdict::Win { length, .. } => return Verdict::Win { first, length: length + 1 },
                Verdict::NotWithin(_) => verdict = Verdict::NotWithin(depth),
                Verdict::NoWin => {}
            }
        }
        verdict
    }

    /// The attacker's moves, the most promising first. A block of the defender's four counts if a threat still stands.
    fn attacks(&mut self) -> Cells {
        let (grid, attacker) = (&mut self.grid, self.attacker);
        if grid.has(!attacker, Threats::FIVE) {
            return grid.blocks(attacker).into_iter().collect();
        }
        let threes = if self.attack == Attack::Fours { Threats::NONE } else { Threats::OPEN_THREE };
        let mut cells: Cells = grid.cells_with(attacker, Threats::FOUR | threes).collect();
        keep_legal(grid, attacker, &mut cells);
        cells.sort_by_cached_key(|&cell| {
            let shapes = (0..4).map(|direction| grid.shape(cell, attacker, direction).min(Shape::OpenThree) as u8);
            let forks = grid.threats_at(cell, attacker).0 & (Threats::OPEN_FOUR | Threats::FOUR_THREE).0;
            std::cmp::Reverse((forks, shapes.sum::<u8>()))
        });
        cells
    }

    /// The verdict with the defender to move, and for a win the reply that holds out longest, if any is legal.
    fn defend(&mut self, depth: u16) -> (Verdict, Option<Cell>) {
        let defender = !self.attacker;
        let Some((replies, others_lose_in)) = self.replies() else { return (Verdict::NoWin, None) };
        let (mut longest, mut best) = (others_lose_in, None);
        if depth < others_lose_in {
            return (Verdict::NotWithin(depth), None);
        }
        for reply in replies {
            self.grid.place(reply, defender);
            let verdict = self.attack(depth);
            self.grid.undo();
            match verdict {
                Verdict::Win { length, .. } if length > longest || best.is_none() => {
                    (longest, best) = (longest.max(length), Some(reply));
                }
                Verdict::Win { .. } => {}
                _ => return (verdict, None),
            }
        }
        (Verdict::Win { first: Cell::NONE, length: longest }, best)
    }

    /// The defender's moves that may hold, and how soon the others lose. `None` if there is no threat to answer.
    fn replies(&mut self) -> Option<(Cells, u16)> {
        let (grid, defender) = (&mut self.grid, !self.attacker);
        if grid.has(defender, Threats::FIVE) {
            return None;
        }
        if grid.has(self.attacker, Threats::FIVE) {
            return Some((grid.blocks(defender).into_iter().collect(), 1));
        }
        if self.attack == Attack::Fours {
            return None;
        }
        grid.open_four_point(self.attacker)?;
        let mut cells = Cells::new();
        if !grid.list_open_four_defences(defender, &mut cells) {
            cells.extend(grid.empty_cells());
        }
        keep_legal(grid, defender, &mut cells);
        Some((cells, 2))
    }

    /// Plays out the win that was just proved.
    fn line(&mut self) -> Option<Vec<Point>> {
        let (mut line, defender) = (Vec::new(), !self.attacker);
        loop {
            let Verdict::Win { first, length } = self.deepen() else { return None };
            line.push(first.into());
            if length == 1 {
                return Some(line);
            }
            self.grid.place(first, self.attacker);
            let reply = self.defend(length - 1).1.or_else(|| root_moves(&mut self.grid, defender).first().copied())?;
            line.push(reply.into());
            self.grid.place(reply, defender);
        }
    }
}
