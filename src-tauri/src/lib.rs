//! The shell: a window around `wuzi_app::App`, and the commands by which the page reaches it.

mod library;
mod play;
mod study;

use std::error::Error;

use tauri::{Manager, RunEvent, async_runtime};
use wuzi_app::App;

#[cfg_attr(mobile, tauri::mobile_entry_point)]
pub fn run() {
    let built = tauri::Builder::default()
        .plugin(tauri_plugin_dialog::init())
        .plugin(tauri_plugin_fs::init())
        .on_window_event(library::on_window_event)
        .setup(open_app)
        .invoke_handler(tauri::generate_handler![
            library::list_games,
            library::level_records,
            library::rename_game,
            library::set_game_rule,
            library::delete_game,
            library::undo_delete,
            library::export_choices,
            library::export_game,
            library::export_library,
            library::watch_imports,
            library::import_files,
            library::import_text,
            library::cancel_import,
            play::start,
            play::latest_unfinished,
            play::save_preferences,
            play::new_game,
            play::host_room,
            play::join_room,
            play::resume_game,
            play::play_again,
            play::leave_table,
            play::place_stone,
            play::undo,
            play::send_act,
            play::ai_hint,
            play::ai_move,
            play::reconnect,
            play::browse,
            play::set_foreground,
            play::try_act,
            study::open_study,
            study::study,
            study::open_drill,
            study::drill,
            study::close_screen,
            study::list_puzzles,
        ])
        .build(tauri::generate_context!());
    match built {
        Ok(shell) => shell.run(|shell, event| {
            if let (RunEvent::Exit, Some(app)) = (event, shell.try_state::<App>()) {
                async_runtime::block_on(app.shut_down());
            }
        }),
        Err(error) => {
            eprintln!("Wuzi could not open its window: {error}");
            std::process::exit(1);
        }
    }
}

fn open_app(shell: &mut tauri::App) -> Result<(), Box<dyn Error>> {
    // A desktop shares its folder with `wuzi-cli`. Only Tauri knows a phone's.
    let folder = wuzi_app::data_folder().filter(|_| cfg!(desktop)).map_or_else(|| shell.path().app_data_dir(), Ok)?;
    shell.manage(App::open(&folder, wuzi_pages::GUEST, async_runtime::handle().inner().clone())?);
    library::set_up(shell.handle(), shell.state::<App>().store().clone());
    library::open_files(shell.handle(), std::env::args_os().skip(1).map(|path| std::path::PathBuf::from(path).into()));
    Ok(())
}
