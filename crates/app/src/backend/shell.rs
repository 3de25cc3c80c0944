//! What only the program around the page can do: its dialogs, its window and its device.

use std::fs::File;
use std::path::PathBuf;

use serde::Deserialize;
use ts_rs::TS;
use wuzi_library::ImportSource;
use wuzi_problem::Problem;

use super::preferences::Theme;

/// Fills a file that the user chose.
pub type WriteFile<'a> = &'a mut dyn FnMut(File) -> Result<(), Problem>;

#[derive(Clone, Copy, Debug, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Buzz {
    Stone,
    Win,
    End,
    Refused,
    Notice,
}

/// All but `channel` may block. Those with a body do nothing on a system that lacks the feature.
pub trait Shell: Send + Sync {
    /// The way to send JSON to the listener that the page gave this id.
    fn channel(&self, id: &str) -> Result<Box<dyn Fn(String) + Send>, Problem>;

    /// Empty if the user closed the dialog.
    fn pick_files(&self) -> Result<Vec<ImportSource>, Problem>;

    /// Asks for a place, suggesting `name`, and has `write` fill it. False if the user closed the dialog.
    /// If `write` fails, a file that was there is left as it was.
    fn save_file(&self, name: &str, extension: &str, write: WriteFile<'_>) -> Result<bool, Problem>;

    /// Asks for an engine's program. `None` if the user closed the dialog.
    fn pick_program(&self) -> Result<Option<PathBuf>, Problem> {
        Ok(None)
    }

    /// Offers a file to other apps in the system's share sheet. It returns as the sheet opens.
    fn share_file(&self, _name: &str, _media_type: &str, _bytes: &[u8]) -> Result<(), Problem> {
        Ok(())
    }

    fn toggle_full_screen(&self) -> Result<(), Problem> {
        Ok(())
    }

    fn quit(&self) -> Result<(), Problem> {
        Ok(())
    }

    fn buzz(&self, _event: Buzz) -> Result<(), Problem> {
        Ok(())
    }

    fn keep_awake(&self, _on: bool) -> Result<(), Problem> {
        Ok(())
    }

    fn keep_serving(&self, _on: bool) -> Result<(), Problem> {
        Ok(())
    }

    fn may_use_network(&self, _ask: bool) -> Result<bool, Problem> {
        Ok(true)
    }

    fn hear_multicast(&self, _on: bool) -> Result<(), Problem> {
        Ok(())
    }

    fn paint_bars(&self, _color: &str) -> Result<(), Problem> {
        Ok(())
    }

    fn step_aside(&self) -> Result<(), Problem> {
        Ok(())
    }

    fn set_window_theme(&self, _theme: Theme) -> Result<(), Problem> {
        Ok(())
    }
}
