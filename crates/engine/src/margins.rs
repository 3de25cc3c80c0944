//! The search's tuned numbers. Depths are in plies, scores are 200 to the logit, a move's surprise is minus the
//! logarithm of its probability, and a position's volatility is the network's, from -2 to 2.
//!
//! Each number has its value, the step by which `wuzi-lab tune` varies it, and its value for the levels below the top.

use crate::ordering::ln;
use crate::score::Score;
use crate::threat::Threats;

macro_rules! margins {
    ($($(#[$doc:meta])* $name:ident: $value:literal, $step:literal, $frozen:literal;)*) => {
        #[derive(Clone, Copy)]
        pub struct Margins {
            $($(#[$doc])* pub(crate) $name: f32,)*
        }

        impl Margins {
            pub const BUILT_IN: Margins = Margins { $($name: $value,)* };
            /// These go with the frozen weights, and like them never change.
            pub(crate) const FROZEN: Margins = Margins { $($name: $frozen,)* };

            /// Each number with its name and its step.
            pub fn numbers(&mut self) -> Vec<(&'static str, &mut f32, f32)> {
                vec![$((stringify!($name), &mut self.$name, $step),)*]
            }
        }
    };
}

margins! {
    /// Reverse futility pruning: this and the next two give the margin above beta at each depth.
    futility: 31.0, 20.0, 29.0;
    futility_per_ply: 65.0, 12.0, 60.0;
    futility_per_square: 1.7, 1.5, 1.3;
    /// In plies, taken off the depth.
    futility_when_improving: 0.64, 0.5, 0.67;
    /// The share by which the margin grows.
    futility_per_volatility: 0.43, 0.25, 0.0;
    /// The share of the margin that is taken off the score of a position so pruned.
    futility_discount: 0.49, 0.25, 0.5;
    /// The share of an earlier search's depth that is taken off the depth for the margin.
    known_depth_credit: 0.11, 0.25, 0.0;
    /// How far past the nominal depth a volatile position is still searched, and a calm one is not.
    horizon_per_volatility: 0.38, 0.5, 0.0;
    /// Razoring: this and the next three give the margin below alpha.
    razoring: 95.0, 30.0, 75.0;
    razoring_per_ply: 100.0, 18.0, 89.0;
    razoring_per_square: 1.0, 3.0, 1.3;
    razoring_per_volatility: 0.41, 0.25, 0.0;
    /// Late move pruning, by probability: this and the next four give the surprise above which a move is skipped.
    pruning: 2.51, 0.5, 2.63;
    pruning_per_ply: 0.54, 0.14, 0.45;
    pruning_per_deficit: -0.4, 0.25, 0.0;
    pruning_per_volatility: 0.08, 0.5, 0.0;
    pruning_in_defence: -0.13, 0.6, 0.0;
    /// The root prunes as if it had this much more depth.
    root_pruning_depth: 4.9, 2.5, 5.0;
    /// Below this depth, only the network's shortlist is searched, unless all of it loses.
    shortlist_depth: 5.0, 1.5, 0.0;
    /// Internal iterative reduction: from this depth, a position with no table move loses the next number of plies.
    internal_reduction_depth: 5.0, 1.5, 4.0;
    internal_reduction: 0.93, 0.6, 0.65;
    /// This and the next five set how much depth a move uses up.
    cost_with_few_moves: 0.89, 0.15, 0.86;
    cost_in_defence: -0.04, 0.15, 0.0;
    cost_per_first_surprise: 0.21, 0.15, 0.11;
    four_extension: 0.05, 0.25, 0.18;
    three_extension: 0.14, 0.2, 0.13;
    extension_per_volatility: 0.23, 0.15, 0.0;
    /// Late move reductions begin at this surprise, and the next eight numbers size them.
    reduction_threshold: 1.27, 0.5, 1.15;
    reduction: 0.45, 0.15, 0.48;
    reduction_per_log: 0.265, 0.08, 0.245;
    reduction_at_pv: -0.55, 0.5, -0.42;
    reduction_before_cutoff: -0.05, 0.6, 0.3;
    reduction_per_deficit: 0.01, 0.4, 0.11;
    reduction_per_volatility: -0.07, 0.5, 0.0;
    reduction_in_defence: 0.09, 0.5, 0.0;
    reduction_per_tried: -0.02, 0.12, 0.0;
    /// The share of its reduction that a move keeps when it is searched again.
    reduction_kept: -0.08, 0.15, 0.0;
    /// From this depth, a table move is searched deeper if no other comes within the margin.
    singular_depth: 5.1, 1.5, 6.0;
    singular_extension: 0.87, 0.35, 0.92;
    singular_margin: 49.0, 20.0, 37.0;
    singular_margin_per_ply: 3.8, 2.0, 4.0;
    /// Taken off the depth if other moves reach beta too.
    negative_extension: 0.45, 0.6, 0.28;
    /// This and the next three are how far each table of `history.rs` can move a move's logit.
    history: 1.27, 0.6, 1.4;
    history_by_kind: 0.83, 0.6, 0.85;
    killer: 0.46, 0.5, 0.52;
    counter: 0.32, 0.5, 0.47;
    history_step: 0.035, 0.018, 0.041;
    /// This and the next are how much of a mean error is added to the estimate.
    correction_by_last: 0.46, 0.2, 0.26;
    correction_by_pair: 0.37, 0.3, 0.33;
    correction_step: 0.051, 0.02, 0.046;
    /// The first window around the last iteration's score.
    aspiration: 29.0, 16.0, 37.0;
}

/// So that every line comes to an end, whatever the numbers.
const LEAST_COST: f32 = 0.1;

/// What is known of a position before its moves are searched.
#[derive(Clone, Copy, Default)]
pub(crate) struct NodeInfo {
    /// On the principal variation.
    pub(crate) is_pv: bool,
    pub(crate) expects_cutoff: bool,
    /// The opponent's threat has narrowed the moves.
    pub(crate) is_defence: bool,
    /// How far the estimate is below alpha.
    pub(crate) deficit: Score,
    pub(crate) volatility: f32,
}

impl NodeInfo {
    fn deficit_in_hundreds(self) -> f32 {
        self.deficit.clamp(-300, 300) as f32 / 100.0
    }
}

fn when(holds: bool, value: f32) -> f32 {
    if holds { value } else { 0.0 }
}

fn widened(margin: f32, by: f32) -> Score {
    (margin * (1.0 + by).max(0.2)) as Score
}

impl Margins {
    /// A position judged this far above beta is not searched.
    pub(crate) fn futility_margin(&self, depth: f32, improving: bool, volatility: f32) -> Score {
        let depth = (depth - when(improving, self.futility_when_improving)).max(0.0);
        let margin = self.futility + (self.futility_per_ply + self.futility_per_square * depth) * depth;
        widened(margin, self.futility_per_volatility * volatility)
    }

    /// A position judged this far below alpha is not searched, once it has no win by fours.
    pub(crate) fn razoring_margin(&self, depth: f32, volatility: f32) -> Score {
        let margin = self.razoring + (self.razoring_per_ply + self.razoring_per_square * depth) * depth;
        widened(margin, self.razoring_per_volatility * volatility)
    }

    /// Moves more surprising than this are skipped, once one is known that does not lose.
    pub(crate) fn pruning_threshold(&self, depth: f32, info: NodeInfo) -> f32 {
        self.pruning
            + self.pruning_per_ply * depth
            + self.pruning_per_deficit * info.deficit_in_hundreds()
            + self.pruning_per_volatility * info.volatility
            + when(info.is_defence, self.pruning_in_defence)
    }

    /// How much depth a move uses up. Forcing lines are followed further: a threat costs less, as does one of a few
    /// `choices`. `first_surprise` is the first move's surprise, which is high in a quiet position.
    pub(crate) fn cost(&self, choices: usize, makes: Threats, first_surprise: f32, info: NodeInfo) -> f32 {
        let extension = match makes.any(Threats::FOUR) {
            true => self.four_extension,
            false => when(makes.any(Threats::OPEN_THREE), self.three_extension),
        };
        let cost = (if choices <= 4 { self.cost_with_few_moves } else { 1.0 }) - extension
            + self.cost_per_first_surprise * first_surprise
            + when(info.is_defence, self.cost_in_defence)
            - self.extension_per_volatility * info.volatility;
        cost.max(LEAST_COST)
    }

    /// How much less deep a move is tried at first, after `tried` others.
    pub(crate) fn reduction(&self, depth: f32, surprise: f32, tried: usize, info: NodeInfo) -> f32 {
        let steepness = self.reduction + self.reduction_per_log * ln(depth.max(1.0));
        let reduction = (surprise - self.reduction_threshold) * steepness
            + when(info.is_pv, self.reduction_at_pv)
            + when(info.expects_cutoff, self.reduction_before_cutoff)
            + self.reduction_per_deficit * info.deficit_in_hundreds()
            + self.reduction_per_volatility * info.volatility
            + when(info.is_defence, self.reduction_in_defence)
            + self.reduction_per_tried * tried.min(8) as f32;
        reduction.max(0.0)
    }
}
