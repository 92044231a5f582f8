//! What is made from the argument definitions: shell completions and man pages.

use std::fs;
use std::io::{self, Write};

use anyhow::{Context, Result};
use clap::CommandFactory;

use super::args::{Cli, Completions, Man};
use super::say;

pub fn completions(args: &Completions) -> Result<()> {
    // The generator panics if a write fails, as it does on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), "mindreader", &mut script);
    Ok(io::stdout().write_all(&script)?)
}

pub fn pages(Man { folder }: &Man) -> Result<()> {
    fs::create_dir_all(folder)
        .and_then(|()| clap_mangen::generate_to(Cli::command(), folder))
        .with_context(|| format!("can't write to {folder:?}"))?;
    say(format_args!("wrote the man pages to {folder:?}."));
    Ok(())
}
