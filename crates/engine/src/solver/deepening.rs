//! Proves wins by fours, or by open threes and fours, one move deeper at a time, so that it can find the shortest.

use std::collections::HashMap;

use wuzi_rules::{Color, Point, Position};

use crate::cell::Cell;
use crate::fours::FoursSearch;
use crate::grid::Grid;
use crate::limits::{Budget, Limits, Stop};
use crate::moves::{keep_legal, root_moves};
use crate::network::Evaluator;
use crate::ordering::Ordering;
use crate::simd::Simd;
use crate::tactics::Cells;
use crate::threat::Threats;
use crate::weights::Weights;

/// The memory of positions is emptied at this size, about 25 MB.
const MOST_REMEMBERED: usize = 900_000;

const NODES_TO_READ_OUT: u64 = 500_000;
/// What is spent on finding a shorter win by threes than the first.
const NODES_TO_SHORTEN: u64 = 20_000;

/// The threats that the attacker may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attack {
    Fours,
    /// Open threes and fours only. [`prove`](crate::prove) also plays quiet moves that threaten a win by fours.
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
    let weights = Weights::frozen();
    let mut solver = Solver {
        grid: Grid::new(position),
        evaluator: weights.evaluator(position.rule, Simd::detect()),
        attacker: position.to_move,
        attack,
        is_greedy: attack == Attack::ThreesAndFours && limits.depth.is_none(),
        budget: Budget::start(limits, stop),
        fours: FoursSearch::default(),
        memory: HashMap::new(),
    };
    match solver.deepen() {
        Verdict::Win { .. } => {}
        Verdict::NoWin => return Solution::NoWin,
        Verdict::NotWithin(_) => return Solution::Unknown,
    }
    let budget = solver.budget.clone();
    // The proof is remembered, so reading it out is quick, and is worth going past the limits for.
    solver.budget = Budget::start(Limits::nodes(NODES_TO_READ_OUT), stop);
    let Some(line) = solver.line() else { return Solution::Unknown };
    if solver.is_greedy && line.len() > 3 {
        let shorter = Limits { depth: Some(line.len() as u32 / 2), ..budget.left().at_most(NODES_TO_SHORTEN) };
        if let shorter @ Solution::Win(_) = solve(position, attack, shorter, stop) {
            return shorter;
        }
    }
    Solution::Win(line)
}

/// What is known of a position with the attacker to move. Lengths count attacking moves, the five included.
#[derive(Clone, Copy)]
enum Verdict {
    Win { first: Cell, length: u16 },
    NoWin,
    NotWithin(u16),
}

struct Solver<'a> {
    grid: Grid,
    evaluator: Evaluator<'a>,
    attacker: Color,
    attack: Attack,
    /// Whether any win will do. Depth is then only a budget: likely attacks use up less of it than unlikely ones,
    /// and a win may end with any number of fours. Otherwise it counts moves, and the first win found is shortest.
    is_greedy: bool,
    budget: Budget,
    fours: FoursSearch,
    memory: HashMap<u64, Verdict>,
}

impl Solver<'_> {
    fn deepen(&mut self) -> Verdict {
        let mut depth = 1;
        loop {
            match self.attack(depth) {
                Verdict::NotWithin(_) if !self.budget.is_spent() && u32::from(depth) < self.budget.depth_limit() => {
                    depth += 1
                }
                verdict => return verdict,
            }
        }
    }

    fn attack(&mut self, depth: u16) -> Verdict {
        self.budget.count(1);
        if let Some(first) = self.grid.five_point(self.attacker) {
            return Verdict::Win { first, length: 1 };
        }
        let hash = self.grid.hash(self.attacker);
        let known = self.memory.get(&hash).copied();
        match known {
            Some(Verdict::Win { length, .. }) if length > depth && !self.is_greedy => {}
            Some(Verdict::NotWithin(searched)) if searched < depth => {}
            Some(verdict) => return verdict,
            None if self.is_greedy => {
                let win = self.fours.run(&mut self.grid, self.attacker);
                self.budget.count(self.fours.tried);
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
        if !self.budget.is_spent() {
            self.memory.insert(hash, verdict);
        }
        verdict
    }

    fn try_attacks(&mut self, depth: u16) -> Verdict {
        let mut attacks = Ordering::default();
        self.list_attacks(&mut attacks.cells);
        if attacks.cells.is_empty() {
            return Verdict::NoWin;
        }
        if depth <= 1 {
            return Verdict::NotWithin(depth);
        }
        let mut logits = vec![0.0; attacks.cells.len()];
        if logits.len() > 1 {
            let evaluation = self.evaluator.evaluate(&self.grid, self.attacker);
            let latest =
                [1, 2].map(|ago| self.grid.stone_count().checked_sub(ago).map_or(Cell::NONE, |n| self.grid.stone(n)));
            self.evaluator.add_logits(&self.grid, self.attacker, &evaluation, latest, &attacks.cells, &mut logits);
        }
        attacks.set_logits(&logits);
        let mut verdict = Verdict::NoWin;
        while let Some((first, surprise)) = attacks.take() {
            let cost = if self.is_greedy { 1 + surprise.min(6.0) as u16 } else { 1 };
            if depth <= cost || self.budget.is_spent() {
                return Verdict::NotWithin(depth);
            }
            self.grid.place(first, self.attacker);
            let (after, _) = self.defend(depth - cost);
            self.take_back();
            match after {
                Verdict::Win { length, .. } => return Verdict::Win { first, length: length + 1 },
                Verdict::NotWithin(_) => verdict = Verdict::NotWithin(depth),
                Verdict::NoWin => {}
            }
        }
        verdict
    }

    fn take_back(&mut self) {
        self.grid.undo();
        self.evaluator.rewind(&self.grid);
    }

    /// The attacker's moves. A block of the defender's four counts if a threat still stands after it.
    fn list_attacks(&mut self, cells: &mut Cells) {
        let (grid, attacker) = (&mut self.grid, self.attacker);
        if grid.has(!attacker, Threats::FIVE) {
            return cells.extend(grid.blocks(attacker));
        }
        let threes = if self.attack == Attack::Fours { Threats::NONE } else { Threats::OPEN_THREE };
        cells.extend(grid.cells_with(attacker, Threats::FOUR | threes));
        keep_legal(grid, attacker, cells);
    }

    /// The verdict with the defender to move, and for a win the reply that holds out longest, if any is legal.
    fn defend(&mut self, depth: u16) -> (Verdict, Option<Cell>) {
        let defender = !self.attacker;
        let Some((replies, others_lose_in)) = self.replies() else { return (Verdict::NoWin, None) };
        let (mut longest, mut best) = (others_lose_in, None);
        if depth < others_lose_in && !self.is_greedy {
            return (Verdict::NotWithin(depth), None);
        }
        for reply in replies {
            self.grid.place(reply, defender);
            let verdict = self.attack(depth);
            self.take_back();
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
