//! Writes the panel's battle to a new scenario file, in the current folder.

use std::fs::File;
use std::io::{ErrorKind, Write};

use anyhow::{Context, Result};

use crate::files;
use crate::gen2::edition::Edition;
use crate::gen2::scenario;
use crate::gen2::setup::Setup;
use crate::scenario::names;

/// Says how it went.
pub fn export(battle: Option<(Edition, &Setup)>) -> String {
    let written = battle.context("only a turn of Gold, Silver or Crystal can be").and_then(write);
    written.unwrap_or_else(|cause| format!("Not exported: {cause:#}."))
}

fn write((edition, setup): (Edition, &Setup)) -> Result<String> {
    let text = scenario::export(edition, setup)?;
    let enemy: String =
        names::letters(&edition.tables.species(setup.battle.enemy.species).name).collect();
    let mut number = 0;
    loop {
        number += 1;
        let path = std::path::absolute(format!("{enemy}-{number}.toml"))?;
        let written = match File::create_new(&path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => continue,
            Err(error) => Err(error),
            Ok(mut file) => files::remove_on_error(&path, file.write_all(text.as_bytes())),
        };
        written.with_context(|| format!("{path:?}"))?;
        return Ok(format!("Exported to {path:?}."));
    }
}
