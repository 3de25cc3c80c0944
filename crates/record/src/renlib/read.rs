//! Reads a RenLib tree as a record.

use std::io::Read;

use wuzi_rules::{Point, Rule};

use super::{File, Node};
use crate::builder::Builder;
use crate::fault::{Cause, Fault};
use crate::limits;
use crate::reading::{ReadOptions, Reading};
use crate::unstated_rule::RuleHint;

/// Whether a file is within the limits of one game.
pub fn fits_a_record(bytes: &[u8]) -> bool {
    let is_move = |node: &Node| !node.is_only_a_label;
    // The root is no move.
    let has_too_many = |file: File| file.filter(is_move).nth(limits::GAME_MOVES + 1).is_some();
    bytes.len() <= limits::GAME_BYTES && !File::new(bytes, &ReadOptions::default()).is_ok_and(has_too_many)
}

pub(crate) fn read(mut bytes: Vec<u8>, rest: impl Read, options: &ReadOptions) -> Result<Reading, Fault> {
    rest.take(limits::GAME_BYTES as u64).read_to_end(&mut bytes)?;
    if bytes.len() > limits::GAME_BYTES {
        return Err(Cause::GameTooLarge.into());
    }
    let mut file = File::new(&bytes, options)?;
    let mut builder = Builder::new(None, options)?;
    file.warning.take().into_iter().for_each(|cause| builder.warn(cause.into()));
    let mut branches = Vec::new();
    for (index, node) in file.enumerate() {
        let before = builder.place();
        if node.has_later_sibling {
            if branches.len() > limits::LINE_MOVES {
                return Err(Cause::LineTooLong.into());
            }
            branches.push((before, builder.depth()));
        }
        let spot = node.point.map_or(Ok(None), |Point { row, col }| {
            builder.spot(row.into(), col.into(), || format!("byte {}", 16 * row + col + 1))
        });
        if let Ok(Some(point)) = spot
            && !node.label.is_empty()
        {
            builder.label(point, node.label);
        }
        let is_root = index == 0 && node.point.is_none();
        if !is_root && !node.is_only_a_label {
            builder.play_next(spot)?;
        }
        builder.comment(&node.comment);
        if !node.has_child {
            let Some((place, depth)) = branches.pop() else { break };
            // A label among the moves is no line of its own, and does not end the main one.
            if depth != builder.depth() || !node.is_only_a_label {
                builder.branch_from(place);
            }
        }
    }
    Ok(builder.finish(RuleHint::Likely(Rule::Renju), None))
}
