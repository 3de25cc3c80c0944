//! The yardstick of `benches/start-up.ts`: a Tauri window of Wuzi's size, with one blank page in the board's colour.

fn main() -> tauri::Result<()> {
    tauri::Builder::default().run(tauri::generate_context!("benches/empty-window/tauri.conf.json"))
}
