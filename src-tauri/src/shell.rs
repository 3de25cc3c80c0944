//! Tauri as the backend's [`Shell`]. Each system's own calls are in `desktop` and `phone`.

use tauri::ipc::{Channel, InvokeResponseBody, JavaScriptChannelId};
use tauri::{Manager, Webview};
use wuzi_app::backend::{ImportSource, Shell, WriteFile};
use wuzi_problem::Problem;

use crate::files;

/// The page that sent a command.
pub(crate) struct TauriShell(pub(crate) Webview);

impl Shell for TauriShell {
    fn channel(&self, id: &str) -> Result<Box<dyn Fn(String) + Send>, Problem> {
        let id: JavaScriptChannelId = id.parse().map_err(Problem::system_failed)?;
        let channel: Channel = id.channel_on(self.0.clone());
        Ok(Box::new(move |json| {
            if let Err(error) = channel.send(InvokeResponseBody::Json(json)) {
                tracing::warn!(%error, "could not reach the page");
            }
        }))
    }

    fn pick_files(&self) -> Result<Vec<ImportSource>, Problem> {
        Ok(files::pick(self.0.app_handle()))
    }

    fn save_file(&self, name: &str, extension: &str, write: WriteFile<'_>) -> Result<bool, Problem> {
        files::save_as(self.0.app_handle(), name, extension, write)
    }

    #[cfg(desktop)]
    fn pick_program(&self) -> Result<Option<std::path::PathBuf>, Problem> {
        let file = files::file_dialog(self.0.app_handle()).blocking_pick_file();
        file.map(|file| file.into_path().map_err(Problem::system_failed)).transpose()
    }

    #[cfg(desktop)]
    fn toggle_full_screen(&self) -> Result<(), Problem> {
        let window = self.0.window();
        window.is_fullscreen().and_then(|is_full| window.set_fullscreen(!is_full)).map_err(Problem::system_failed)
    }

    #[cfg(desktop)]
    fn quit(&self) -> Result<(), Problem> {
        self.0.app_handle().exit(0);
        Ok(())
    }

    #[cfg(mobile)]
    fn share_file(&self, name: &str, media_type: &str, bytes: &[u8]) -> Result<(), Problem> {
        crate::phone::share::share(&self.0, name, media_type, bytes)
    }

    #[cfg(mobile)]
    fn buzz(&self, event: wuzi_app::backend::Buzz) -> Result<(), Problem> {
        crate::phone::buzz(self.0.app_handle(), event);
        Ok(())
    }

    #[cfg(target_os = "android")]
    fn keep_awake(&self, on: bool) -> Result<(), Problem> {
        self.android().keep_awake(on).map_err(Problem::system_failed)
    }

    #[cfg(target_os = "android")]
    fn keep_serving(&self, on: bool) -> Result<(), Problem> {
        self.android().keep_serving(on).map_err(Problem::system_failed)
    }

    #[cfg(target_os = "android")]
    fn may_use_network(&self, ask: bool) -> Result<bool, Problem> {
        self.android().may_use_network(ask).map_err(Problem::system_failed)
    }

    #[cfg(target_os = "android")]
    fn hear_multicast(&self, on: bool) -> Result<(), Problem> {
        self.android().hear_multicast(on).map_err(Problem::system_failed)
    }

    #[cfg(target_os = "android")]
    fn paint_bars(&self, color: &str) -> Result<(), Problem> {
        self.android().paint_bars(color).map_err(Problem::system_failed)
    }

    #[cfg(target_os = "android")]
    fn step_aside(&self) -> Result<(), Problem> {
        self.android().step_aside().map_err(Problem::system_failed)
    }

    #[cfg(target_os = "ios")]
    fn keep_awake(&self, on: bool) -> Result<(), Problem> {
        crate::phone::ios::keep_awake(self.0.app_handle(), on).map_err(Problem::system_failed)
    }

    #[cfg(target_os = "ios")]
    fn keep_serving(&self, on: bool) -> Result<(), Problem> {
        crate::phone::ios::keep_serving(self.0.app_handle(), on).map_err(Problem::system_failed)
    }

    #[cfg(target_os = "ios")]
    fn set_window_theme(&self, theme: wuzi_app::backend::Theme) -> Result<(), Problem> {
        crate::phone::ios::set_window_theme(&self.0, theme).map_err(Problem::system_failed)
    }
}

#[cfg(target_os = "android")]
impl TauriShell {
    fn android(&self) -> tauri::State<'_, wuzi_android::Android<tauri::Wry>> {
        self.0.state()
    }
}
