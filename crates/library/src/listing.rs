//! Pages of games, newest first. A page starts from the last one's end, so its cost does not grow with the library.

use std::cmp::Reverse;

use serde::Serialize;
use ts_rs::TS;
use wuzi_problem::Problem;
use wuzi_store::from_json;

use crate::live::LiveGame;
use crate::{GameCard, Library, LibraryQuery, terms};

pub(crate) const PAGE_GAMES: usize = 30;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct LibraryPage {
    pub games: Vec<GameCard>,
    /// Where the next page starts, if there is one.
    #[ts(type = "number | null")]
    pub next: Option<i64>,
}

/// How the user has done against one level of the computer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct LevelRecord {
    pub level: u8,
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

impl Library {
    /// `from` is an earlier page's `next`.
    pub async fn page(&self, query: &LibraryQuery, from: Option<i64>) -> Result<LibraryPage, Problem> {
        let terms = terms::of_query(query);
        let sql = match terms {
            None => "SELECT number, card FROM games WHERE number <= ?1 AND ?2 IS NULL ORDER BY number DESC LIMIT ?3",
            Some(_) => {
                "SELECT number, card FROM game_terms JOIN games ON number = game_terms.rowid
                 WHERE game_terms.rowid <= ?1 AND game_terms MATCH ?2 ORDER BY game_terms.rowid DESC LIMIT ?3"
            }
        };
        let (query, from) = (query.clone(), from.unwrap_or(i64::MAX));
        let read = move |db: &rusqlite::Connection, live: Vec<LiveGame>| {
            let values = (from, &terms, (PAGE_GAMES + 1 + live.len()) as i64);
            let mut select = db.prepare_cached(sql)?;
            let stored = select.query_map(values, |row| Ok((row.get(0)?, from_json(row, 1)?)))?;
            Ok(with_live_games(stored.collect::<Result<_, _>>()?, live, &query, from))
        };
        let found = self.read(read).await?;
        let next = found.get(PAGE_GAMES).map(|&(number, _)| number);
        Ok(LibraryPage { games: found.into_iter().take(PAGE_GAMES).map(|(_, card)| card).collect(), next })
    }

    /// Each level against which the user has finished a game, the weakest first.
    pub async fn level_records(&self) -> Result<Vec<LevelRecord>, Problem> {
        let query = "SELECT level, sum(score = 2), sum(score = 1), sum(score = 0) FROM games
                     WHERE score IS NOT NULL GROUP BY level ORDER BY level";
        let read = |row: &rusqlite::Row<'_>| {
            Ok(LevelRecord { level: row.get(0)?, wins: row.get(1)?, draws: row.get(2)?, losses: row.get(3)? })
        };
        self.read(move |db, _| db.prepare(query)?.query_map([], read)?.collect()).await
    }

    /// The user's latest finished games against the computer, newest first: its level, and 2, 1 or 0 points.
    pub async fn latest_scores(&self, count: u8) -> Result<Vec<(u8, u8)>, Problem> {
        let query = "SELECT level, score FROM games WHERE score IS NOT NULL ORDER BY updated DESC LIMIT ?";
        self.read(move |db, _| db.prepare(query)?.query_map([count], |row| row.try_into())?.collect()).await
    }
}

/// Puts each live game in the place of its old copy, or else above all the others.
fn with_live_games(
    mut found: Vec<(i64, GameCard)>,
    live: Vec<LiveGame>,
    query: &LibraryQuery,
    from: i64,
) -> Vec<(i64, GameCard)> {
    for (live, newer_games) in live.into_iter().rev().zip(0..) {
        found.retain(|(_, card)| card.game_id != live.game_id);
        let number = live.number.unwrap_or(i64::MAX - newer_games);
        if let Some(game) = live.game.filter(|game| number <= from && terms::matches(&game.terms, query)) {
            found.push((number, game.card));
        }
    }
    found.sort_by_key(|&(number, _)| Reverse(number));
    found
}
