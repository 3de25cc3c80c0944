//! Splits SGF text into brackets, nodes and property values, passing over whatever else stands between them.

use std::borrow::Cow;

pub(super) enum Token<'a> {
    Open,
    Close,
    Node,
    /// One value of a property, still escaped.
    Value {
        name: Cow<'a, str>,
        raw: &'a str,
    },
}

pub(super) struct Tokens<'a> {
    pub(super) rest: &'a str,
    name: Cow<'a, str>,
}

impl<'a> Tokens<'a> {
    pub(super) fn new(text: &'a str) -> Tokens<'a> {
        Tokens { rest: text, name: Cow::Borrowed("") }
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        loop {
            let word = word_length(self.rest);
            if word > 0 {
                self.name = property_name(&self.rest[..word]);
                self.rest = &self.rest[word..];
            }
            let mut letters = self.rest.chars();
            let sign = letters.next()?;
            self.rest = letters.as_str();
            let token = match sign {
                '(' => Token::Open,
                ')' => Token::Close,
                ';' => Token::Node,
                '[' => {
                    let (raw, rest) = split_value(std::mem::take(&mut self.rest))?;
                    self.rest = rest;
                    return Some(Token::Value { name: self.name.clone(), raw });
                }
                // A terminal's colour code opens a bracket that it never closes.
                '\u{1B}' => {
                    self.rest = self.rest.trim_start_matches(|sign| matches!(sign, '[' | ';' | '0'..='9'));
                    self.rest = self.rest.strip_prefix('m').unwrap_or(self.rest);
                    continue;
                }
                _ => continue,
            };
            self.name = Cow::Borrowed("");
            return Some(token);
        }
    }
}

/// Whether the text opens with a game's first bracket and node.
pub(crate) fn starts_game(text: &str) -> bool {
    let inside = text.strip_prefix('(').map(str::trim_start);
    inside.is_some_and(|inside| inside.starts_with(';') || starts_property(inside))
}

fn starts_property(text: &str) -> bool {
    let word = word_length(text);
    word > 0 && text[word..].trim_start().starts_with('[')
}

fn word_length(text: &str) -> usize {
    text.bytes().take_while(u8::is_ascii_alphanumeric).count()
}

/// Old files spell names out, as in `AddBlack`, where only the capitals count. A name with none is taken as typed.
fn property_name(word: &str) -> Cow<'_, str> {
    const LONGEST: usize = 32;
    let word = &word[..word.len().min(LONGEST)];
    if !word.bytes().any(|byte| byte.is_ascii_lowercase()) {
        Cow::Borrowed(word)
    } else if word.len() <= 3 || !word.bytes().any(|byte| byte.is_ascii_uppercase()) {
        word.to_ascii_uppercase().into()
    } else {
        word.chars().filter(char::is_ascii_uppercase).collect()
    }
}

/// Splits after a value's closing bracket. People leave inner pairs unescaped, as in `PB[A[3d]]`,
/// so a bracket that closes such a pair ends the value only if SGF goes on after it.
fn split_value(text: &str) -> Option<(&str, &str)> {
    let (mut inner_pairs, mut bytes) = (0_usize, text.bytes().enumerate());
    while let Some((at, byte)) = bytes.next() {
        match byte {
            b'\\' => drop(bytes.next()),
            b'[' => inner_pairs += 1,
            b']' if inner_pairs == 0 || goes_on(&text[at + 1..]) => return Some((&text[..at], &text[at + 1..])),
            b']' => inner_pairs -= 1,
            _ => {}
        }
    }
    None
}

fn goes_on(text: &str) -> bool {
    let text = text.trim_start();
    let is_a_name = text.starts_with(|letter: char| letter.is_ascii_uppercase()) && starts_property(text);
    text.is_empty() || text.starts_with([';', ')', '[']) || starts_game(text) || is_a_name
}

/// A value's text, with its escapes and soft line breaks removed.
pub(super) fn unescape(raw: &str) -> String {
    let raw = raw.replace("\r\n", "\n");
    let (mut text, mut letters) = (String::with_capacity(raw.len()), raw.chars());
    while let Some(letter) = letters.next() {
        text.extend(if letter == '\\' { letters.next().filter(|next| !"\r\n".contains(*next)) } else { Some(letter) });
    }
    text
}
