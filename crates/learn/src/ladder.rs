//! How strong each of the computer's levels is. `wuzi-lab ladder` prints the table.

use wuzi_rules::Color;

use crate::rating::Rating;

/// For levels 0 to 7: the rating, and what moving first is worth between two players of that strength.
const MEASURED: [(u16, u16); 8] =
    [(600, 71), (784, 65), (1013, 107), (1209, 65), (1483, 162), (1692, 185), (1938, 200), (2236, 201)];
const MEASURED_DEVIATION: f64 = 30.0;
/// Level 8 depends on the device and on its thinking time. It is taken to be this far above level 7, give or take.
const TOP_LEAD: u16 = 500;
const TOP_DEVIATION: f64 = 200.0;
const TOP: u8 = MEASURED.len() as u8;

pub fn rating_of(level: u8) -> u16 {
    row(level).0
}

/// How a level plays against someone who has this colour. `None` is for an opening that evens the colours out.
pub fn strength(level: u8, player: Option<Color>) -> f64 {
    let (rating, first_move) = row(level);
    let sign = player.map_or(0.0, |color| if color == Color::Black { -1.0 } else { 1.0 });
    f64::from(rating) + sign * f64::from(first_move)
}

pub(crate) fn opponent(level: u8, player: Option<Color>) -> Rating {
    Rating::measured(strength(level, player), if level < TOP { MEASURED_DEVIATION } else { TOP_DEVIATION })
}

/// The level that gives the closest game to someone of this rating and colour.
pub fn nearest(rating: f64, player: Option<Color>) -> u8 {
    let gap = |level: &u8| (strength(*level, player) - rating).abs();
    (0..=TOP).min_by(|a, b| gap(a).total_cmp(&gap(b))).unwrap_or_default()
}

fn row(level: u8) -> (u16, u16) {
    let (highest, first_move) = MEASURED[MEASURED.len() - 1];
    MEASURED.get(usize::from(level)).copied().unwrap_or((highest + TOP_LEAD, first_move))
}
