//! What is made from the argument definitions: shell completions and man pages.

use std::io::{self, Write};

use anyhow::Result;
use clap::CommandFactory;

use super::args::{Cli, Completions, Man};
use super::{folders, say};

pub fn completions(args: &Completions) -> Result<()> {
    // The generator panics if a write fails, as it does on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), "mindreader", &mut script);
    Ok(io::stdout().write_all(&script)?)
}

pub fn pages(Man { folder }: &Man) -> Result<()> {
    let mut main = Cli::command().disable_help_subcommand(true);
    main.build();
    let subcommands = main.get_subcommands().filter(|command| !command.is_hide_set());
    let pages = subcommands.chain([&main]).map(page).collect::<io::Result<Vec<_>>>()?;
    folders::fill(folder, pages)?;
    say(format_args!("wrote the man pages to {folder:?}."));
    Ok(())
}

/// Its file's name and text. The generator's own way of writing them leaves half a page on a full disk.
fn page(command: &clap::Command) -> io::Result<(String, Vec<u8>)> {
    let (page, mut text) = (clap_mangen::Man::new(command.clone()), Vec::new());
    page.render(&mut text)?;
    Ok((page.get_filename(), text))
}
