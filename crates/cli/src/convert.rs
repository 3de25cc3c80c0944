//! `wuzi-cli convert`: writes the format of the output's extension, and says what that format drops.

use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::Context;
use serde_json::json;
use wuzi_record::{Format, Loss, Reading};

use crate::input::Input;
use crate::output::{Output, tell};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  wuzi-cli convert book.lib book.sgf        keeps variations and comments
  wuzi-cli convert \"h8 i9 j10\" start.png    a diagram with move numbers
  wuzi-cli convert game.psq game.gif        an animation

.sgf and .txt take every game of the input, and the others its first.")]
pub(crate) struct Args {
    #[command(flatten)]
    input: Input,
    /// The file to write: .sgf, .txt, .psq, .png or .gif
    #[arg(value_parser = parse_target, value_hint = clap::ValueHint::FilePath)]
    output: (PathBuf, Format),
}

pub(crate) fn run(args: Args, output: Output) -> anyhow::Result<()> {
    let (path, format) = args.output;
    let cannot_write = || format!("can't write {}", path.display());
    // The target is replaced only once all is written, so bad input leaves it as it was.
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let draft = tempfile::Builder::new().make_in(folder, |name| std::fs::File::create_new(name));
    let mut draft = BufWriter::new(draft.with_context(cannot_write)?);
    let (mut games, mut losses) = (0_u64, Vec::<Loss>::new());
    let mut write = |Reading { record, .. }| {
        games += 1;
        losses.extend(format.losses(&record).into_iter().filter(|loss| !losses.contains(loss)).collect::<Vec<_>>());
        draft.write_all(&wuzi_record::write(&record, format)).with_context(cannot_write)
    };
    if format.holds_many_games() { args.input.for_each(write) } else { write(args.input.first()?) }?;
    let draft = draft.into_inner().map_err(|error| error.into_error()).with_context(cannot_write)?;
    draft.persist(&path).with_context(cannot_write)?;

    if !losses.is_empty() {
        let dropped: Vec<_> = losses.iter().map(Loss::to_string).collect();
        tell(format_args!("note: .{} drops {}", format.extension(), dropped.join("; ")));
    }
    let plural = if games == 1 { "" } else { "s" };
    output.print(&json!({ "games": games, "dropped": losses }), || {
        format!("Wrote {games} game{plural} to {}", path.display())
    })
}

fn parse_target(text: &str) -> Result<(PathBuf, Format), String> {
    let path = PathBuf::from(text);
    let extension = path.extension().unwrap_or_default();
    let format = Format::ALL.into_iter().find(|format| extension.eq_ignore_ascii_case(format.extension()));
    let known = || Format::ALL.map(|format| format!(".{}", format.extension())).join(", ");
    format.map(|format| (path.clone(), format)).ok_or_else(|| format!("its extension must be one of {}", known()))
}
