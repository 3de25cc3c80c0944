//! A stream of bytes in any encoding, as a window of text that slides along it.
//! Decoding comes before parsing, since the second byte of a GBK letter can be `]` or `\`.

use std::cell::Cell;
use std::io::{self, BufRead, Read};
use std::rc::Rc;

use encoding_rs::Decoder;

use crate::encoding::{self, Decoding, Encoding};
use crate::fault::{Cause, Fault};
use crate::limits;
use crate::reading::ReadOptions;

/// Most files fit in one chunk, and so are judged whole.
pub(crate) const CHUNK_BYTES: usize = 1 << 20;

pub(crate) struct Text<'a> {
    source: Box<dyn Read + 'a>,
    bytes_read: u64,
    /// Bytes that may end in the middle of a letter.
    undecoded: Vec<u8>,
    /// For an encoding that is known from the start.
    decoder: Option<Decoder>,
    declared: Option<Encoding>,
    locale: Option<String>,
    /// The detector's choice, which then holds for the rest of the file.
    detected: Option<Decoding>,
    warning: Rc<Cell<Option<Cause>>>,
    has_warned: bool,
    window: String,
    start: usize,
    is_exhausted: bool,
}

impl<'a> Text<'a> {
    /// `start` holds the bytes already taken from `source`.
    pub(crate) fn new(start: Vec<u8>, source: Box<dyn Read + 'a>, options: &ReadOptions) -> io::Result<Text<'a>> {
        let known = encoding_rs::Encoding::for_bom(&start).map(|(marked, _)| Encoding(marked)).or(options.encoding);
        let mut text = Text {
            source,
            bytes_read: start.len() as u64,
            decoder: known.map(|encoding| encoding.0.new_decoder_with_bom_removal()),
            locale: options.locale.clone(),
            warning: Rc::default(),
            has_warned: false,
            declared: encoding::declared(&start),
            undecoded: start,
            detected: None,
            window: String::new(),
            start: 0,
            is_exhausted: false,
        };
        text.widen()?;
        text.start = text.window.len() - text.window.trim_start_matches('\u{FEFF}').len();
        Ok(text)
    }

    /// Where the first doubt about the encoding is left, whenever it arises.
    pub(crate) fn warning(&self) -> Rc<Cell<Option<Cause>>> {
        self.warning.clone()
    }

    /// The text read and not yet consumed.
    pub(crate) fn window(&self) -> &str {
        &self.window[self.start..]
    }

    /// Whether the window reaches the end of the file.
    pub(crate) fn is_exhausted(&self) -> bool {
        self.is_exhausted
    }

    /// Reads more of one game into the window. After an error the text is at its end.
    pub(crate) fn widen_game(&mut self) -> Result<(), Fault> {
        let is_too_large = self.window().len() > limits::GAME_BYTES;
        let widened = if is_too_large { Err(Cause::GameTooLarge.into()) } else { self.widen().map_err(Fault::from) };
        if widened.is_err() {
            (self.start, self.is_exhausted) = (self.window.len(), true);
        }
        widened
    }

    /// The next line, whether it ends in CR, LF or both.
    pub(crate) fn line(&mut self) -> Result<Option<String>, Fault> {
        loop {
            let window = self.window();
            let length = match memchr::memchr2(b'\n', b'\r', window.as_bytes()) {
                Some(length) if length + 1 < window.len() || self.is_exhausted => length,
                None if self.is_exhausted && window.is_empty() => return Ok(None),
                None if self.is_exhausted => window.len(),
                _ => {
                    self.widen_game()?;
                    continue;
                }
            };
            let ending = if window[length..].starts_with("\r\n") { 2 } else { 1 };
            let (line, consumed) = (window[..length].to_owned(), window.len().min(length + ending));
            self.consume(consumed);
            return Ok(Some(line));
        }
    }

    /// Doubles the window at least, so that scanning it again and again stays linear.
    fn widen(&mut self) -> io::Result<()> {
        self.window.drain(..self.start);
        self.start = 0;
        let wanted = CHUNK_BYTES.max(self.window.len());
        let count = self.source.by_ref().take(wanted as u64).read_to_end(&mut self.undecoded)?;
        self.bytes_read += count as u64;
        if self.bytes_read > limits::FILE_BYTES {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        self.is_exhausted = count < wanted;
        self.decode();
        Ok(())
    }

    fn decode(&mut self) {
        let warning = if let Some(decoder) = &mut self.decoder {
            self.window.reserve(decoder.max_utf8_buffer_length(self.undecoded.len()).unwrap_or_default());
            let (.., is_damaged) = decoder.decode_to_string(&self.undecoded, &mut self.window, self.is_exhausted);
            self.undecoded.clear();
            is_damaged.then(|| Cause::TextDamaged { encoding: decoder.encoding().name().to_owned() })
        } else {
            // No encoding uses a byte below `0` inside a letter, so it is safe to stop after one.
            let safe_end = self.undecoded.iter().rposition(|&byte| byte < b'0').filter(|_| !self.is_exhausted);
            let bytes: Vec<u8> = self.undecoded.drain(..safe_end.map_or(self.undecoded.len(), |at| at + 1)).collect();
            let decoding = self.detected.unwrap_or_else(|| Decoding::of(&bytes, self.declared, self.locale.as_deref()));
            self.detected = decoding.is_detected.then_some(decoding);
            let (text, warning) = decoding.decode(&bytes);
            self.window.push_str(&text);
            warning
        };
        if !self.has_warned && warning.is_some() {
            self.warning.set(warning);
            self.has_warned = true;
        }
    }
}

impl Read for Text<'_> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        let count = self.fill_buf()?.read(out)?;
        self.consume(count);
        Ok(count)
    }
}

impl BufRead for Text<'_> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        while self.start == self.window.len() && !self.is_exhausted {
            self.widen()?;
        }
        Ok(&self.window.as_bytes()[self.start..])
    }

    fn consume(&mut self, count: usize) {
        self.start += count;
    }
}

/// Turns the full-width letters, digits and signs of Chinese and Japanese keyboards into ASCII.
pub(crate) fn narrow(text: &str) -> String {
    let narrow = |letter: char| match letter {
        '\u{FF01}'..='\u{FF5E}' => char::from_u32(u32::from(letter) - 0xFEE0).unwrap_or(letter),
        '。' => '.',
        '、' => ',',
        '–' | '—' | '−' => '-',
        '\u{FEFF}' | '\u{200B}' | '\u{1A}' => ' ',
        _ if letter.is_whitespace() => ' ',
        _ => letter,
    };
    text.chars().map(narrow).collect()
}

/// The whole numbers of a line such as `8,8,120`, whatever separates them; `None` if it holds anything else.
pub(crate) fn numbers(line: &str) -> Option<Vec<i64>> {
    let line = narrow(line);
    line.split([',', ';', ' ', '|']).filter(|field| !field.is_empty()).map(|field| field.parse().ok()).collect()
}
