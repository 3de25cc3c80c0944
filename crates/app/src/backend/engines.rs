//! The one way by which the app learns of a program: the user picks it in the shell's dialog.

use wuzi_gomocup::{Brain, Program};
use wuzi_problem::Problem;

use super::parts::Backend;
use super::shell::Shell;

pub(super) fn add(app: &Backend, shell: &dyn Shell) -> Result<Option<String>, Problem> {
    let Some(program) = shell.pick_program()?.map(Program::file) else { return Ok(None) };
    Brain::new(program.clone()).check()?;
    app.runtime.block_on(app.engines.add(program)).map(Some)
}
