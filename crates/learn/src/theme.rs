//! The ideas that a puzzle trains, a lesson teaches and the coach points to.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use wuzi_rules::{Illegal, Point, Position};

use crate::proof::{Means, Proof, five_points, passed};
use crate::shape::{Made, Shape};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "PuzzleTheme")]
pub enum Theme {
    Five,
    BlockFour,
    OpenFour,
    BlockThree,
    DoubleFour,
    FourThree,
    DoubleThree,
    Fours,
    Threats,
    /// The win begins with a move that is neither a three nor a four.
    Quiet,
    /// Only one move holds.
    OnlyMove,
    /// Black can't block, because the point is forbidden.
    Trap,
}

impl Theme {
    pub const ALL: [Theme; 12] = [
        Theme::Five,
        Theme::BlockFour,
        Theme::OpenFour,
        Theme::BlockThree,
        Theme::DoubleFour,
        Theme::FourThree,
        Theme::DoubleThree,
        Theme::Fours,
        Theme::Threats,
        Theme::Quiet,
        Theme::OnlyMove,
        Theme::Trap,
    ];

    /// What a win is about, the most telling theme first. There is always one.
    pub fn of_win(position: &Position, proof: &Proof) -> Vec<Theme> {
        let (win, attacks) = (proof.win(), attacks_in(position, &proof.line));
        let shapes: Vec<Option<Shape>> = attacks.iter().map(|attack| Some(attack.made.as_ref()?.shape)).collect();
        let fork = shapes.iter().flatten().find_map(|shape| match shape {
            Shape::DoubleFour => Some(Theme::DoubleFour),
            Shape::FourThree => Some(Theme::FourThree),
            Shape::DoubleThree => Some(Theme::DoubleThree),
            _ => None,
        });
        let trap = attacks.iter().any(|attack| attack.forbidden_block.is_some()).then_some(Theme::Trap);
        let is_block = !five_points(&passed(position)).is_empty();
        let quiet = (shapes.first() == Some(&None) && !is_block).then_some(Theme::Quiet);
        let run = if win.means == Means::Fours { Theme::Fours } else { Theme::Threats };
        let themes = match win.moves {
            ..=1 => [Some(Theme::Five), None, None, None],
            2 => [trap.or(fork).or(Some(Theme::OpenFour)), None, None, None],
            3 => [trap, quiet, fork, fork.is_none().then_some(run)],
            _ => [trap, quiet, Some(run), fork],
        };
        themes.into_iter().flatten().collect()
    }

    /// What holding with one of `answers` is about, the most telling theme first.
    pub fn of_defence(position: &Position, answers: &[Point]) -> Vec<Theme> {
        let threats = position.threats(!position.to_move);
        if !five_points(&passed(position)).is_empty() {
            return vec![Theme::BlockFour];
        }
        let themes =
            [(answers.len() == 1).then_some(Theme::OnlyMove), (!threats.is_empty()).then_some(Theme::BlockThree)];
        themes.into_iter().flatten().collect()
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Theme::Five => "five",
            Theme::BlockFour => "block_four",
            Theme::OpenFour => "open_four",
            Theme::BlockThree => "block_three",
            Theme::DoubleFour => "double_four",
            Theme::FourThree => "four_three",
            Theme::DoubleThree => "double_three",
            Theme::Fours => "fours",
            Theme::Threats => "threats",
            Theme::Quiet => "quiet",
            Theme::OnlyMove => "only_move",
            Theme::Trap => "trap",
        }
    }

    pub(crate) fn named(name: &str) -> Option<Theme> {
        Theme::ALL.into_iter().find(|theme| theme.name() == name)
    }
}

/// One of the winner's moves in a line.
pub struct Attack {
    pub made: Option<Made>,
    /// The one point that would stop this four, if Black may not play it.
    pub forbidden_block: Option<Point>,
}

/// The attacker's moves in a line that begins with one.
pub fn attacks_in(position: &Position, line: &[Point]) -> Vec<Attack> {
    let mut position = position.clone();
    let attacks = line.chunks(2).map_while(|pair| {
        let made = Made::by(&position, pair[0]);
        let is_over = position.play(pair[0]).ok()?.is_some();
        let forbidden_block = match five_points(&passed(&position))[..] {
            [only] if !is_over && matches!(position.check(only), Err(Illegal::Forbidden(_))) => Some(only),
            _ => None,
        };
        if let Some(&reply) = pair.get(1) {
            position.play(reply).ok()?;
        }
        Some(Attack { made, forbidden_block })
    });
    attacks.collect()
}
