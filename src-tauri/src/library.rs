//! The library's commands, and the ways that files get in and out. No command takes a path: the dialogs open here.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::sync::{Mutex, PoisonError};

use tauri::async_runtime::spawn_blocking;
use tauri::ipc::Channel;
use tauri::{AppHandle, DragDropEvent, Manager, State, Window, WindowEvent, Wry};
use tauri_plugin_dialog::{DialogExt, FileDialogBuilder};
use tauri_plugin_fs::{FilePath, FsExt, OpenOptions};
use wuzi_app::library::{
    DeletedGame, ExportChoices, ExportedFile, ImportEvent, ImportQueue, ImportSource, LevelRecord, Library,
    LibraryPage, LibraryQuery,
};
use wuzi_app::{Problem, Store};
use wuzi_record::Format;
use wuzi_rules::Rule;

const LIBRARY_FILE: &str = "wuzi-library.sgf";

/// The game deleted last, for Undo.
#[derive(Default)]
pub(crate) struct Bin(Mutex<Option<DeletedGame>>);

impl Bin {
    fn swap(&self, game: Option<DeletedGame>) -> Option<DeletedGame> {
        std::mem::replace(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner), game)
    }
}

pub(crate) fn set_up(shell: &AppHandle, store: Store) {
    let library = Library::new(store);
    shell.manage(ImportQueue::new(library.clone()));
    shell.manage(library);
    shell.manage(Bin::default());
}

/// Imports files that the user picked, dropped or opened with Wuzi. One sound game then opens by itself.
pub(crate) fn open_files(shell: &AppHandle, files: impl IntoIterator<Item = FilePath>) {
    let source = |file: FilePath| {
        let shell = shell.clone();
        // Apple's systems name a file by a URL, in which a space or a Chinese letter is escaped.
        let place = file.clone().into_path().map_or_else(|_| file.to_string(), |path| path.display().to_string());
        let name = shell.path().file_name(&place).unwrap_or(place);
        ImportSource::File {
            name,
            open: Box::new(move || shell.fs().open(file, OpenOptions::new().read(true).clone())),
        }
    };
    shell.state::<ImportQueue>().submit(files.into_iter().map(source).collect());
}

pub(crate) fn on_window_event(window: &Window, event: &WindowEvent) {
    let (WindowEvent::DragDrop(event), Some(queue)) = (event, window.try_state::<ImportQueue>()) else { return };
    match event {
        DragDropEvent::Enter { paths, .. } => queue.hover(!paths.is_empty()),
        DragDropEvent::Leave => queue.hover(false),
        DragDropEvent::Drop { paths, .. } => {
            queue.hover(false);
            open_files(window.app_handle(), paths.iter().map(FilePath::from));
        }
        _ => {}
    }
}

#[tauri::command]
pub(crate) async fn list_games(
    library: State<'_, Library>,
    query: LibraryQuery,
    from: Option<i64>,
) -> Result<LibraryPage, Problem> {
    library.page(&query, from).await
}

#[tauri::command]
pub(crate) async fn level_records(library: State<'_, Library>) -> Result<Vec<LevelRecord>, Problem> {
    library.level_records().await
}

#[tauri::command]
pub(crate) async fn rename_game(library: State<'_, Library>, game_id: String, title: String) -> Result<(), Problem> {
    library.rename(game_id, title).await
}

#[tauri::command]
pub(crate) async fn set_game_rule(library: State<'_, Library>, game_id: String, rule: Rule) -> Result<(), Problem> {
    library.set_rule(game_id, rule).await
}

#[tauri::command]
pub(crate) async fn delete_game(
    library: State<'_, Library>,
    bin: State<'_, Bin>,
    game_id: String,
) -> Result<(), Problem> {
    bin.swap(Some(library.delete(game_id).await?));
    Ok(())
}

#[tauri::command]
pub(crate) async fn undo_delete(library: State<'_, Library>, bin: State<'_, Bin>) -> Result<(), Problem> {
    library.restore(bin.swap(None).ok_or(Problem::NoSuchGame)?).await
}

#[tauri::command]
pub(crate) async fn export_choices(library: State<'_, Library>, game_id: String) -> Result<ExportChoices, Problem> {
    Ok(ExportChoices::of(&library.load(game_id).await?.record))
}

/// False if the user closed the dialog.
#[tauri::command]
pub(crate) async fn export_game(shell: AppHandle, game_id: String, format: Format) -> Result<bool, Problem> {
    let record = shell.state::<Library>().load(game_id).await?.record;
    let export = move || {
        let ExportedFile { name, bytes } = ExportedFile::of(&record, format);
        save_as(&shell, &name, format, |mut file| file.write_all(&bytes).map_err(cannot_export))
    };
    Ok(spawn_blocking(export).await.map_err(cannot_export)??.is_some())
}

/// How many games were written, unless the user closed the dialog.
#[tauri::command]
pub(crate) async fn export_library(shell: AppHandle) -> Result<Option<u32>, Problem> {
    let export = move || {
        save_as(&shell, LIBRARY_FILE, Format::Sgf, |file| shell.state::<Library>().export_all(BufWriter::new(file)))
    };
    spawn_blocking(export).await.map_err(cannot_export)?
}

#[tauri::command]
pub(crate) fn watch_imports(queue: State<'_, ImportQueue>, events: Channel<ImportEvent>) {
    queue.watch(move |event| _ = events.send(event));
}

/// The picker shows every file: most formats are known by their content, and phones have no types for them.
#[tauri::command]
pub(crate) async fn import_files(shell: AppHandle) {
    file_dialog(&shell).pick_files(move |files| open_files(&shell, files.unwrap_or_default()));
}

#[tauri::command]
pub(crate) fn import_text(queue: State<'_, ImportQueue>, text: String) {
    queue.submit(vec![ImportSource::Text(text)]);
}

#[tauri::command]
pub(crate) fn cancel_import(queue: State<'_, ImportQueue>) {
    queue.cancel();
}

fn file_dialog(shell: &AppHandle) -> FileDialogBuilder<Wry> {
    #[cfg(desktop)]
    if let Some(window) = shell.get_webview_window("main") {
        return shell.dialog().file().set_parent(&window);
    }
    shell.dialog().file()
}

/// Blocks until the user has chosen a place and `write` has filled it. `None` if the user closed the dialog.
fn save_as<T>(
    shell: &AppHandle,
    name: &str,
    format: Format,
    write: impl FnOnce(File) -> Result<T, Problem>,
) -> Result<Option<T>, Problem> {
    let mut dialog = file_dialog(shell).set_file_name(name);
    // Android would turn the filter into a media type, and add that type's extension to the name.
    if cfg!(desktop) {
        dialog = dialog.add_filter(format.extension().to_uppercase(), &[format.extension()]);
    }
    // iOS's dialog copies the file of this name out of the app's own Documents, so that is written first.
    if cfg!(target_os = "ios") {
        let draft = shell.path().document_dir().map_err(cannot_export)?.join(name);
        let written = File::create(&draft).map_err(cannot_export).and_then(write);
        let saved = written.map(|outcome| dialog.blocking_save_file().map(|_| outcome));
        _ = std::fs::remove_file(draft);
        return saved;
    }
    let options = OpenOptions::new().write(true).create(true).truncate(true).clone();
    let open = |place| shell.fs().open(place, options).map_err(cannot_export);
    dialog.blocking_save_file().map(|place| open(place).and_then(write)).transpose()
}

fn cannot_export(error: impl std::error::Error) -> Problem {
    Problem::ExportFailed { detail: error.to_string() }
}
