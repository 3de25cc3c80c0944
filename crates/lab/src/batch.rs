//! Positions as the trainer's tensors. Most of the network is sums over lists, and a batch is mostly those lists.

use rustc_hash::FxHashMap;
use wuzi_engine::learning::{
    BLANK, BY_ROLE, BY_SHAPES, Features, HIDDEN, LAYER_1, MIXED_LINES, MOVE_THREATS, REACH, Terms, VIEW, row_terms,
};
use wuzi_rules::{Color, Point, Position, Rule};

use crate::row_sums::RowSums;
use crate::samples::Example;
use crate::tensors::Tensors;

/// The target that PyTorch's cross-entropy passes over.
const NO_BEST: i32 = -100;
const POSITION_BIASES: usize = (MOVE_THREATS - BY_ROLE) / HIDDEN;
/// Of a square that holds the largest board, with a margin of `REACH`.
const SIDE: usize = 22 + 2 * REACH;
/// Along each of a cell's lines, in the engine's order.
const STEPS: [usize; 4] = [1, SIDE, SIDE + 1, SIDE - 1];
const NOTHING: usize = usize::MAX;

pub(crate) struct Batcher {
    /// By rule and row.
    terms: [Vec<[Terms; 2]>; 4],
}

/// A line or a cell that recurs is listed once. A *point* is a cell of one position that sees a stone.
#[derive(Default)]
struct Batch {
    known_lines: FxHashMap<(Rule, Color, u16), usize>,
    known_cells: FxHashMap<(Rule, Color, [u16; 4]), usize>,
    /// Each line's table entries, as the mover sees it and then as the opponent does.
    lines: RowSums,
    /// Each cell's lines.
    cells: RowSums,
    /// The same lines, each in a row of its own.
    arms: RowSums,
    /// Each point's cell, and what it is sent: a row for each line of a cell, in the order that `cells` has them.
    points: RowSums,
    neighbours: RowSums,
    /// Each position's cells, and its points.
    pools: RowSums,
    mixed_pools: RowSums,
    /// Each move's cell, point if it has one, position and biases.
    move_cells: RowSums,
    move_points: RowSums,
    move_positions: RowSums,
    move_biases: RowSums,
}

impl Batch {
    fn cell(&mut self, terms: &[[Terms; 2]], position: &Position, mut rows: [u16; 4]) -> usize {
        let (rule, mover) = (position.rule, position.to_move);
        rows.sort_unstable();
        *self.known_cells.entry((rule, mover, rows)).or_insert_with(|| {
            let lines = rows.map(|row| {
                *self.known_lines.entry((rule, mover, row)).or_insert_with(|| {
                    let line = self.lines.outputs() / 2;
                    for color in [mover, !mover] {
                        let entries = terms[usize::from(row)][color.index()].iter().filter(|&&term| term != BLANK);
                        self.lines.push(entries.map(|term| (term - BY_SHAPES) / VIEW));
                    }
                    line
                })
            });
            lines.iter().for_each(|&line| _ = self.arms.push([line]));
            self.cells.push(lines)
        })
    }

    fn add(&mut self, terms: &[[Terms; 2]], Example { position, features, .. }: &Example) {
        let place = |point: Point| (usize::from(point.row) + REACH) * SIDE + usize::from(point.col) + REACH;
        let (mut board, first_point) = ([None; SIDE * SIDE], self.points.outputs());
        let mut sent = [[NOTHING; 4]; SIDE * SIDE];
        for &(point, rows) in &features.cells {
            let cell = self.cell(terms, position, rows);
            board[place(point)] = Some((cell, self.points.push([cell])));
            // Equal lines send the same, so a line's place is the number of those that sort before it.
            sent[place(point)] = rows.map(|row| 4 * cell + rows.iter().filter(|&&other| other < row).count());
        }
        let cell_at = |place: usize| board[place].map(|(cell, _)| cell);
        for &(point, _) in &features.cells {
            let (centre, mut around, mut count) = (place(point), [NOTHING; 8 * REACH], 0);
            for (line, step) in STEPS.into_iter().enumerate() {
                for distance in 1..=REACH {
                    for neighbour in [centre - distance * step, centre + distance * step] {
                        around[count] = sent[neighbour][line];
                        count += usize::from(around[count] != NOTHING);
                    }
                }
            }
            self.neighbours.push(around[..count].iter().copied());
        }
        let number = self.pools.push(features.cells.iter().filter_map(|&(point, _)| cell_at(place(point))));
        self.mixed_pools.push(first_point..self.points.outputs());
        let blank = self.cell(terms, position, Features::BLANK_CELL);
        for candidate in &features.moves {
            let seen = board[place(candidate.point)];
            self.move_cells.push([seen.map_or(blank, |(cell, _)| cell)]);
            self.move_points.push(seen.map(|(_, point)| point));
            self.move_positions.push([number]);
            self.move_biases.push(candidate.biases.map(|bias| bias as usize - MOVE_THREATS));
        }
    }

    fn tensors(&self) -> Tensors {
        let (cells, points) = (self.cells.outputs(), self.points.outputs());
        [
            ("lines", &self.lines, (LAYER_1 - BY_SHAPES) / VIEW),
            ("cells", &self.cells, self.lines.outputs() / 2),
            ("arms", &self.arms, self.lines.outputs() / 2),
            ("points", &self.points, cells),
            ("neighbours", &self.neighbours, 4 * cells),
            ("pools", &self.pools, cells),
            ("mixed_pools", &self.mixed_pools, points),
            ("move_cells", &self.move_cells, cells),
            ("move_points", &self.move_points, points),
            ("move_positions", &self.move_positions, self.pools.outputs()),
            ("move_biases", &self.move_biases, MIXED_LINES - MOVE_THREATS),
        ]
        .into_iter()
        .fold(Tensors::default(), |tensors, (name, sums, inputs)| sums.add_to(tensors, name, inputs))
    }
}

impl Batcher {
    pub(crate) fn new() -> Batcher {
        Batcher { terms: Rule::ALL.map(|rule| row_terms(rule).collect()) }
    }

    pub(crate) fn tensors(&self, examples: &[Example]) -> Tensors {
        let most_moves = examples.iter().map(|example| example.features.moves.len()).max().unwrap_or(0);
        let (mut batch, count) = (Batch::default(), examples.len());
        let mut position_biases = vec![0.0; count * POSITION_BIASES];
        let mut is_move = vec![0.0; count * most_moves];
        for (number, example) in examples.iter().enumerate() {
            batch.add(&self.terms[example.position.rule as usize], example);
            for bias in &example.features.biases {
                position_biases[number * POSITION_BIASES + (bias - BY_ROLE) / HIDDEN] = 1.0;
            }
            is_move[number * most_moves..][..example.features.moves.len()].fill(1.0);
        }
        let each = |value: fn(&Example) -> f32| examples.iter().map(value).collect::<Vec<_>>();
        let best: Vec<i32> =
            examples.iter().map(|example| example.best().map_or(NO_BEST, |best| best as i32)).collect();
        batch
            .tensors()
            .floats("position_biases", &[count, POSITION_BIASES], &position_biases)
            .floats("is_move", &[count, most_moves], &is_move)
            .floats("point_counts", &[count, 1], &each(|example| example.features.cells.len() as f32))
            .floats("win_rates", &[count], &each(|example| example.sample.win_rate))
            .integers("best", &best)
    }
}
