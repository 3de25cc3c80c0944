//! The eight levels, and how each one plays.

use crate::score::Score;

/// How well the computer plays, from 1 (for a child) to 8 (all that the device can do).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

/// How a level finds its move.
#[derive(Clone, Copy)]
pub(crate) enum Method {
    /// By drawing from the network's policy, with no search. A higher temperature draws unlikely moves more often.
    Policy {
        temperature: f32,
    },
    /// By a search of so many nodes, among the moves that score within `noise` of the best.
    Search {
        nodes: u64,
        noise: Score,
    },
    FullStrength,
}

impl Level {
    pub const MIN: Level = Level(1);
    pub const MAX: Level = Level(8);
    /// Level 0, for a child's first games. [`Level::new`] does not give it, so it is played only where it is asked for.
    #[doc(hidden)]
    pub const GENTLE: Level = Level(0);

    pub fn new(number: u8) -> Option<Level> {
        (Level::MIN.0..=Level::MAX.0).contains(&number).then_some(Level(number))
    }

    /// As [`Level::new`], with [`Level::GENTLE`] for 0.
    #[doc(hidden)]
    pub fn with_gentle(number: u8) -> Option<Level> {
        (number <= Level::MAX.0).then_some(Level(number))
    }

    pub fn get(self) -> u8 {
        self.0
    }

    pub(crate) fn method(self) -> Method {
        match self.0 {
            0 => Method::Policy { temperature: 6.0 },
            1 => Method::Policy { temperature: 2.6 },
            2 => Method::Policy { temperature: 1.5 },
            3 => Method::Policy { temperature: 1.0 },
            4 => Method::Search { nodes: 20, noise: 200 },
            5 => Method::Search { nodes: 60, noise: 200 },
            6 => Method::Search { nodes: 280, noise: 130 },
            7 => Method::Search { nodes: 1_200, noise: 60 },
            _ => Method::FullStrength,
        }
    }

    /// How far below the likeliest move, in logits, a move drawn from the policy may be.
    pub(crate) fn plausible_within(self) -> f32 {
        if self == Level::GENTLE { 6.0 } else { 4.0 }
    }

    /// The chance of overlooking a threat in plain view. One that is harder to see is overlooked more often.
    pub(crate) fn blunder_chance(self) -> f64 {
        match self.0 {
            0 => 0.8,
            1 => 0.45,
            2 => 0.18,
            3 | 4 => 0.05,
            _ => 0.0,
        }
    }
}
