//! The shell: a window around `wuzi_app::App`, and the commands by which the page reaches it.

#[cfg(desktop)]
mod desktop;
mod library;
#[cfg(mobile)]
mod phone;
mod play;
mod study;

use std::error::Error;

use tauri::{AppHandle, Manager, RunEvent, async_runtime};
use wuzi_app::App;

#[cfg(desktop)]
use desktop::add_plugins;
#[cfg(mobile)]
use phone::add_plugins;

#[cfg_attr(mobile, tauri::mobile_entry_point)]
pub fn run() {
    #[cfg(desktop)]
    desktop::answer_options();
    #[cfg(desktop)]
    desktop::require_display();
    let built = add_plugins(tauri::Builder::default())
        .plugin(tauri_plugin_dialog::init())
        .plugin(tauri_plugin_fs::init())
        .on_window_event(library::on_window_event)
        .setup(open_app)
        .invoke_handler(tauri::generate_handler![
            #[cfg(desktop)]
            desktop::toggle_full_screen,
            #[cfg(desktop)]
            desktop::quit,
            #[cfg(mobile)]
            phone::buzz,
            #[cfg(target_os = "android")]
            phone::android::may_use_network,
            #[cfg(target_os = "android")]
            phone::android::hear_multicast,
            #[cfg(target_os = "android")]
            phone::android::keep_awake,
            #[cfg(target_os = "android")]
            phone::android::paint_bars,
            #[cfg(target_os = "android")]
            phone::android::step_aside,
            #[cfg(target_os = "ios")]
            phone::ios::keep_awake,
            #[cfg(target_os = "ios")]
            phone::ios::set_window_theme,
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
        Ok(shell) => shell.run(event_handler()),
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
    #[cfg(desktop)]
    library::open_files(shell.handle(), desktop::files_named(std::env::args_os(), "".as_ref()));
    #[cfg(target_os = "ios")]
    shell.webview_windows().values().try_for_each(phone::ios::fill_screen)?;
    Ok(())
}

fn event_handler() -> impl FnMut(&AppHandle, RunEvent) {
    // These systems hand over files as an event, which can come before the library is open.
    #[cfg(any(mobile, target_os = "macos"))]
    let mut files = Vec::new();
    move |shell, event| {
        #[cfg(any(mobile, target_os = "macos"))]
        if let RunEvent::Opened { urls } = &event {
            files.extend(urls.iter().cloned().map(tauri_plugin_fs::FilePath::from));
        }
        let Some(app) = shell.try_state::<App>() else { return };
        #[cfg(any(mobile, target_os = "macos"))]
        library::open_files(shell, files.drain(..));
        if let RunEvent::Exit = event {
            async_runtime::block_on(app.shut_down());
        }
    }
}
