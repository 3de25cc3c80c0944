//! `wuzi-cli completions`: a script that completes the commands in a shell.

use std::io::{self, Write};

use clap::CommandFactory;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  source <(wuzi-cli completions bash)
  wuzi-cli completions fish > ~/.config/fish/completions/wuzi-cli.fish")]
pub(crate) struct Args {
    shell: clap_complete::Shell,
}

pub(crate) fn run(args: Args) -> anyhow::Result<()> {
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut crate::Cli::command(), env!("CARGO_BIN_NAME"), &mut script);
    Ok(io::stdout().write_all(&script)?)
}
