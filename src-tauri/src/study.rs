//! The commands of the study and puzzle screens. They are not `async`, so that they arrive in the order sent.

use tauri::ipc::Channel;
use wuzi_app::{DrillOrder, DrillView, Exercise, Problem, PuzzleCard, StudyOrder, StudyView, Subject, Update};

type App<'a> = tauri::State<'a, wuzi_app::App>;

#[tauri::command]
pub(crate) fn open_study(app: App<'_>, screen: u32, subject: Subject, updates: Channel<Update<StudyView>>) {
    app.desk().open_study(screen, subject, move |update| _ = updates.send(update));
}

#[tauri::command]
pub(crate) fn study(app: App<'_>, screen: u32, order: StudyOrder) {
    app.desk().study(screen, order);
}

#[tauri::command]
pub(crate) fn open_drill(app: App<'_>, screen: u32, subject: Exercise, updates: Channel<Update<DrillView>>) {
    app.desk().open_drill(screen, subject, move |update| _ = updates.send(update));
}

#[tauri::command]
pub(crate) fn drill(app: App<'_>, screen: u32, order: DrillOrder) {
    app.desk().drill(screen, order);
}

#[tauri::command]
pub(crate) fn close_screen(app: App<'_>, screen: u32) {
    app.desk().close(screen);
}

#[tauri::command]
pub(crate) async fn list_puzzles(app: App<'_>) -> Result<Vec<PuzzleCard>, Problem> {
    app.desk().puzzles().await
}
