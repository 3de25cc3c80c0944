//! Each pupil's results in a club. A pupil is known by the name that they gave.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::Serialize;
use ts_rs::TS;
use wuzi_room::Name;
use wuzi_room::protocol::Progress;
use wuzi_rules::Color;

#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "PupilStanding")]
pub struct Standing {
    /// Empty for all those who gave none.
    pub name: Name,
    /// These two are losses, draws and wins.
    pub against_people: [u32; 3],
    pub against_computer: [u32; 3],
    /// The highest level that they beat.
    pub best_level: Option<u8>,
}

/// The most points first, and then by name.
pub(super) fn standings<'a>(games: impl Iterator<Item = &'a Progress>) -> Vec<Standing> {
    let mut pupils: BTreeMap<&Name, Standing> = BTreeMap::new();
    for (game, color) in games.flat_map(|game| Color::BOTH.map(|color| (game, color))) {
        let (Some(name), None, Some(result)) =
            (&game.players[color.index()], game.computers[color.index()], game.result)
        else {
            continue;
        };
        let pupil = pupils.entry(name).or_insert_with(|| Standing { name: name.clone(), ..Standing::default() });
        let (level, has_won) = (game.computers[(!color).index()], result.winner == Some(color));
        let tally = if level.is_some() { &mut pupil.against_computer } else { &mut pupil.against_people };
        tally[result.winner.map_or(1, |_| 2 * usize::from(has_won))] += 1;
        pupil.best_level = pupil.best_level.max(level.filter(|_| has_won));
    }
    let half_points = |[_, draws, wins]: [u32; 3]| draws + 2 * wins;
    let mut all: Vec<Standing> = pupils.into_values().collect();
    all.sort_by_key(|pupil| Reverse(half_points(pupil.against_people) + half_points(pupil.against_computer)));
    all
}

#[cfg(test)]
mod tests {
    use wuzi_rules::{Outcome, Reason};

    use super::*;

    #[test]
    fn games_with_people_and_with_the_computer_are_counted_apart() {
        let game = |names: [&str; 2], computers, winner| Progress {
            players: names.map(|name| Some(Name::new(name))),
            computers,
            result: Some(Outcome { winner, reason: Reason::Five }),
            ..Progress::default()
        };
        let games = [
            game(["Ann", "Bo"], [None; 2], Some(Color::White)),
            game(["Bo", "Ann"], [None; 2], None),
            game(["", "Bo"], [Some(2), None], Some(Color::White)),
            game(["Bo", ""], [None, Some(5)], Some(Color::White)),
        ];
        let found = standings(games.iter());
        let rows: Vec<_> =
            found.iter().map(|it| (it.name.as_str(), it.against_people, it.against_computer, it.best_level)).collect();
        assert_eq!(rows, [("Bo", [0, 1, 1], [1, 0, 1], Some(2)), ("Ann", [1, 1, 0], [0; 3], None)]);
    }
}
