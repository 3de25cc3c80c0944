//! Games leave the app through the shell's dialog or share sheet, so no command takes a path.

use std::fs::File;
use std::io::{BufWriter, Write};

use serde::Deserialize;
use ts_rs::TS;
use wuzi_library::{ExportedFile, Library};
use wuzi_problem::Problem;
use wuzi_record::files::Format;
use wuzi_record::{Move, Tree};
use wuzi_room::wire::Rejection;
use wuzi_rules::{Color, Point};

use super::parts::Backend;
use super::shell::Shell;

const LIBRARY_FILE: &str = "wuzi-library.sgf";
const UNSAVED_FILE: &str = "wuzi-unsaved.sgf";

/// The line that a study has on screen. The board shows the position after its first `number` moves.
#[derive(Deserialize, TS)]
pub(super) struct ShownLine {
    moves: Vec<ShownMove>,
    number: usize,
}

#[derive(Deserialize, TS)]
struct ShownMove {
    color: Color,
    point: Option<Point>,
}

/// A diagram is of the position on screen, and an animation of its whole line. The other formats hold the record.
pub(super) fn file(
    app: &Backend,
    game_id: Option<String>,
    format: Format,
    shown: Option<ShownLine>,
) -> Result<ExportedFile, Problem> {
    let mut record = app.runtime.block_on(app.record(game_id))?;
    if let Some(ShownLine { mut moves, number }) = shown.filter(|_| matches!(format, Format::Png | Format::Gif)) {
        if format == Format::Png {
            moves.truncate(number);
        }
        record.tree = Tree::default();
        for ShownMove { color, point } in moves {
            if point.is_some_and(|point| record.size.point(point.row.into(), point.col.into()).is_none()) {
                return Err(Rejection::OffBoard.into());
            }
            record.tree.push(Move { color, point });
        }
    }
    ExportedFile::of(&record, format)
}

pub(super) fn save(
    shell: &dyn Shell,
    ExportedFile { name, bytes }: ExportedFile,
    format: Format,
) -> Result<bool, Problem> {
    shell.save_file(&name, format.extension(), &mut |mut file| file.write_all(&bytes).map_err(Problem::export_failed))
}

pub(super) fn share(shell: &dyn Shell, file: &ExportedFile, format: Format) -> Result<(), Problem> {
    let media_type = match format {
        Format::Png => "image/png",
        Format::Gif => "image/gif",
        Format::Sgf => "application/x-go-sgf",
        // Offered `text/plain`, many Android apps look for a message and ignore the file.
        _ => "application/octet-stream",
    };
    shell.share_file(&file.name, media_type, &file.bytes)
}

/// While the store is not open this is only part of the library, so it is not offered an earlier export's name.
pub(super) fn library(shell: &dyn Shell, library: &Library, is_open: bool) -> Result<Option<u32>, Problem> {
    let name = if is_open { LIBRARY_FILE } else { UNSAVED_FILE };
    let mut count = 0;
    let is_saved = shell.save_file(name, Format::Sgf.extension(), &mut |file| {
        let mut out = BufWriter::new(file);
        count = library.export_all(&mut out)?;
        library.export_people(out)
    })?;
    Ok(is_saved.then_some(count))
}

/// The games are taken before the dialog opens, since the store may catch up meanwhile.
pub(super) fn unsaved(shell: &dyn Shell, library: &Library) -> Result<Option<u32>, Problem> {
    let mut bytes = Vec::new();
    let count = library.export_unsaved(&mut bytes)?;
    let mut write = |mut file: File| file.write_all(&bytes).map_err(Problem::export_failed);
    let is_done = count == 0 || shell.save_file(UNSAVED_FILE, Format::Sgf.extension(), &mut write)?;
    Ok(is_done.then_some(count))
}
