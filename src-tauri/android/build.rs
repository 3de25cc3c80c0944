fn main() {
    // The page may call none of the plugin's commands: only Rust does.
    tauri_plugin::Builder::new(&[]).android_path("gradle").build();
}
