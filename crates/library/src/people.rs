//! Everyone's progress travels at the end of Export all, as one more SGF record, which has no moves.

use std::io::Write;

use wuzi_problem::Problem;
use wuzi_profiles::{ARCHIVE_PROPERTY, Profiles};
use wuzi_record::Record;
use wuzi_record::files::{Cause, Fault, Reading};

use crate::{ImportReport, Library};

/// For other programs, which list the record as a game.
const TITLE: &str = "Wuzi: progress in lessons, puzzles and games";

/// Takes the progress out of a record that holds it.
pub(crate) fn archive_in(reading: &Result<Reading, Fault>) -> Option<String> {
    reading.as_ref().ok()?.record.details.get(ARCHIVE_PROPERTY).cloned()
}

impl Library {
    /// Blocks. Writes nothing if there is no progress.
    pub fn export_people(&self, mut out: impl Write) -> Result<(), Problem> {
        let Some(archive) = Profiles::new(self.0.clone()).archive()? else { return Ok(()) };
        let details = [(ARCHIVE_PROPERTY.to_owned(), archive)].into();
        let record = Record { title: Some(TITLE.to_owned()), details, ..Record::default() };
        out.write_all(record.to_sgf().as_bytes()).and_then(|()| out.flush()).map_err(Problem::export_failed)
    }

    pub(crate) fn import_people(
        &self,
        archive: &str,
        file: Option<String>,
        report: &mut ImportReport,
    ) -> Result<(), Problem> {
        match Profiles::new(self.0.clone()).restore(archive)? {
            Some(count) => report.people += count,
            None => report.skip(file, Cause::NoGame.into()),
        }
        Ok(())
    }
}
