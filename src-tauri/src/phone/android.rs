//! Android's commands, each passed on to the plugin in `src-tauri/android`.

use tauri::plugin::mobile::PluginInvokeError;
use tauri::{State, Wry};

type Android<'a> = State<'a, wuzi_android::Android<Wry>>;

#[tauri::command]
pub(crate) async fn may_use_network(android: Android<'_>, ask: bool) -> Result<bool, String> {
    android.may_use_network(ask).await.map_err(describe)
}

#[tauri::command]
pub(crate) async fn hear_multicast(android: Android<'_>, on: bool) -> Result<(), String> {
    android.hear_multicast(on).await.map_err(describe)
}

#[tauri::command]
pub(crate) async fn keep_awake(android: Android<'_>, on: bool) -> Result<(), String> {
    android.keep_awake(on).await.map_err(describe)
}

#[tauri::command]
pub(crate) async fn paint_bars(android: Android<'_>, color: String) -> Result<(), String> {
    android.paint_bars(&color).await.map_err(describe)
}

#[tauri::command]
pub(crate) async fn step_aside(android: Android<'_>) -> Result<(), String> {
    android.step_aside().await.map_err(describe)
}

fn describe(error: PluginInvokeError) -> String {
    error.to_string()
}
