//! Stored games keep opening: `formats/` holds a data file of each format there has been, and none may be changed.

use std::fs;
use std::path::{Path, PathBuf};

use rusqlite::Connection;
use wuzi_app::library::{LibraryQuery, Origin};
use wuzi_app::{Preferences, Store};
use wuzi_room::Name;

use crate::live::Window;
use crate::{PLAYED, text};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/library/formats");
const FILE: &str = "wuzi.sqlite";

/// Makes the current format's file if there is none yet. Commit it.
async fn files() -> Vec<PathBuf> {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::open(folder.path()).await;
    let db = Connection::open(folder.path().join(FILE)).unwrap();
    let format: u32 = db.pragma_query_value(None, "user_version", |row| row.get(0)).unwrap();
    let path = |format| Path::new(FOLDER).join(format!("{format}.sqlite"));
    if !path(format).exists() {
        window.import(PLAYED).await;
        window.app.save_preferences(Preferences { nickname: Name::new("Ann"), ..Default::default() }).await.unwrap();
        window.start_swap2().await;
        window.app.shut_down().await;
        db.execute("VACUUM INTO ?", [path(format).to_str()]).unwrap();
        panic!("format {format} had no file, and now has one");
    }
    (1..=format).map(path).collect()
}

/// Each table's columns and indexes.
fn layout(folder: &Path) -> Vec<(String, String)> {
    let query = "SELECT item.name, coalesce(column.name || ' ' || column.type, item.type) FROM sqlite_schema item
                 LEFT JOIN pragma_table_info(item.name) column ORDER BY 1, 2";
    let db = Connection::open(folder.join(FILE)).unwrap();
    db.prepare(query).unwrap().query_map([], |row| row.try_into()).unwrap().map(Result::unwrap).collect()
}

#[tokio::test]
async fn a_file_of_every_format_opens_with_its_settings_its_room_and_its_library() {
    let fresh = tempfile::tempdir().unwrap();
    Store::open(fresh.path()).unwrap();
    for file in files().await {
        let folder = tempfile::tempdir().unwrap();
        fs::copy(&file, folder.path().join(FILE)).unwrap();
        let mut window = Window::open(folder.path()).await;
        assert_eq!(layout(folder.path()), layout(fresh.path()), "a released script was changed: add a new one");
        assert_eq!(window.app.preferences().await.nickname.as_str(), "Ann");

        let library = window.library.clone();
        let export = tokio::task::spawn_blocking(move || {
            let mut bytes = Vec::new();
            library.export_all(&mut bytes).map(|count| (count, bytes.starts_with(PLAYED.as_bytes())))
        });
        assert_eq!(export.await.unwrap(), Ok((5, true)));
        let query = LibraryQuery { origin: Some(Origin::Played), level: Some(5), ..text("a b") };
        assert_eq!(window.library.page(&query, None).await.unwrap().games[0].game_id, "three");

        let unfinished = window.app.latest_unfinished().await.unwrap();
        window.app.resume_game(unfinished.view.game_id).await.unwrap();
        window.table_at(4).await;
        assert_eq!(window.play("a1", 5).await.view.game.actions, "h8 i9 j10 take-black a1");
    }
}
