//! A library game, and its stored form: SGF whose own properties say which game it is and who played it here.
//! The file that holds the whole library is those same texts, so nothing can be left out of it.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use wuzi_record::Record;
use wuzi_record::files::{self, Cause, Fault, ReadOptions};
use wuzi_rules::Color;

const ID: &str = "WZID";
const STARTED: &str = "WZT";
/// Black's, then White's: `own`, or the computer's level.
const SIDES: [&str; 2] = ["WZB", "WZW"];
const OWN: &str = "own";
const LONGEST_ID: usize = 64;

#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub game_id: String,
    pub record: Record,
    /// Black, then White.
    pub sides: [Side; 2],
    /// When the game began, in milliseconds since 1970; `None` unless it was played in Wuzi.
    pub started: Option<i64>,
}

/// Who held a colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Side {
    #[default]
    Other,
    /// This device's user.
    Own,
    Computer {
        level: u8,
    },
}

impl Entry {
    /// Takes the library's properties out of a record. Without them, the id is empty.
    pub(crate) fn from_record(mut record: Record) -> Entry {
        let mut take = |name: &str| record.details.remove(name);
        let is_id = |id: &String| id.len() <= LONGEST_ID && id.bytes().all(|byte| byte.is_ascii_graphic());
        let game_id = take(ID).filter(is_id).unwrap_or_default();
        let started = take(STARTED).and_then(|text| text.parse().ok());
        let sides = SIDES.map(|name| match take(name) {
            Some(text) if text == OWN => Side::Own,
            text => text.and_then(|text| text.parse().ok()).map_or(Side::Other, |level| Side::Computer { level }),
        });
        Entry { game_id, record, sides, started }
    }

    /// The stored form, from the record's plain SGF.
    pub(crate) fn mark(&self, plain_sgf: &str) -> String {
        let sides = SIDES.into_iter().zip(self.sides).map(|(name, side)| match side {
            Side::Other => (name, None),
            Side::Own => (name, Some(OWN.to_owned())),
            Side::Computer { level } => (name, Some(level.to_string())),
        });
        let id = self.game_id.replace('\\', "\\\\").replace(']', "\\]");
        let marks = [(ID, Some(id)), (STARTED, self.started.map(|time| time.to_string()))].into_iter().chain(sides);
        let marks: String = marks.filter_map(|(name, value)| Some(format!("{name}[{}]", value?))).collect();
        plain_sgf.replacen("SZ[", &(marks + "SZ["), 1)
    }

    /// Takes another copy of the record. A game played in Wuzi keeps its own moves, players and result, since it may
    /// have gone on since the copy was made.
    pub(crate) fn replace_notes(&mut self, copy: Record) {
        let stored = std::mem::replace(&mut self.record, copy);
        if self.started.is_some()
            && let Ok(game) = stored.to_game()
        {
            self.record.follow(&game);
            self.record.black = stored.black;
            self.record.white = stored.white;
        }
    }

    /// Whether it was kept from an analysis board. Of the games not played here, only those have such an id.
    #[doc(hidden)]
    pub fn is_analysis_board(&self) -> bool {
        self.started.is_none() && self.game_id.len() == 16 && self.game_id.bytes().all(|byte| byte.is_ascii_hexdigit())
    }

    /// The computer's level, if this device's user played it.
    pub(crate) fn level(&self) -> Option<u8> {
        match self.sides {
            [Side::Own, Side::Computer { level }] | [Side::Computer { level }, Side::Own] => Some(level),
            _ => None,
        }
    }

    /// The user's 2, 1 or 0 points against the computer. A game from a set-up position counts for nothing.
    pub(crate) fn score(&self, winner: Option<Color>) -> Option<u8> {
        let points = winner.map_or(1, |winner| 2 * u8::from(self.sides[winner.index()] == Side::Own));
        (self.level().is_some() && self.record.setup.is_none()).then_some(points)
    }
}

pub(crate) fn parse(sgf: &[u8]) -> Result<Entry, Fault> {
    let reading = files::read(sgf, &ReadOptions::default()).next().ok_or(Cause::NoGame)??;
    Ok(Entry::from_record(reading.record))
}

/// Equal for records that differ at most in their titles. It is 128-bit FNV-1a, which never changes.
pub(crate) fn fingerprint(record: &mut Record, its_plain_sgf: &str) -> String {
    const BASIS: u128 = 0x6C62_272E_07BB_0142_62B8_2175_6295_C58D;
    const PRIME: u128 = 0x0000_0000_0100_0000_0000_0000_0000_013B;
    let title = record.title.take();
    let untitled = title.is_some().then(|| record.to_sgf());
    record.title = title;
    let sgf = untitled.as_deref().unwrap_or(its_plain_sgf);
    format!("{:032x}", sgf.bytes().fold(BASIS, |hash, byte| (hash ^ u128::from(byte)).wrapping_mul(PRIME)))
}
