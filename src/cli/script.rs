//! Hands out the Lua script: `mindreader script`, and the copy that `watch` and `doctor` point to.

use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

use super::args::Script;
use super::{folders, say};
use crate::files;
use crate::source::external::{self, Link, MGBA_PORT};

pub fn run(args: &Script) -> Result<()> {
    let script = external::script(args.port);
    let Some(file) = &args.file else { return Ok(io::stdout().write_all(script.as_bytes())?) };
    // A slip such as `mindreader script game.gbc` must not cost the game.
    let heading = script.lines().next().unwrap_or_default().as_bytes();
    let is_ours = files::read(file, files::SAVE_LIMIT).is_ok_and(|old| old.starts_with(heading));
    ensure!(is_ours || !file.exists(), "{file:?} already exists, and is not this script");
    files::replace(file, script.as_bytes()).with_context(|| format!("can't write {file:?}"))?;
    say(format_args!("wrote {file:?}."));
    Ok(())
}

/// Leaves the script where the links will look for it, so that there is a file to point the user to.
pub fn leave_for(links: &[Link]) -> Option<PathBuf> {
    let (mut folder, mut port, mut needed) = (folders::data(), MGBA_PORT, false);
    for link in links {
        match link {
            Link::Mgba(own) => port = *own,
            Link::BizHawk(own) => folder = Some(own.clone()),
            Link::RetroArch(_) | Link::Gse(_) => continue,
        }
        needed = true;
    }
    let folder = folder.filter(|_| needed)?;
    let name =
        if port == MGBA_PORT { "mindreader.lua".into() } else { format!("mindreader-{port}.lua") };
    let (path, script) = (folder.join(&name), external::script(port));
    if !fs::read_to_string(&path).is_ok_and(|old| old == script) {
        folders::fill(&folder, [(name, script)]).ok()?;
    }
    Some(path)
}
