//! The INPUT that most commands take: a file, standard input, or moves typed as one argument.

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, Cursor, Read};
use std::path::Path;

use anyhow::{Context, bail};
use wuzi_record::files::{self, Cause, Encoding, Fault, ReadOptions, Reading};
use wuzi_record::limits;
use wuzi_rules::{Rule, Size};

use crate::output::tell;

#[derive(clap::Args)]
pub(crate) struct Input {
    /// A game file, - for standard input, or a move list such as "h8 i9 j10"
    #[arg(value_hint = clap::ValueHint::FilePath)]
    input: OsString,
    #[command(flatten)]
    overrides: Overrides,
}

#[derive(Clone, Copy, clap::Args)]
pub(crate) struct Overrides {
    /// Judge by this rule, whatever the input says: freestyle, standard, renju or caro
    #[arg(long)]
    rule: Option<Rule>,
    /// Use a board of N×N, from 9 to 22, whatever the input says
    #[arg(long, value_name = "N", value_parser = parse_size)]
    size: Option<Size>,
    /// Read the text as this encoding, such as gbk, big5, shift_jis, euc-kr or windows-1251
    #[arg(long, value_name = "NAME")]
    encoding: Option<Encoding>,
}

/// An opened input.
pub(crate) struct Source {
    pub(crate) bytes: Box<dyn Read>,
    pub(crate) options: ReadOptions,
    /// Known for a file.
    pub(crate) length: Option<u64>,
}

impl Input {
    pub(crate) fn new(input: OsString, overrides: Overrides) -> Input {
        Input { input, overrides }
    }

    /// Hands over each game. A bad one is reported and passed over, and fails the command at the end.
    pub(crate) fn for_each(&self, mut visit: impl FnMut(Reading) -> anyhow::Result<()>) -> anyhow::Result<()> {
        let Source { bytes, options, .. } = Source::open(&self.input, self.overrides)?;
        let mut last_fault = None;
        for game in files::read(bytes, &options) {
            match game {
                Ok(reading) => {
                    reading.warnings.iter().for_each(|fault| tell(format_args!("warning: {}", place(&options, fault))));
                    visit(reading)?;
                }
                Err(fault) => {
                    if let Some(earlier) = last_fault.replace(place(&options, &fault)) {
                        tell(format_args!("error: {earlier}"));
                    }
                }
            }
        }
        last_fault.map_or(Ok(()), |fault| bail!(fault))
    }

    /// The first game, for commands that work on one.
    pub(crate) fn first(&self) -> anyhow::Result<Reading> {
        let Source { bytes, options, .. } = Source::open(&self.input, self.overrides)?;
        first_game(bytes, &options)
    }
}

pub(crate) fn first_game(bytes: impl Read, options: &ReadOptions) -> anyhow::Result<Reading> {
    let mut games = files::read(bytes, options);
    let reading = games.next().context("there is no game")?.map_err(|fault| anyhow::anyhow!(place(options, &fault)))?;
    reading.warnings.iter().for_each(|fault| tell(format_args!("warning: {}", place(options, fault))));
    if games.next().is_some() {
        tell("note: the input holds several games, and only the first is used");
    }
    Ok(reading)
}

impl Source {
    pub(crate) fn open(argument: &OsStr, overrides: Overrides) -> anyhow::Result<Source> {
        let (path, text) = (Path::new(argument), argument.to_string_lossy());
        let source = |bytes, name, length, encoding| {
            let mut options = ReadOptions::named(name);
            options.rule = overrides.rule;
            options.size = overrides.size;
            options.encoding = encoding;
            Ok(Source { bytes, options, length })
        };
        if argument == "-" {
            return source(Box::new(io::stdin()), None, None, overrides.encoding);
        } else if !path.exists() && !looks_like_a_path(&text) {
            return source(Box::new(Cursor::new(text.into_owned())), None, None, None);
        }
        let file = File::open(path).with_context(|| format!("can't open {text}"))?;
        let length = file.metadata()?.len();
        if length > limits::FILE_BYTES {
            bail!("{text}: {}", Cause::FileTooLarge);
        }
        source(Box::new(file), Some(text.into_owned()), Some(length), overrides.encoding)
    }
}

/// A fault, after the name of its file, and before the option that would mend it.
pub(crate) fn place(options: &ReadOptions, fault: &Fault) -> String {
    let advice = match fault.cause {
        Cause::EncodingGuessed { .. } | Cause::TextDamaged { .. } => "; --encoding sets another",
        Cause::SizeAssumed { .. } => "; --size sets another",
        Cause::GameTooLarge => "; `wuzi-cli book add` takes a larger RenLib file",
        _ => "",
    };
    let file = options.name.as_ref().map(|name| format!("{name}: ")).unwrap_or_default();
    format!("{file}{fault}{advice}")
}

/// Whether an argument that names no file was meant to, as in a misspelt `h8.sgf`.
fn looks_like_a_path(text: &str) -> bool {
    let is_extension = |end: &str| end.len() == 3 && end.bytes().all(|byte| byte.is_ascii_alphabetic());
    let has_extension = text.rsplit_once('.').is_some_and(|(_, end)| is_extension(end));
    !text.contains("#/") && !text.contains("://") && (has_extension || text.starts_with(['/', '.', '~']))
}

fn parse_size(text: &str) -> anyhow::Result<Size> {
    Ok(Size::new(text.parse().ok().context("give the number of lines, such as 15")?)?)
}
