//! The one build script that runs npm. With it, `cargo run` and `cargo install` need no other step.

use std::error::Error;
use std::fmt::Write as _;
use std::io::Write as _;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use flate2::Compression;
use flate2::write::GzEncoder;
use walkdir::WalkDir;

type Outcome = Result<(), Box<dyn Error>>;

fn main() {
    if let Err(error) = build() {
        println!("cargo::error=could not build the UI: {error}");
    }
}

fn build() -> Outcome {
    let manifest = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?);
    let root = manifest.ancestors().nth(2).ok_or("the workspace is missing")?;
    // Relative paths, since one target folder may serve several checkouts.
    println!("cargo::rerun-if-changed=../../package-lock.json");
    for entry in fs::read_dir(root.join("ui"))? {
        let entry = entry?;
        if entry.file_name() != "dist" && entry.file_name() != "node_modules" {
            println!("cargo::rerun-if-changed=../../ui/{}", entry.file_name().display());
        }
    }

    let modified = |file: &str| fs::metadata(root.join(file)).and_then(|file| file.modified()).ok();
    if modified("node_modules/.package-lock.json") < modified("package-lock.json") {
        npm(root, &["ci", "--include=dev"])?;
    }
    npm(root, &["run", "build"])?;
    embed(&root.join("ui/dist/guest"), &PathBuf::from(env::var("OUT_DIR")?))
}

fn npm(root: &Path, arguments: &[&str]) -> Outcome {
    let program = if cfg!(windows) { "npm.cmd" } else { "npm" };
    let status = Command::new(program).args(arguments).current_dir(root).stdout(std::io::stderr()).status();
    match status {
        Ok(status) if status.success() => Ok(()),
        Ok(status) => Err(format!("`npm {}` ended with {status}", arguments.join(" ")).into()),
        Err(error) => Err(format!("npm did not start ({error}); install Node.js 20.19 or later").into()),
    }
}

/// Writes each file plain and compressed, and the table that includes them.
fn embed(folder: &Path, out: &Path) -> Outcome {
    let mut table = String::from("&[");
    for (number, entry) in WalkDir::new(folder).sort_by_file_name().into_iter().enumerate() {
        let file = entry?.into_path();
        if !file.is_file() {
            continue;
        }
        let (plain, gzipped) = (out.join(number.to_string()), out.join(format!("{number}.gz")));
        let bytes = fs::read(&file)?;
        let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
        encoder.write_all(&bytes)?;
        fs::write(&gzipped, encoder.finish()?)?;
        fs::write(&plain, bytes)?;
        let path = format!("/{}", file.strip_prefix(folder)?.display()).replace('\\', "/");
        write!(
            table,
            "Page {{ path: {path:?}, content_type: {:?}, plain: include_bytes!({plain:?}), \
             gzipped: include_bytes!({gzipped:?}) }},",
            content_type(&file)
        )?;
    }
    Ok(fs::write(out.join("guest.rs"), table + "]")?)
}

fn content_type(file: &Path) -> &'static str {
    match file.extension().and_then(|extension| extension.to_str()) {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        Some("png") => "image/png",
        Some("jpg") => "image/jpeg",
        _ => "application/octet-stream",
    }
}
