//! The commands that only a phone has. Each system's own calls are in a file of its name.

#[cfg(target_os = "android")]
pub(crate) mod android;
#[cfg(target_os = "ios")]
pub(crate) mod ios;

use tauri::{AppHandle, Builder, Wry};
use tauri_plugin_haptics::{HapticsExt, ImpactFeedbackStyle, NotificationFeedbackType};

#[derive(serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Buzz {
    Stone,
    Win,
    End,
    Refused,
    Notice,
}

pub(crate) fn add_plugins(shell: Builder<Wry>) -> Builder<Wry> {
    #[cfg(target_os = "android")]
    let shell = shell.plugin(wuzi_android::init());
    shell.plugin(tauri_plugin_haptics::init())
}

#[tauri::command]
pub(crate) async fn buzz(shell: AppHandle, event: Buzz) {
    let haptics = shell.haptics();
    // Many tablets have no motor, and nobody needs telling.
    _ = match event {
        Buzz::Stone => haptics.impact_feedback(ImpactFeedbackStyle::Light),
        Buzz::Notice | Buzz::End => haptics.impact_feedback(ImpactFeedbackStyle::Medium),
        Buzz::Win => haptics.notification_feedback(NotificationFeedbackType::Success),
        Buzz::Refused => haptics.notification_feedback(NotificationFeedbackType::Warning),
    };
}
