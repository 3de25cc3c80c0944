//! The engine's board: every empty cell knows what a stone there would make, kept up as stones come and go.
//!
//! Stones are taken back in the reverse order of their placing, so an occupied cell needs no updates.

use wuzi_rules::{Color, Position, Rule};

use crate::cell::{CELLS, Cell, ORIGIN, STRIDE};
use crate::shape::Shape;
use crate::shape_table::Shapes;
use crate::threat::{Force, Tally, Threats};

/// The network's rows for a cell that is occupied, or that sees no stone.
pub(crate) const BLANK_ROWS: [u16; 4] = [0, 0, 1, 1];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Content {
    Empty,
    Stone(Color),
    Margin,
}

/// A [`Force`] for each direction: Black's in the low half, and White's in the high.
#[derive(Clone, Copy, Default)]
struct Forces(u32);

impl Forces {
    fn with(self, direction: usize, [black, white]: [u8; 2]) -> Forces {
        let shift = Force::BITS * direction;
        Forces(self.0 & !(0x7_0007 << shift) | (u32::from(black) | u32::from(white) << 16) << shift)
    }

    fn of(self, color: Color) -> usize {
        (self.0 >> (16 * color.index())) as usize % Force::COMBINATIONS
    }
}

/// What an empty cell sees in the four directions.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct View {
    keys: [u32; 4],
    rows: [u16; 4],
    forces: Forces,
}

/// What a cell would see with other stones than the grid has.
pub(crate) struct Sight {
    pub(crate) keys: [u32; 4],
    forces: Forces,
    tables: &'static Shapes,
}

impl Sight {
    pub(crate) fn new(tables: &'static Shapes, keys: [u32; 4]) -> Sight {
        let forces = (0..4).fold(Forces(0), |all, line| all.with(line, tables.entries[keys[line] as usize].forces));
        Sight { keys, forces, tables }
    }

    pub(crate) fn threats(&self, color: Color) -> Threats {
        self.tables.threats[color.index()][self.forces.of(color)]
    }

    /// A [`Force`], as its number.
    pub(crate) fn force(&self, color: Color, direction: usize) -> usize {
        self.forces.of(color) >> (Force::BITS * direction) & 7
    }
}

/// How a stone changed one line of one cell: enough to take it back, and for the network to catch up.
#[derive(Clone, Copy, Default)]
pub(crate) struct Change {
    /// The cell's rows before.
    pub(crate) rows: [u16; 4],
    key: u32,
    forces: Forces,
    pub(crate) cell: Cell,
    pub(crate) new_row: u16,
    direction: u8,
    threats: [Threats; 2],
}

impl Change {
    /// Which of the cell's four lines it was.
    #[inline(always)]
    pub(crate) fn line(&self) -> usize {
        usize::from(self.direction % 4)
    }
}

/// A stone on the grid.
#[derive(Clone, Copy)]
struct Placed {
    cell: Cell,
    first_change: usize,
    covered: [Threats; 2],
    present_before: [Threats; 2],
}

#[derive(Clone)]
pub(crate) struct Grid {
    rule: Rule,
    size: usize,
    tables: &'static Shapes,
    contents: Box<[Content; CELLS]>,
    views: Box<[View; CELLS]>,
    /// The bits of [`Threats`] by colour and cell; none on an occupied cell.
    threats: Box<[[u8; CELLS]; 2]>,
    present: [Threats; 2],
    /// For each row, a bit for each empty column.
    empties: [u32; 32],
    hash: u64,
    placed: Vec<Placed>,
    changes: Vec<Change>,
}

impl Grid {
    pub(crate) fn new(position: &Position) -> Grid {
        let mut grid = Grid::empty(position.rule, position.board.size().get().into());
        for (point, color) in position.board.stones() {
            grid.place(point.into(), color);
        }
        grid
    }

    fn empty(rule: Rule, size: usize) -> Grid {
        let tables = Shapes::of(rule);
        let mut grid = Grid {
            rule,
            size,
            tables,
            contents: Box::new([Content::Margin; CELLS]),
            views: Box::new([View::default(); CELLS]),
            threats: Box::new([[0; CELLS]; 2]),
            present: [Threats::NONE; 2],
            empties: [(1 << size) - 1; 32],
            hash: mix((size * 4 + rule as usize) as u64 + (1 << 32)),
            placed: Vec::new(),
            changes: Vec::new(),
        };
        for (up, left) in (0..size).flat_map(|row| (0..size).map(move |col| (row, col))) {
            let (down, right) = (size - 1 - up, size - 1 - left);
            let room = [(left, right), (up, down), (up.min(left), down.min(right)), (up.min(right), down.min(left))];
            let keys = room.map(|(before, after)| tables.empty_key(before, after));
            let forces = Sight::new(tables, keys).forces;
            grid.contents[Cell::at(up, left).index()] = Content::Empty;
            grid.views[Cell::at(up, left).index()] = View { keys, rows: BLANK_ROWS, forces };
        }
        grid
    }

    pub(crate) fn place(&mut self, cell: Cell, color: Color) {
        debug_assert!(self.is_empty(cell));
        let covered = [Color::Black, Color::White].map(|color| self.threats_at(cell, color));
        self.placed.push(Placed { cell, first_change: self.changes.len(), covered, present_before: self.present });
        self.contents[cell.index()] = Content::Stone(color);
        self.set_threats(cell, [Threats::NONE; 2]);
        self.empties[cell.row() % 32] ^= 1 << cell.col();
        self.hash ^= stone_hash(cell, color);
        match self.tables.reach {
            4 => self.update_lines::<4>(cell, color),
            _ => self.update_lines::<5>(cell, color),
        }
        let cells = self.occupied_range();
        self.present = [0, 1].map(|color| Threats(self.threats[color][cells.clone()].iter().fold(0, |all, t| all | t)));
    }

    fn update_lines<const REACH: i32>(&mut self, stone: Cell, color: Color) {
        // Listing the empty neighbours first, with no branch, spares a misprediction for each.
        let mut neighbours = [(Cell::NONE, 0u8, 0u8); 64];
        let mut count = 0;
        for direction in 0..4 {
            for distance in 1..=REACH {
                for distance in [distance, -distance] {
                    let cell = stone.step(direction, distance);
                    neighbours[count % 64] = (cell, direction as u8, (5 - distance) as u8);
                    count += usize::from(self.is_empty(cell));
                }
            }
        }
        let (views, threats, changes) = (&mut *self.views, &mut *self.threats, &mut self.changes);
        let (entries, table) = (&self.tables.entries[..], &self.tables.threats);
        let increments = self.tables.increments.map(|increment| increment << color.index());
        changes.extend(neighbours[..count].iter().map(move |&(cell, direction, slot)| {
            let (index, line) = (cell.index(), usize::from(direction % 4));
            let view = &mut views[index];
            let (key, rows, forces) = (view.keys[line], view.rows, view.forces);
            let new_key = key + increments[usize::from(slot)];
            let entry = entries[new_key as usize];
            let new_row = entry.row + u16::from(direction / 2);
            let old_threats = [Threats(threats[0][index]), Threats(threats[1][index])];
            view.keys[line] = new_key;
            view.rows[line] = new_row;
            view.forces = forces.with(line, entry.forces);
            for side in Color::BOTH {
                threats[side.index()][index] = table[side.index()][view.forces.of(side)].0;
            }
            Change { rows, key, forces, cell, new_row, direction, threats: old_threats }
        }));
    }

    /// Takes back the latest stone.
    pub(crate) fn undo(&mut self) {
        let Some(placed) = self.placed.pop() else { return };
        for change in &self.changes[placed.first_change..] {
            let index = change.cell.index();
            let view = &mut self.views[index];
            view.keys[change.line()] = change.key;
            view.rows = change.rows;
            view.forces = change.forces;
            self.threats[0][index] = change.threats[0].0;
            self.threats[1][index] = change.threats[1].0;
        }
        self.changes.truncate(placed.first_change);
        if let Content::Stone(color) = std::mem::replace(&mut self.contents[placed.cell.index()], Content::Empty) {
            self.hash ^= stone_hash(placed.cell, color);
        }
        self.empties[placed.cell.row() % 32] ^= 1 << placed.cell.col();
        self.set_threats(placed.cell, placed.covered);
        self.present = placed.present_before;
    }

    fn set_threats(&mut self, cell: Cell, threats: [Threats; 2]) {
        self.threats[0][cell.index()] = threats[0].0;
        self.threats[1][cell.index()] = threats[1].0;
    }

    /// The indices that hold the board, widened to whole vectors.
    fn occupied_range(&self) -> std::ops::Range<usize> {
        ORIGIN / 32 * 32..(ORIGIN + (self.size - 1) * STRIDE + self.size).next_multiple_of(32)
    }

    pub(crate) fn rule(&self) -> Rule {
        self.rule
    }

    pub(crate) fn tables(&self) -> &'static Shapes {
        self.tables
    }

    pub(crate) fn size(&self) -> usize {
        self.size
    }

    pub(crate) fn stone_count(&self) -> usize {
        self.placed.len()
    }

    pub(crate) fn is_full(&self) -> bool {
        self.placed.len() == self.size * self.size
    }

    pub(crate) fn hash(&self, to_move: Color) -> u64 {
        self.hash ^ stone_hash(Cell::NONE, to_move)
    }

    /// The hash once `color` has played on `cell`.
    pub(crate) fn hash_after(&self, cell: Cell, color: Color) -> u64 {
        self.hash(!color) ^ stone_hash(cell, color)
    }

    pub(crate) fn is_empty(&self, cell: Cell) -> bool {
        self.contents[cell.index()] == Content::Empty
    }

    pub(crate) fn holds(&self, cell: Cell, color: Color) -> bool {
        self.contents[cell.index()] == Content::Stone(color)
    }

    pub(crate) fn empties_in_row(&self, row: usize) -> u32 {
        self.empties[row % 32]
    }

    pub(crate) fn empty_cells(&self) -> impl Iterator<Item = Cell> {
        self.occupied_range().map(Cell::from_index).filter(|&cell| self.is_empty(cell))
    }

    /// The cell of the stone that was placed `index`-th.
    pub(crate) fn stone(&self, index: usize) -> Cell {
        self.placed[index].cell
    }

    /// What the `index`-th stone changed around it.
    pub(crate) fn changes(&self, index: usize) -> &[Change] {
        let end = self.placed.get(index + 1).map_or(self.changes.len(), |next| next.first_change);
        &self.changes[self.placed[index].first_change..end]
    }

    /// The network's rows for an empty cell, or for an occupied one just before its stone came.
    pub(crate) fn rows(&self, cell: Cell) -> [u16; 4] {
        self.views[cell.index()].rows
    }

    pub(crate) fn keys(&self, cell: Cell) -> [u32; 4] {
        self.views[cell.index()].keys
    }

    pub(crate) fn shape(&self, cell: Cell, color: Color, direction: usize) -> Shape {
        self.tables.shapes[self.views[cell.index()].keys[direction] as usize][color.index()]
    }

    pub(crate) fn threats_at(&self, cell: Cell, color: Color) -> Threats {
        Threats(self.threats[color.index()][cell.index()])
    }

    /// Whether `color` can make any of these threats anywhere.
    pub(crate) fn has(&self, color: Color, threats: Threats) -> bool {
        self.present(color).any(threats)
    }

    pub(crate) fn present(&self, color: Color) -> Threats {
        self.present[color.index()]
    }

    /// The cells where `color` can make any of these threats.
    pub(crate) fn cells_with(&self, color: Color, threats: Threats) -> impl Iterator<Item = Cell> {
        let range = if self.has(color, threats) { self.occupied_range() } else { 0..0 };
        let (start, wanted) = (range.start, u128::from_le_bytes([threats.0; 16]));
        let mut blocks = self.threats[color.index()][range].as_chunks::<16>().0.iter().enumerate();
        let (mut base, mut hits) = (0, 0u128);
        std::iter::from_fn(move || {
            while hits == 0 {
                let (number, block) = blocks.next()?;
                (base, hits) = (start + 16 * number, u128::from_le_bytes(*block) & wanted);
            }
            let byte = hits.trailing_zeros() / 8;
            hits &= !(0xff << (8 * byte));
            Some(Cell::from_index(base + byte as usize))
        })
    }

    /// The threats left to `color` at `cell` if the opponent played so far along a line from it.
    pub(crate) fn threats_if_blocked(&self, cell: Cell, color: Color, direction: usize, distance: i32) -> Threats {
        let view = &self.views[cell.index()];
        let increment = self.tables.increments[(5 + distance) as usize] << (!color) as u32;
        let entry = self.tables.entries[(view.keys[direction] + increment) as usize];
        self.tables.threats[color.index()][view.forces.with(direction, entry.forces).of(color)]
    }

    /// Whether `color` may play on an empty cell.
    pub(crate) fn is_legal(&mut self, cell: Cell, color: Color) -> bool {
        !self.threats_at(cell, color).any(Threats::MAYBE_FORBIDDEN) || !self.is_forbidden(cell)
    }

    /// Judges a suspect cell for Black in Renju.
    #[cold]
    fn is_forbidden(&mut self, cell: Cell) -> bool {
        if Tally::of(self.views[cell.index()].forces.of(Color::Black)).is_plainly_forbidden() {
            return true;
        }
        self.place(cell, Color::Black);
        let real_threes = (0..4).filter(|&direction| self.is_real_three(cell, direction)).take(2).count();
        self.undo();
        real_threes == 2
    }

    /// Whether the black stone just placed is in a three that a legal stone makes a straight four.
    fn is_real_three(&mut self, stone: Cell, direction: usize) -> bool {
        self.shape(stone, Color::Black, direction).is_open_three()
            && [1, -1].into_iter().any(|way| {
                let mut end = stone;
                while self.holds(end, Color::Black) {
                    end = end.step(direction, way);
                }
                self.is_empty(end)
                    && self.shape(end, Color::Black, direction) == Shape::OpenFour
                    && !self.threats_at(end, Color::Black).any(Threats::FIVE)
                    && self.is_legal(end, Color::Black)
            })
    }
}

pub(crate) fn stone_hash(cell: Cell, color: Color) -> u64 {
    mix((cell.index() * 2 + color.index()) as u64 + 1)
}

/// Spreads a small number over 64 bits (the SplitMix64 step).
pub(crate) fn mix(number: u64) -> u64 {
    let bits = number.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}
