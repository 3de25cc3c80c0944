//! The commands for playing, named for what people do. Those that are not `async` reach the room in the order sent.

use tauri::ipc::Channel;
use wuzi_app::{Event, Join, NewGame, Preferences, Problem, Startup, Unfinished};
use wuzi_room::wire::{Act, GameView, OfferKind};
use wuzi_rules::Settings;

type App<'a> = tauri::State<'a, wuzi_app::App>;

#[tauri::command]
pub(crate) async fn start(app: App<'_>, events: Channel<Event>) -> Result<Startup, Problem> {
    Ok(app.start(move |event| _ = events.send(event)).await)
}

#[tauri::command]
pub(crate) async fn latest_unfinished(app: App<'_>) -> Result<Option<Unfinished>, Problem> {
    Ok(app.latest_unfinished().await)
}

#[tauri::command]
pub(crate) async fn save_preferences(app: App<'_>, preferences: Preferences) -> Result<(), Problem> {
    app.save_preferences(preferences).await
}

#[tauri::command]
pub(crate) async fn new_game(app: App<'_>, game: NewGame, computer: bool) -> Result<(), Problem> {
    app.new_game(game, computer).await
}

#[tauri::command]
pub(crate) async fn host_room(app: App<'_>, game: NewGame) -> Result<(), Problem> {
    app.host_room(game).await
}

#[tauri::command]
pub(crate) async fn join_room(app: App<'_>, join: Join) -> Result<(), Problem> {
    app.join_room(join).await
}

#[tauri::command]
pub(crate) async fn resume_game(app: App<'_>, game_id: String) -> Result<(), Problem> {
    app.resume_game(game_id).await
}

#[tauri::command]
pub(crate) async fn play_again(app: App<'_>) -> Result<(), Problem> {
    app.play_again().await
}

#[tauri::command]
pub(crate) async fn leave_table(app: App<'_>) -> Result<(), Problem> {
    app.leave_table().await;
    Ok(())
}

#[tauri::command]
pub(crate) fn place_stone(app: App<'_>, row: i64, col: i64, turn: Option<u32>) {
    app.act(Act::Move { row, col, turn });
}

#[tauri::command]
pub(crate) fn undo(app: App<'_>, turn: Option<u32>) {
    app.act(Act::Offer { kind: OfferKind::Undo, turn });
}

#[tauri::command]
pub(crate) fn send_act(app: App<'_>, act: Act) {
    app.act(act);
}

#[tauri::command]
pub(crate) fn ai_hint(app: App<'_>) {
    app.hint();
}

#[tauri::command]
pub(crate) fn ai_move(app: App<'_>) {
    app.move_now();
}

#[tauri::command]
pub(crate) fn reconnect(app: App<'_>) {
    app.reconnect();
}

#[tauri::command]
pub(crate) fn browse(app: App<'_>, on: bool) {
    app.browse(on);
}

#[tauri::command]
pub(crate) fn set_foreground(app: App<'_>, visible: bool) {
    app.set_foreground(visible);
}

#[tauri::command]
pub(crate) fn try_act(settings: Settings, actions: &str, act: Option<Act>) -> Result<GameView, Problem> {
    wuzi_app::try_act(settings, actions, act.as_ref())
}
