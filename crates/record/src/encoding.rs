//! Decides what encoding some bytes are in. Files lie about it both ways, so the bytes outrank the label.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, GB18030, GBK, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1251, WINDOWS_1252};

/// With fewer bytes outside ASCII than this, the detector is mostly guessing.
const ENOUGH_TO_DETECT: usize = 48;
/// How many bytes the detector is shown.
const SAMPLE_BYTES: usize = 64 << 10;

/// UTF-16, known by its byte order mark or by the zeros in its first letters.
pub(crate) fn utf16(start: &[u8]) -> Option<&'static Encoding> {
    let zeros = |offset| start.iter().take(64).skip(offset).step_by(2).filter(|&&byte| byte == 0).count();
    let most = start.len().min(64) / 4;
    match start {
        [0xFF, 0xFE, ..] => Some(UTF_16LE),
        [0xFE, 0xFF, ..] => Some(UTF_16BE),
        _ if zeros(1) > most && zeros(0) <= most / 4 => Some(UTF_16LE),
        _ if zeros(0) > most && zeros(1) <= most / 4 => Some(UTF_16BE),
        _ => None,
    }
}

/// Whether the bytes are UTF-8, perhaps with a little damage.
pub(crate) fn is_utf8(bytes: &[u8]) -> bool {
    if str::from_utf8(bytes).is_ok() {
        return true;
    }
    // Other encodings often make two-byte sequences by chance, and seldom longer ones.
    let weight = |letter: char| [0, 0, 1, 2, 2][letter.len_utf8()];
    let (sound, damaged) = bytes.utf8_chunks().fold((0, 0), |(sound, damaged), chunk| {
        (sound + chunk.valid().chars().map(weight).sum::<usize>(), damaged + usize::from(!chunk.invalid().is_empty()))
    });
    sound >= 4 * damaged
}

/// The encoding that an SGF or XML file says it has.
pub(crate) fn declared(start: &[u8]) -> Option<&'static Encoding> {
    [&b"CA["[..], b"encoding=\"", b"encoding='"].into_iter().find_map(|marker| {
        let at = start.windows(marker.len()).take(4096).position(|window| window == marker)?;
        Encoding::for_label_no_replacement(start[at + marker.len()..].split(|byte| b"]\"'".contains(byte)).next()?)
    })
}

/// The encoding of bytes that are not UTF-8.
pub(crate) fn legacy(bytes: &[u8], declared: Option<&'static Encoding>) -> &'static Encoding {
    let fits = |encoding: &'static Encoding| encoding.decode_without_bom_handling_and_without_replacement(bytes);
    // Latin-1 is SGF's default, which programs declare without looking.
    let is_telling = |encoding: &&Encoding| ![UTF_8, UTF_16LE, UTF_16BE, WINDOWS_1252].contains(encoding);
    if let Some(declared) = declared.filter(is_telling).filter(|&encoding| fits(encoding).is_some()) {
        return declared;
    }
    let first = bytes.iter().position(|byte| !byte.is_ascii()).unwrap_or(0).saturating_sub(16);
    let sample = &bytes[first..bytes.len().min(first + SAMPLE_BYTES)];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, first + sample.len() == bytes.len());
    let detected = detector.guess(None, Utf8Detection::Deny);
    let is_short = sample.iter().filter(|byte| !byte.is_ascii()).count() < ENOUGH_TO_DETECT;
    let reads_well = || fits(detected).is_some_and(|text| is_plain_writing(&text, detected));
    if detected == GBK || (is_short && fits(GB18030).is_some() && !reads_well()) { GB18030 } else { detected }
}

/// Whether a few decoded words look like Japanese, Russian or a language in Latin letters.
fn is_plain_writing(text: &str, encoding: &'static Encoding) -> bool {
    if !encoding.is_single_byte() {
        return text.chars().any(|letter| ('\u{3041}'..='\u{30FF}').contains(&letter));
    }
    let words = text.split(|letter: char| letter.is_ascii() && !letter.is_ascii_alphabetic());
    words.filter(|word| !word.is_ascii()).all(|word| {
        if encoding == WINDOWS_1251 {
            word.chars().count() > 2 && word.chars().skip(1).all(|letter| matches!(letter, 'а'..='я' | 'ё'))
        } else {
            2 * word.chars().filter(char::is_ascii).count() >= word.chars().count()
        }
    })
}
