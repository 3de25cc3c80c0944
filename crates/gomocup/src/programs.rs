//! The engines that the user has chosen in a dialog. The page knows them only by name, so it can start no other program.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use wuzi_problem::Problem;
use wuzi_room::Name;
use wuzi_store::Store;

const SETTING: &str = "engines";
/// Leaves room in a player's name for a number.
const LONGEST_NAME: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Program {
    pub name: String,
    path: PathBuf,
    arguments: Vec<String>,
    /// Where it runs, if not where Wuzi does.
    folder: Option<PathBuf>,
}

#[derive(Clone)]
pub struct Engines(Store);

impl Program {
    /// As typed on a command line.
    pub fn command(path: PathBuf, arguments: Vec<String>) -> Program {
        Program { name: name_of(&path), path, arguments, folder: None }
    }

    /// It runs in its own folder, where engines look for their weights.
    pub fn file(path: PathBuf) -> Program {
        Program { folder: path.parent().map(Path::to_owned), ..Program::command(path, Vec::new()) }
    }

    pub(crate) fn to_command(&self) -> std::process::Command {
        let mut command = std::process::Command::new(&self.path);
        command.args(&self.arguments);
        if let Some(folder) = &self.folder {
            command.current_dir(folder);
        }
        command
    }
}

impl Engines {
    pub fn new(store: Store) -> Engines {
        Engines(store)
    }

    pub async fn names(&self) -> Vec<String> {
        self.all().await.into_iter().map(|program| program.name).collect()
    }

    pub async fn find(&self, name: &str) -> Result<Program, Problem> {
        let found = self.all().await.into_iter().find(|program| program.name == name);
        found.ok_or_else(|| Problem::NoSuchEngine { name: name.to_owned() })
    }

    /// Returns its name, which is no other's.
    pub async fn add(&self, program: Program) -> Result<String, Problem> {
        self.edit(move |all| {
            if let Some(known) = all.iter().find(|known| known.path == program.path) {
                return known.name.clone();
            }
            let (mut name, mut number) = (program.name.clone(), 1);
            while all.iter().any(|known| known.name == name) {
                number += 1;
                name = format!("{} {number}", program.name);
            }
            all.push(Program { name: name.clone(), ..program });
            name
        })
        .await
    }

    pub async fn remove(&self, name: &str) -> Result<(), Problem> {
        let name = name.to_owned();
        self.edit(move |all| all.retain(|program| program.name != name)).await
    }

    async fn edit<T: Send + 'static>(
        &self,
        edit: impl FnOnce(&mut Vec<Program>) -> T + Send + 'static,
    ) -> Result<T, Problem> {
        let edit_stored = |store: &Store| {
            let mut all = store.setting_now(SETTING)?.unwrap_or_default();
            let answer = edit(&mut all);
            store.set_now(SETTING, &all).map(|()| answer)
        };
        self.0.edit_settings_and_save(edit_stored).await
    }

    async fn all(&self) -> Vec<Program> {
        self.0.setting(SETTING).await.unwrap_or_default()
    }
}

/// `pbrain-rapfi.exe` gives `rapfi`.
fn name_of(path: &Path) -> String {
    let file = path.file_name().unwrap_or_default().to_string_lossy();
    let stem = file.strip_suffix(".exe").unwrap_or(&file);
    let short: String = stem.strip_prefix("pbrain-").unwrap_or(stem).chars().take(LONGEST_NAME).collect();
    Some(Name::new(&short).to_string()).filter(|name| !name.is_empty()).unwrap_or_else(|| "pbrain".to_owned())
}
