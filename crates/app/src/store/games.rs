//! The games played on this device, written on every move.

use rusqlite::{Connection, OptionalExtension};
use wuzi_record::{Format, Record};
use wuzi_room::Name;
use wuzi_room::wire::Players;
use wuzi_rules::{Color, Game};

use super::{Store, from_json, now, to_json};
use crate::Problem;

/// A game as it stands, and who plays it.
pub(crate) struct Scoresheet {
    pub(crate) game_id: String,
    pub(crate) game: Game,
    /// Black, then White.
    pub(crate) entrants: [Entrant; 2],
}

#[derive(Clone, Default)]
pub(crate) struct Entrant {
    pub(crate) name: Name,
    /// The computer's level.
    pub(crate) level: Option<u8>,
    /// Played by this device's user.
    pub(crate) is_own: bool,
}

impl Scoresheet {
    pub(crate) fn new(game_id: String, game: Game, players: &Players, own: &[Color]) -> Scoresheet {
        let entrants = Color::BOTH.map(|color| Entrant {
            name: players.of(color).map(|player| player.name.clone()).unwrap_or_default(),
            level: players.of(color).and_then(|player| player.computer).map(|computer| computer.level),
            is_own: own.contains(&color),
        });
        Scoresheet { game_id, game, entrants }
    }

    pub(crate) fn to_sgf(&self) -> String {
        let mut record = Record::from_game(&self.game);
        let name = |entrant: &Entrant| match entrant.level {
            Some(level) => Some(format!("Wuzi {level}")),
            None => Some(entrant.name.to_string()).filter(|name| !name.is_empty()),
        };
        [record.black, record.white] = self.entrants.each_ref().map(name);
        String::from_utf8_lossy(&wuzi_record::write(&record, Format::Sgf)).into_owned()
    }
}

pub(super) fn write(db: &Connection, sheet: &Scoresheet) -> rusqlite::Result<()> {
    if sheet.game.actions().is_empty() && sheet.game.outcome().is_none() {
        return db.execute("DELETE FROM games WHERE game_id = ?", [&sheet.game_id]).map(drop);
    }
    let [black, white] = &sheet.entrants;
    let own = Color::BOTH.into_iter().find(|color| sheet.entrants[color.index()].is_own);
    let level = own.and_then(|own| sheet.entrants[(!own).index()].level);
    let score = level
        .and(sheet.game.outcome())
        .map(|outcome| outcome.winner.map_or(1, |_| 2 * u8::from(outcome.winner == own)));
    let values = (&sheet.game_id, now(), black.name.as_str(), white.name.as_str(), level, score, to_json(&sheet.game)?);
    db.prepare_cached(
        "INSERT INTO games VALUES (?1, ?2, ?2, ?3, ?4, ?5, ?6, ?7)
         ON CONFLICT DO UPDATE SET updated = ?2, black = ?3, white = ?4, level = ?5, score = ?6, game = ?7",
    )?
    .execute(values)
    .map(drop)
}

impl Store {
    pub(crate) async fn game(&self, game_id: String) -> Result<Option<Game>, Problem> {
        let query = "SELECT game FROM games WHERE game_id = ?";
        self.read(move |db| db.query_row(query, [game_id], |row| from_json(row, 0)).optional()).await
    }

    /// The user's latest finished games against the computer, newest first: its level, and 2, 1 or 0 points.
    pub(crate) async fn latest_scores(&self, count: u8) -> Result<Vec<(u8, u8)>, Problem> {
        let query = "SELECT level, score FROM games WHERE score IS NOT NULL ORDER BY updated DESC LIMIT ?";
        self.read(move |db| db.prepare(query)?.query_map([count], |row| row.try_into())?.collect()).await
    }
}
