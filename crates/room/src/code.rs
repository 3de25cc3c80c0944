//! The short code that names a room, and the secret token that proves a seat.

use std::fmt;

use rand::{CryptoRng, Rng};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// No 0, O, 1 or I, which look alike.
const ALPHABET: &[u8] = b"23456789ABCDEFGHJKLMNPQRSTUVWXYZ";
const CODE_LENGTH: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
#[serde(try_from = "String")]
pub struct RoomCode(String);

impl RoomCode {
    pub fn random(rng: &mut impl Rng) -> RoomCode {
        RoomCode((0..CODE_LENGTH).map(|_| char::from(ALPHABET[rng.random_range(0..ALPHABET.len())])).collect())
    }

    /// Accepts either case, and spaces around the code.
    pub fn parse(text: &str) -> Option<RoomCode> {
        let code = text.trim().to_ascii_uppercase();
        (code.len() == CODE_LENGTH && code.bytes().all(|byte| ALPHABET.contains(&byte))).then_some(RoomCode(code))
    }
}

impl TryFrom<String> for RoomCode {
    type Error = &'static str;

    fn try_from(text: String) -> Result<RoomCode, Self::Error> {
        RoomCode::parse(&text).ok_or("not a room code")
    }
}

impl fmt::Display for RoomCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

/// 128 random bits. It prints as nothing, so that no log can hold it.
#[derive(Clone, Eq, Serialize, Deserialize, TS)]
pub struct Token(String);

impl Token {
    pub fn random(rng: &mut impl CryptoRng) -> Token {
        Token(format!("{:032x}", rng.random::<u128>()))
    }
}

impl PartialEq for Token {
    /// Looks at every byte, so that the time taken tells a guesser nothing.
    fn eq(&self, other: &Token) -> bool {
        let difference = self.0.bytes().zip(other.0.bytes()).fold(0, |difference, (a, b)| difference | (a ^ b));
        self.0.len() == other.0.len() && difference == 0
    }
}

impl fmt::Debug for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Token(…)")
    }
}
