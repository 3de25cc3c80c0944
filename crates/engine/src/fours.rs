//! A quick look for a win by fours, run at every leaf. What it finds is real; it may miss a roundabout one.

use arrayvec::ArrayVec;
use wuzi_rules::{Color, Rule};

use crate::cell::Cell;
use crate::grid::Grid;
use crate::tactics::Cells;
use crate::threat::Threats;

/// The most fours that one look tries.
const BUDGET: u32 = 60;

/// A look in progress, and then what it found.
#[derive(Default)]
pub(crate) struct FoursSearch {
    /// The winning line backwards: the four that can't be stopped, the block before it, and so on.
    line: Vec<Cell>,
    pub(crate) tried: u32,
}

impl FoursSearch {
    /// In how many plies `attacker`, to move and with no five to make, makes five by fours alone.
    pub(crate) fn run(&mut self, grid: &mut Grid, attacker: Color) -> Option<usize> {
        self.line.clear();
        self.tried = 0;
        self.attack(grid, attacker, None).then(|| self.line.len() + 2)
    }

    /// The first move of the win just found.
    pub(crate) fn first_move(&self) -> Cell {
        self.line.last().copied().unwrap_or(Cell::NONE)
    }

    fn attack(&mut self, grid: &mut Grid, attacker: Color, previous: Option<Cell>) -> bool {
        if let Some(five) = grid.five_point(!attacker) {
            return grid.threats_at(five, attacker).any(Threats::FOUR) && self.try_four(grid, attacker, five);
        }
        if let Some(cell) = grid.open_four_point(attacker) {
            self.line.push(cell);
            return true;
        }
        // Any four of White's wins if its block is forbidden.
        let wanted = if grid.has(!attacker, Threats::SUSPECT) { Threats::FOUR } else { Threats::BUILDING_FOUR };
        let follows = |cell: &Cell| previous.is_none_or(|previous| previous.shares_a_five_with(*cell));
        let mut fours: ArrayVec<Cell, 24> = grid.cells_with(attacker, wanted).filter(follows).take(24).collect();
        if let Some(best) = fours.iter().position(|&cell| grid.threats_at(cell, attacker).any(Threats::FOUR_THREE)) {
            fours.swap(0, best);
        }
        fours.into_iter().any(|cell| self.try_four(grid, attacker, cell))
    }

    fn try_four(&mut self, grid: &mut Grid, attacker: Color, four: Cell) -> bool {
        if self.tried >= BUDGET || !grid.is_legal(four, attacker) {
            return false;
        }
        self.tried += 1;
        let defender = !attacker;
        grid.place(four, attacker);
        let wins = !grid.has(defender, Threats::FIVE)
            && grid.blocks(defender).into_iter().all(|block| {
                self.line.clear();
                grid.place(block, defender);
                let wins = self.attack(grid, attacker, Some(four));
                grid.undo();
                self.line.push(block);
                wins
            });
        grid.undo();
        if wins {
            self.line.push(four);
        } else {
            self.line.clear();
        }
        wins
    }

    /// Lists the moves that may stop the win just found for `attacker`, were it the defender's turn: a stone on the
    /// line, or one that makes a four or lets a block make one. False, with none listed, where others may stop it too.
    pub(crate) fn list_defences(&self, grid: &mut Grid, attacker: Color, cells: &mut Cells) -> bool {
        if grid.rule() == Rule::Caro {
            return false;
        }
        let defender = !attacker;
        let mut add = |cell: Cell| {
            if !cells.contains(&cell) {
                cells.push(cell);
            }
        };
        let mut mover = attacker;
        let mut leans_on_forbidden_points = false;
        for &cell in self.line.iter().rev() {
            add(cell);
            if mover == attacker {
                grid.cells_with(defender, Threats::FOUR | Threats::FIVE).for_each(&mut add);
            }
            leans_on_forbidden_points |= grid.threats_at(cell, mover).any(Threats::SUSPECT);
            grid.place(cell, mover);
            mover = !mover;
        }
        leans_on_forbidden_points |= grid.cells_with(attacker, Threats::FIVE).map(&mut add).count() < 2;
        self.line.iter().for_each(|_| grid.undo());
        if leans_on_forbidden_points {
            cells.clear();
        }
        !leans_on_forbidden_points
    }
}
