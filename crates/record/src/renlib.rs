//! RenLib's `.lib`: a 15×15 opening tree, two bytes a node in preorder, each followed by its texts.

use std::io::Read;

use encoding_rs::{Encoding, UTF_8};
use wuzi_rules::Rule;

use crate::builder::Builder;
use crate::record::one_line;
use crate::unstated_rule::RuleHint;
use crate::{Cause, Fault, ReadOptions, Reading, encoding, limits};

pub(crate) const SIGNATURE: &[u8] = b"\xFFRenLib\xFF";
const HEADER_BYTES: usize = 20;

const HAS_LATER_SIBLING: u8 = 0x80;
const HAS_NO_CHILD: u8 = 0x40;
const HAS_OLD_COMMENT: u8 = 0x20;
const HAS_COMMENT: u8 = 0x08;
const IS_ONLY_A_LABEL: u8 = 0x02;
const HAS_EXTENSION: u8 = 0x01;
/// In the second extension byte.
const HAS_LABEL: u8 = 0x01;
/// Stands between a comment's heading and its body.
const HEADING_END: char = '\u{8}';

struct Node<'a> {
    point: u8,
    flags: u8,
    comment: &'a [u8],
    label: &'a [u8],
}

pub(crate) fn read(mut bytes: Vec<u8>, rest: impl Read, options: &ReadOptions) -> Result<Reading, Fault> {
    rest.take(limits::GAME_BYTES as u64).read_to_end(&mut bytes)?;
    if bytes.len() > limits::GAME_BYTES {
        return Err(Cause::GameTooLarge.into());
    }
    let body = bytes.get(HEADER_BYTES..).ok_or(Cause::Truncated)?;
    let encoding = code_page(body);
    let decode = |text| encoding.decode_without_bom_handling(text).0;
    let mut builder = Builder::new(None, options)?;
    let mut branches = Vec::new();
    for (index, node) in nodes(body).enumerate() {
        let before = builder.place();
        if node.flags & HAS_LATER_SIBLING != 0 {
            if branches.len() > limits::LINE_MOVES {
                return Err(Cause::LineTooLong.into());
            }
            branches.push((before, builder.depth()));
        }
        let spot = match i64::from(node.point) - 1 {
            -1 => Ok(None),
            at => builder.spot(at / 16, at % 16, || format!("byte {}", node.point)),
        };
        if let (Ok(Some(point)), Some(label)) = (&spot, one_line(&decode(node.label))) {
            builder.label(*point, label);
        }
        let is_root = index == 0 && node.point == 0;
        if !is_root && node.flags & IS_ONLY_A_LABEL == 0 {
            builder.play_next(spot)?;
        }
        builder.comment(decode(node.comment).replace(HEADING_END, "\n").trim());
        if node.flags & HAS_NO_CHILD != 0 {
            let Some((place, depth)) = branches.pop() else { break };
            // A label among the moves is no line of its own, and does not end the main one.
            if depth != builder.depth() || node.flags & IS_ONLY_A_LABEL == 0 {
                builder.branch_from(place);
            }
        }
    }
    Ok(builder.finish(RuleHint::Likely(Rule::Renju), None))
}

/// The file names no code page, so it is detected once from all its texts together.
fn code_page(body: &[u8]) -> &'static Encoding {
    let texts = nodes(body).flat_map(|node| [node.comment, node.label]).filter(|text| !text.is_ascii());
    let sample = texts.take(10_000).collect::<Vec<_>>().join(&b' ');
    if encoding::is_utf8(&sample) { UTF_8 } else { encoding::legacy(&sample, None) }
}

/// Stops quietly at a stray byte: real files end so.
fn nodes(mut rest: &[u8]) -> impl Iterator<Item = Node<'_>> {
    std::iter::from_fn(move || {
        let &[point, flags] = rest.split_off(..2)? else { return None };
        let extension = if flags & HAS_EXTENSION != 0 { rest.split_off(..2)?[1] } else { 0 };
        let comment = if flags & (HAS_COMMENT | HAS_OLD_COMMENT) != 0 { padded_text(&mut rest) } else { &[] };
        let label = if extension & HAS_LABEL != 0 { padded_text(&mut rest) } else { &[] };
        Some(Node { point, flags, comment, label })
    })
}

/// Takes a text that ends at a zero and is padded to an even length.
fn padded_text<'a>(rest: &mut &'a [u8]) -> &'a [u8] {
    let length = rest.iter().position(|&byte| byte == 0).unwrap_or(rest.len());
    let text = &rest[..length];
    *rest = rest.get((length + 1).next_multiple_of(2)..).unwrap_or_default();
    text
}
