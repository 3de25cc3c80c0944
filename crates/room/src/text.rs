//! Text that people type. It is cleaned as it is read, from whichever side it comes.

use std::fmt;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::limits::{CHAT_CHARS, NAME_CHARS};

/// A player's or a room's name. It may be empty; the UI then shows a word in the reader's language.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(from = "String")]
pub struct Name(String);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(from = "String")]
pub struct ChatText(String);

impl Name {
    pub fn new(text: &str) -> Name {
        Name(clean(text, NAME_CHARS))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl From<String> for Name {
    fn from(text: String) -> Name {
        Name::new(&text)
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

impl ChatText {
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl From<String> for ChatText {
    fn from(text: String) -> ChatText {
        ChatText(clean(&text, CHAT_CHARS))
    }
}

fn clean(text: &str, most: usize) -> String {
    let shown = text.chars().filter(|&c| !c.is_control() && !moves_other_text(c));
    let kept: String = shown.skip_while(|c| c.is_whitespace()).take(most).collect();
    kept.trim_end().to_owned()
}

/// Direction marks, overrides and line separators could make one person's words pass for another's.
fn moves_other_text(c: char) -> bool {
    matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}
