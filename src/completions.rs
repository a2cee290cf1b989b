//! `tablenaut completions`.

use anyhow::Result;
use clap::CommandFactory;
use clap_complete::Shell;

const EXAMPLES: &str = "\
Examples:
  tablenaut completions bash > ~/.local/share/bash-completion/completions/tablenaut
  tablenaut completions zsh > ~/.zfunc/_tablenaut
  tablenaut completions fish > ~/.config/fish/completions/tablenaut.fish
  tablenaut completions powershell >> $PROFILE";

/// Print a script with which a shell completes commands and flags
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    shell: Shell,
}

pub(crate) fn run(Args { shell }: Args) -> Result<()> {
    // Written straight to stdout, it would panic at a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut crate::Cli::command(), "tablenaut", &mut script);
    crate::output::print(String::from_utf8(script)?.trim_end())
}
