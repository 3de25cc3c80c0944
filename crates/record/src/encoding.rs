//! Turns bytes into text: in the encoding that the user or the file names, or else in the one that chardetng detects.

use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{UTF_8, WINDOWS_1251, WINDOWS_1252};

use crate::fault::{Cause, quote};

/// A text encoding, parsed from a name such as `gbk`, `Shift_JIS` or `cp949`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(pub(crate) &'static encoding_rs::Encoding);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no encoding has that name: try utf-8, gbk, big5, shift_jis, euc-kr, windows-1251 or windows-1252")]
#[non_exhaustive]
pub struct UnknownEncoding;

impl FromStr for Encoding {
    type Err = UnknownEncoding;

    fn from_str(name: &str) -> Result<Encoding, UnknownEncoding> {
        let name = name.trim().to_ascii_lowercase();
        let number = ["windows", "cp", "ms"].iter().find_map(|prefix| name.strip_prefix(prefix)).unwrap_or(&name);
        let code_page = number.trim_start_matches(['-', '_', ' ']).parse().ok();
        let spellings = [name.clone(), name.replace(['_', ' '], "-"), name.replace(['_', ' ', '-'], "")];
        let labelled = spellings.iter().find_map(|it| encoding_rs::Encoding::for_label_no_replacement(it.as_bytes()));
        labelled.or_else(|| codepage::to_encoding_no_replacement(code_page?)).map(Encoding).ok_or(UnknownEncoding)
    }
}

impl fmt::Display for Encoding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0.name())
    }
}

/// The encoding that an SGF or XML file says it has.
pub(crate) fn declared(start: &[u8]) -> Option<Encoding> {
    [&b"CA["[..], b"encoding=\"", b"encoding='"].into_iter().find_map(|marker| {
        let at = start.windows(marker.len()).take(4096).position(|window| window.eq_ignore_ascii_case(marker))?;
        let name = start[at + marker.len()..].split(|byte| b"]\"'".contains(byte)).next()?;
        str::from_utf8(name).ok()?.parse().ok()
    })
}

/// The encoding of some of a file's bytes.
#[derive(Clone, Copy)]
pub(crate) struct Decoding {
    pub(crate) encoding: Encoding,
    pub(crate) is_detected: bool,
}

impl Decoding {
    pub(crate) fn known(encoding: Encoding) -> Decoding {
        Decoding { encoding, is_detected: false }
    }

    /// The declared encoding, or else UTF-8 if the bytes are that, or else the detector's.
    /// Without a `locale`, the system's is the detector's hint.
    pub(crate) fn of(bytes: &[u8], declared: Option<Encoding>, locale: Option<&str>) -> Decoding {
        if let Some(declared) = declared.filter(|&declared| is_credible(declared, bytes)) {
            return Decoding::known(declared);
        } else if is_utf8(bytes) {
            return Decoding::known(Encoding(UTF_8));
        }
        let locale = locale.map(str::to_owned).or_else(sys_locale::get_locale).unwrap_or_default();
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        // One bad byte makes the detector rule an encoding out, so it is shown one line, as a stream that may go on.
        let line = bytes.split(u8::is_ascii_control).max_by_key(|line| line.iter().filter(|it| !it.is_ascii()).count());
        detector.feed(line.unwrap_or_default(), false);
        let detected = detector.guess(region(&locale).as_deref().map(str::as_bytes), Utf8Detection::Deny);
        // Declared Latin-1 gives way only to another script.
        if declared == Some(Encoding(WINDOWS_1252)) && detected.is_single_byte() && detected != WINDOWS_1251 {
            return Decoding::known(Encoding(WINDOWS_1252));
        }
        Decoding { encoding: Encoding(detected), is_detected: true }
    }

    /// The text, and what the user should know about it.
    pub(crate) fn decode(self, bytes: &[u8]) -> (Cow<'_, str>, Option<Cause>) {
        let (text, is_damaged) = self.encoding.0.decode_without_bom_handling(bytes);
        let encoding = self.encoding.to_string();
        let mut words = text.split(|letter: char| letter.is_ascii() && !letter.is_ascii_alphabetic());
        let warning = if self.is_detected {
            words.find(|word| !word.is_ascii()).map(|word| Cause::EncodingGuessed { encoding, text: quote(word) })
        } else {
            is_damaged.then_some(Cause::TextDamaged { encoding })
        };
        (text, warning)
    }
}

/// Programs declare UTF-8 or Latin-1 without looking at the text, and editors save as UTF-8 under an old declaration.
fn is_credible(Encoding(declared): Encoding, bytes: &[u8]) -> bool {
    // A letter of GBK or its like is often a two-byte letter of UTF-8 by chance.
    let is_telling = |text: &str| declared.is_single_byte() || text.chars().any(|letter| letter.len_utf8() > 2);
    ![UTF_8, WINDOWS_1252].contains(&declared.output_encoding()) && !str::from_utf8(bytes).is_ok_and(is_telling)
}

/// A bad byte in ten is put down to damage.
fn is_utf8(bytes: &[u8]) -> bool {
    let bad: usize = bytes.utf8_chunks().map(|chunk| chunk.invalid().len()).sum();
    10 * bad <= bytes.iter().filter(|byte| !byte.is_ascii()).count()
}

/// The country's domain, as the detector wants it, from a tag such as `zh-Hant-TW`, `ko_KR` or `ja`.
fn region(locale: &str) -> Option<String> {
    let locale = locale.split(['.', '@']).next()?.to_ascii_lowercase();
    let parts: Vec<_> = locale.split(['-', '_']).collect();
    let is_country = |part: &&str| part.len() == 2 && part.bytes().all(|byte| byte.is_ascii_lowercase());
    let by_language = match parts[..] {
        ["zh", "hant", ..] => Some("tw"),
        ["zh", "hans", ..] | ["zh"] => Some("cn"),
        ["ja", ..] => Some("jp"),
        ["ko", ..] => Some("kr"),
        ["ru", ..] => Some("ru"),
        _ => None,
    };
    by_language.or_else(|| parts.into_iter().skip(1).find(is_country)).map(str::to_owned)
}
