fn main() {
    // Tauri falls back on Cargo's version for a desktop, but calls a phone's app 1.0 unless its own file has one.
    let version = concat!(r#""version": ""#, env!("CARGO_PKG_VERSION"), '"');
    assert!(
        include_str!("../tauri.conf.json").contains(version),
        "tauri.conf.json must say {version}, as Cargo.toml does"
    );
    tauri_build::build();
}
