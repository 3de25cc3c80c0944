//! What a person has chosen, remembered between launches.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use wuzi_play::{NewGame, Training};
use wuzi_room::Name;
use wuzi_study::AnalysisOptions;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase", default)]
pub struct Preferences {
    pub nickname: Name,
    /// `system`, or a key of `LANGUAGES` in the UI, which alone knows what languages there are.
    pub language: String,
    pub theme: Theme,
    pub sound: bool,
    pub haptics: bool,
    pub animation: bool,
    /// Mark the opponent's threes and fours.
    pub warnings: bool,
    pub move_numbers: bool,
    /// A first tap aims and a second places.
    pub confirm_touch: bool,
    /// Two players on one screen sit on opposite sides of it.
    pub face_to_face: bool,
    pub last_game: NewGame,
    pub analysis: AnalysisOptions,
    /// Of the last game against the computer.
    pub training: Training,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Theme {
    System,
    Light,
    Dark,
}

impl Default for Preferences {
    fn default() -> Preferences {
        Preferences {
            nickname: Name::default(),
            language: "system".to_owned(),
            theme: Theme::System,
            sound: true,
            haptics: true,
            animation: true,
            warnings: false,
            move_numbers: false,
            confirm_touch: true,
            face_to_face: false,
            last_game: NewGame::default(),
            analysis: AnalysisOptions::default(),
            training: Training::default(),
        }
    }
}
