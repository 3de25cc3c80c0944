//! What one thread learns during a search, to correct the network where it is wrong about this game.

use wuzi_rules::Color;

use crate::cell::{CELLS, Cell};
use crate::margins::Margins;
use crate::score::Score;

const PAIRS: usize = 4096;

/// Where in the tree a choice is made.
#[derive(Clone, Copy)]
pub(crate) struct Situation {
    pub(crate) mover: Color,
    pub(crate) ply: usize,
    /// The move that led here, and the one before.
    pub(crate) latest: [Cell; 2],
}

impl Situation {
    fn pair(self) -> usize {
        (self.latest[0].index() * 1543 + self.latest[1].index() * 37) % PAIRS
    }
}

/// One colour's lessons.
struct Lessons {
    /// From -1 to 1 by cell: how often a move there has lately been the best.
    history: [f32; CELLS],
    /// The same, for free moves and for defences apart.
    history_in_context: [[f32; CELLS]; 2],
    /// The latest best reply to a move on each cell.
    counters: [Cell; CELLS],
    /// The latest best move at each ply.
    killers: [Cell; 128],
    /// How far searches have ended above the estimate, after a move and after two.
    error_by_last: [f32; CELLS],
    error_by_pair: [f32; PAIRS],
}

pub(crate) struct Experience<'a> {
    margins: &'a Margins,
    lessons: [Box<Lessons>; 2],
}

impl<'a> Experience<'a> {
    pub(crate) fn new(margins: &'a Margins) -> Experience<'a> {
        let lessons = Color::BOTH.map(|_| {
            Box::new(Lessons {
                history: [0.0; CELLS],
                history_in_context: [[0.0; CELLS]; 2],
                counters: [Cell::NONE; CELLS],
                killers: [Cell::NONE; 128],
                error_by_last: [0.0; CELLS],
                error_by_pair: [0.0; PAIRS],
            })
        });
        Experience { margins, lessons }
    }

    /// What to add to the logit of a move on each cell.
    pub(crate) fn bonus(&self, situation: Situation, is_defence: bool) -> impl Fn(Cell) -> f32 {
        let (margins, lessons) = (self.margins, &self.lessons[situation.mover.index()]);
        let in_context = &lessons.history_in_context[usize::from(is_defence)];
        let (counter, killer) = (lessons.counters[situation.latest[0].index()], lessons.killers[situation.ply % 128]);
        move |cell| {
            margins.history * lessons.history[cell.index()]
                + margins.history_in_context * in_context[cell.index()]
                + if cell == counter { margins.counter } else { 0.0 }
                + if cell == killer { margins.killer } else { 0.0 }
        }
    }

    pub(crate) fn note_best(&mut self, situation: Situation, is_defence: bool, best: Cell, tried: &[Cell], depth: f32) {
        let lessons = &mut self.lessons[situation.mover.index()];
        let step = (self.margins.history_step * (depth + 1.0)).clamp(0.0, 0.5);
        for history in [&mut lessons.history, &mut lessons.history_in_context[usize::from(is_defence)]] {
            for &cell in tried {
                history[cell.index()] += step * (if cell == best { 1.0 } else { -1.0 } - history[cell.index()]);
            }
        }
        lessons.counters[situation.latest[0].index()] = best;
        lessons.killers[situation.ply % 128] = best;
    }

    /// What to add to the network's estimate.
    pub(crate) fn correction(&self, situation: Situation) -> Score {
        let lessons = &self.lessons[situation.mover.index()];
        (self.margins.correction_by_last * lessons.error_by_last[situation.latest[0].index()]
            + self.margins.correction_by_pair * lessons.error_by_pair[situation.pair()]) as Score
    }

    /// A search has ended `error` above the network's estimate.
    pub(crate) fn note_error(&mut self, situation: Situation, error: Score, depth: f32) {
        let lessons = &mut self.lessons[situation.mover.index()];
        let (step, error) = ((self.margins.correction_step * (depth + 1.0)).clamp(0.0, 0.5), error.clamp(-300, 300));
        for mean in
            [&mut lessons.error_by_last[situation.latest[0].index()], &mut lessons.error_by_pair[situation.pair()]]
        {
            *mean += step * (error as f32 - *mean);
        }
    }
}
