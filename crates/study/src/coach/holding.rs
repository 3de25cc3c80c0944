//! The moves that stop the opponent's forced win.

use wuzi_engine::{Limits, Stop, WinBy, defences};
use wuzi_learn::Made;
use wuzi_learn::proof::{Means, Win, five_points, passed};
use wuzi_rules::{Point, Position};

use super::insight::Holding;

const NODES: u64 = 200_000;

/// The moves that leave the opponent no forced win at all, nearest to `likeliest` first.
pub(crate) fn against_any_win(position: &Position, likeliest: Option<Point>, stop: &Stop) -> Holding {
    against(position, WinBy::Threats, likeliest, stop)
}

/// In a game that is lost anyway, the moves that stop this win, if it is a five or a run of fours.
pub(crate) fn against_this_win(position: &Position, win: Win, likeliest: Option<Point>, stop: &Stop) -> Holding {
    match (win.moves, &five_points(&passed(position))[..]) {
        (1, &[only]) if position.check(only).is_ok() => Holding { points: vec![only], is_complete: false },
        (2.., _) if win.means == Means::Fours => {
            Holding { is_complete: false, ..against(position, WinBy::Fours, likeliest, stop) }
        }
        _ => Holding::default(),
    }
}

fn against(position: &Position, by: WinBy, likeliest: Option<Point>, stop: &Stop) -> Holding {
    let found = defences(position, by, Limits::nodes(NODES), stop);
    let (count, mut points) = (found.holding.len(), found.holding);
    // A four may only put the danger off, so it is named when the search likes it, or nothing else holds.
    let is_plain = |&point: &Point| {
        Some(point) == likeliest || Made::by(position, point).is_none_or(|made| !made.shape.has_four())
    };
    if points.iter().any(is_plain) {
        points.retain(is_plain);
    }
    points.sort_by_key(|&point| likeliest.map(|likeliest| likeliest.distance(point)));
    Holding { is_complete: found.unsettled.is_empty() && points.len() == count, points }
}
