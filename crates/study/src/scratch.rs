//! The analysis board's record until it is kept. It is a setting, so it outlasts its screen and stays out of the library.

use wuzi_problem::Problem;
use wuzi_record::Record;
use wuzi_record::files::{self, ReadOptions};
use wuzi_store::Store;

const SETTING: &str = "scratch_board";
/// The settings are checked at each launch.
const MOST_BYTES: usize = 1 << 20;

/// An empty board if there is none.
pub async fn load(store: &Store) -> Record {
    stored(store).await.unwrap_or_default()
}

/// `None` while the store can't say what it holds, which must then not be written over.
pub(crate) async fn stored(store: &Store) -> Option<Record> {
    let sgf = store.on_thread(|store| store.edit_settings(|| store.setting_now::<String>(SETTING))).await.ok()?;
    Some(sgf.map(|sgf| read(&sgf)).unwrap_or_default())
}

fn read(sgf: &str) -> Record {
    let reading = files::read(sgf.as_bytes(), &ReadOptions::default()).next();
    let sound = reading
        .and_then(|it| it.inspect_err(|fault| tracing::error!(%fault, "could not read the analysis board")).ok());
    sound.map(|reading| reading.record).unwrap_or_default()
}

pub(crate) async fn save(store: &Store, record: &Record) -> Result<(), Problem> {
    let sgf = record.to_sgf();
    if sgf.len() > MOST_BYTES { Err(Problem::GameTooLarge) } else { store.set(SETTING, sgf).await }
}
