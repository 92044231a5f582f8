//! Remakes `data/gen9` and the damage cases in `tests/data`. It needs Node, and a folder in which
//! `npm install @pkmn/sim @smogon/calc` has been run.
//!
//! `cargo run --example gen9_data -- tables FOLDER | cases FOLDER | compare FOLDER COUNT`

mod calculator;
mod cases;
mod disputes;
mod random;
mod tables;
#[path = "../../tests/it/gen9/trial.rs"]
mod trial;

use std::io::{Seek, Write};
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, bail, ensure};
use serde_json::Value;

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match &arguments[..] {
        [job, folder] if job == "tables" => tables::write(Path::new(folder)),
        [job, folder] if job == "cases" => cases::write(Path::new(folder)),
        [job, folder, count] if job == "compare" => {
            cases::compare(Path::new(folder), count.parse()?)
        }
        _ => bail!("usage: gen9_data tables FOLDER | cases FOLDER | compare FOLDER COUNT"),
    }
}

/// Calls a JavaScript function on `input`, with the packages of `folder` at hand.
fn node(folder: &Path, function: &str, input: &Value) -> Result<Value> {
    let mut file = tempfile::tempfile()?;
    file.write_all(input.to_string().as_bytes())?;
    file.rewind()?;
    let output = Command::new("node")
        .arg("--print")
        .arg(format!("JSON.stringify(({function})(JSON.parse(fs.readFileSync(0))))"))
        .current_dir(folder)
        .stdin(file)
        .stderr(Stdio::inherit())
        .output()
        .context("can't run node")?;
    ensure!(output.status.success(), "node failed");
    Ok(serde_json::from_slice(&output.stdout)?)
}
