//! Internal to Wuzi, and in no release. The app's back end on `WUZI_DATA_DIR`, for a page in an ordinary browser.
//!
//! It speaks one JSON object a line on standard input and output, and shuts down when the input ends.
//!
//! ```text
//! → {"id": 1, "command": "start", "arguments": {"events": "any id"}}
//! ← {"id": 1, "ok": …}   or   {"id": 1, "error": {"kind": …}}
//! ← {"channel": "any id", "message": …}
//! ```
//!
//! In place of dialogs, exports go to `exports/` in the data folder, and Import takes every file in `imports/`.
//! The engine that is picked is the file in `programs/`. What is shared goes to `shared/`, in folders named for its media type.

use std::error::Error;
use std::fs::{self, File};
use std::path::PathBuf;
use std::sync::Arc;

use serde::Deserialize;
use serde_json::{Value, json};
use tokio::io::{AsyncBufReadExt, BufReader};
use wuzi_app::backend::{Backend, ImportSource, Shell, WriteFile, dispatch};
use wuzi_problem::Problem;

#[derive(Deserialize)]
struct Request {
    id: u64,
    command: String,
    arguments: Value,
}

struct Folders(PathBuf);

impl Shell for Folders {
    fn channel(&self, id: &str) -> Result<Box<dyn Fn(String) + Send>, Problem> {
        let id = json!(id);
        Ok(Box::new(move |message| println!(r#"{{"channel":{id},"message":{message}}}"#)))
    }

    fn pick_files(&self) -> Result<Vec<ImportSource>, Problem> {
        let source = |file: fs::DirEntry| ImportSource::File {
            name: file.file_name().display().to_string(),
            open: Box::new(move || File::open(file.path())),
        };
        let files = fs::read_dir(self.0.join("imports")).and_then(|files| files.map(|file| file.map(source)).collect());
        files.map_err(Problem::system_failed)
    }

    fn pick_program(&self) -> Result<Option<PathBuf>, Problem> {
        let file = fs::read_dir(self.0.join("programs")).and_then(|mut files| files.next().transpose());
        Ok(file.map_err(Problem::system_failed)?.map(|file| file.path()))
    }

    fn save_file(&self, name: &str, _extension: &str, write: WriteFile<'_>) -> Result<bool, Problem> {
        let folder = self.0.join("exports");
        fs::create_dir_all(&folder).map_err(Problem::export_failed)?;
        wuzi_app::backend::replace_file(&folder.join(name), write, Problem::export_failed).map(|()| true)
    }

    fn share_file(&self, name: &str, media_type: &str, bytes: &[u8]) -> Result<(), Problem> {
        let folder = self.0.join("shared").join(media_type);
        fs::create_dir_all(&folder).and_then(|()| fs::write(folder.join(name), bytes)).map_err(Problem::export_failed)
    }
}

#[tokio::main]
async fn main() -> Result<(), Box<dyn Error>> {
    // There is no default, so that a test can never reach a person's own games.
    let folder = PathBuf::from(std::env::var_os("WUZI_DATA_DIR").ok_or("set WUZI_DATA_DIR")?);
    wuzi_log::start(&folder, "wuzi-dev-backend");
    let backend = Arc::new(Backend::open(&folder, wuzi_pages::GUEST, tokio::runtime::Handle::current())?);
    let shell: Arc<dyn Shell> = Arc::new(Folders(folder));
    let mut lines = BufReader::new(tokio::io::stdin()).lines();
    while let Some(line) = lines.next_line().await? {
        let Request { id, command, arguments } = serde_json::from_str(&line)?;
        let Some(reply) = dispatch(&backend, &shell, &command, arguments) else {
            println!("{}", json!({ "id": id, "error": format!("there is no command {command}") }));
            continue;
        };
        tokio::spawn(async move {
            match reply.await {
                Ok(answer) => println!("{}", json!({ "id": id, "ok": answer })),
                Err(problem) => println!("{}", json!({ "id": id, "error": problem })),
            }
        });
    }
    backend.shut_down().await;
    Ok(())
}
