//! The ways that files get in and out: dialogs, drops, and the system's "open with".

use std::fs::File;
use std::io::{self, Seek};
use std::sync::Arc;

use tauri::{AppHandle, DragDropEvent, Manager, Window, WindowEvent, Wry};
use tauri_plugin_dialog::{DialogExt, FileDialogBuilder};
use tauri_plugin_fs::{FilePath, FsExt, OpenOptions};
use wuzi_app::backend::{Backend, ImportSource, WriteFile, replace_file};
use wuzi_problem::Problem;

/// Imports files that the user dropped or opened with Wuzi. One sound game then opens by itself.
pub(crate) fn open_files(shell: &AppHandle, files: impl IntoIterator<Item = FilePath>) {
    shell.state::<Arc<Backend>>().imports.submit(sources(shell, files));
}

/// The picker shows every file: most formats are known by their content, and phones have no types for them.
pub(crate) fn pick(shell: &AppHandle) -> Vec<ImportSource> {
    sources(shell, file_dialog(shell).blocking_pick_files().unwrap_or_default())
}

fn sources(shell: &AppHandle, files: impl IntoIterator<Item = FilePath>) -> Vec<ImportSource> {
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
    files.into_iter().map(source).collect()
}

pub(crate) fn on_window_event(window: &Window, event: &WindowEvent) {
    let (WindowEvent::DragDrop(event), Some(backend)) = (event, window.try_state::<Arc<Backend>>()) else { return };
    let queue = &backend.imports;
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

pub(crate) fn file_dialog(shell: &AppHandle) -> FileDialogBuilder<Wry> {
    #[cfg(desktop)]
    if let Some(window) = shell.get_webview_window("main") {
        return shell.dialog().file().set_parent(&window);
    }
    shell.dialog().file()
}

/// Blocks until the user has chosen a place and `write` has filled it. False if the user closed the dialog.
pub(crate) fn save_as(shell: &AppHandle, name: &str, extension: &str, write: WriteFile<'_>) -> Result<bool, Problem> {
    let mut dialog = file_dialog(shell).set_file_name(name);
    if cfg!(desktop) {
        dialog = dialog.add_filter(extension.to_uppercase(), &[extension]);
    }
    // With no filter Android offers no place to save, and with a real type it adds that type's extension to the name.
    if cfg!(target_os = "android") {
        dialog = dialog.add_filter("", &["*/*"]);
    }
    // iOS's dialog copies the file of this name out of the app's own Documents, so that is written first.
    if cfg!(target_os = "ios") {
        let draft = shell.path().document_dir().map_err(Problem::export_failed)?.join(name);
        let written = File::create(&draft).map_err(Problem::export_failed).and_then(write);
        let saved = written.map(|()| dialog.blocking_save_file().is_some());
        if let Err(error) = std::fs::remove_file(draft) {
            tracing::warn!(%error, "could not remove an export's draft");
        }
        return saved;
    }
    let Some(place) = dialog.blocking_save_file() else { return Ok(false) };
    match place.clone().into_path() {
        Ok(path) => replace_file(&path, write, Problem::export_failed),
        Err(_not_a_path) => copy_into(shell, place, write),
    }
    .map(|()| true)
}

/// Android names a place by a URI, which can't be renamed onto. It is opened only once a whole draft has been made.
fn copy_into(shell: &AppHandle, place: FilePath, write: WriteFile<'_>) -> Result<(), Problem> {
    let cache = shell.path().app_cache_dir().map_err(Problem::export_failed)?;
    let mut draft = tempfile::tempfile_in(cache).map_err(Problem::export_failed)?;
    write(draft.try_clone().map_err(Problem::export_failed)?)?;
    draft.rewind().map_err(Problem::export_failed)?;
    let options = OpenOptions::new().write(true).create(true).truncate(true).clone();
    // Only the kind is kept: the plugin's text holds the file's name, and so the players'.
    let mut file = shell.fs().open(place, options).map_err(|error| Problem::export_failed(error.kind()))?;
    io::copy(&mut draft, &mut file).map(drop).map_err(Problem::export_failed)
}
