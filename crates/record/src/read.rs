//! Recognises a file's format and streams its games.

use std::io::Read;
use std::iter;

use wuzi_rules::{Rule, Size};

use crate::text::{CHUNK_BYTES, Text};
use crate::{Cause, Fault, Record, move_list, pos, psq, renlib, rif, sav, sgf};

#[derive(Clone, Debug, Default)]
pub struct ReadOptions {
    /// The file's name. Only `.pos` and `.sav` need it: they have no signature.
    pub name: Option<String>,
    /// Overrides the file's rule.
    pub rule: Option<Rule>,
    /// Overrides the file's board size.
    pub size: Option<Size>,
}

/// One game of a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    pub record: Record,
    /// The file stated no rule, so the record has one under which its moves make sense.
    pub rule_is_assumed: bool,
    /// What was passed over, such as a variation with an impossible move.
    pub warnings: Vec<Fault>,
}

type Games<'a> = Box<dyn Iterator<Item = Result<Reading, Fault>> + 'a>;

/// Reads a file's games one at a time, in bounded memory. A bad game is an error, and the games after it still come.
/// There is always at least one item.
pub fn read<'a, R: Read + 'a>(
    source: R,
    options: &ReadOptions,
) -> impl Iterator<Item = Result<Reading, Fault>> + use<'a, R> {
    let mut games = open(Box::new(source), options.clone()).unwrap_or_else(|fault| Box::new(iter::once(Err(fault))));
    let first = games.next().unwrap_or_else(|| Err(Cause::NoGame.into()));
    iter::once(first).chain(games).zip(1..).map(|(game, number)| {
        let placed = |fault: Fault| match fault.cause {
            Cause::NoGame | Cause::UnknownFormat | Cause::FileTooLarge | Cause::Unreadable { .. } => fault,
            _ => Fault { game: Some(number), ..fault },
        };
        let reading = game.map_err(placed)?;
        Ok(Reading { warnings: reading.warnings.into_iter().map(placed).collect(), ..reading })
    })
}

fn open<'a>(mut source: Box<dyn Read + 'a>, options: ReadOptions) -> Result<Games<'a>, Fault> {
    let only = |game| Ok(Box::new(iter::once(game)) as Games);
    let name = options.name.as_deref().unwrap_or_default().to_lowercase();
    let mut start = Vec::new();
    source.by_ref().take(CHUNK_BYTES as u64).read_to_end(&mut start)?;
    if start.starts_with(renlib::SIGNATURE) {
        return only(renlib::read(start, source, &options));
    }
    let may_be_pos = name.ends_with(".pos").then(|| pos::read(&start, &options));
    if let Some(Ok(reading)) = may_be_pos {
        return only(Ok(reading));
    }
    let mut text = Text::new(start, source)?;
    match (signature(text.window()), may_be_pos) {
        (Some(Signature::Sgf), _) => Ok(Box::new(sgf::games(text, options))),
        (Some(Signature::Rif), _) => Ok(Box::new(rif::games(text, options))),
        (Some(Signature::Psq), _) => Ok(Box::new(psq::games(text, options))),
        (None, Some(damaged_pos)) => only(damaged_pos),
        (None, None) if name.ends_with(".sav") => only(sav::read(&mut text, &options)),
        (None, None) if is_binary(text.window()) => Err(Cause::UnknownFormat.into()),
        (Some(Signature::Tags) | None, _) => Ok(Box::new(move_list::games(text, options))),
    }
}

enum Signature {
    Sgf,
    Rif,
    Psq,
    /// A move list under PGN tags.
    Tags,
}

/// The first line that tells decides, since a title may stand above it and a comment below may say anything.
fn signature(text: &str) -> Option<Signature> {
    let mut rest = text;
    for line in text.split_inclusive(['\n', '\r']).take(200) {
        if move_list::tag(line).is_some() {
            return Some(Signature::Tags);
        } else if psq::header_size(line).is_some() {
            return Some(Signature::Psq);
        } else if rif::starts_file(line) {
            return Some(Signature::Rif);
        } else if line.match_indices('(').any(|(at, _)| sgf::starts_game(&rest[at..])) {
            return Some(Signature::Sgf);
        }
        rest = &rest[line.len()..];
    }
    None
}

fn is_binary(text: &str) -> bool {
    text.trim_end_matches('\0').chars().take(4096).any(|letter| letter < '\t')
}
