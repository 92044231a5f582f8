//! Times `predict` as a whole process, against an empty one and against `cat`.

#[path = "../tests/it/support/corpus.rs"]
#[expect(dead_code, reason = "the answers are for the tests")]
mod corpus;
#[path = "timing/quantile.rs"]
mod quantile;

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use self::quantile::quantile;

const BINARY: &str = env!("CARGO_BIN_EXE_mindreader");
/// Save states that real emulators wrote: each format, and each kind of packing.
const STATES: [&str; 6] =
    ["mgba-bare", "mgba-png", "gambatte", "sameboy", "retroarch-mgba", "retroarch-mgba-rzip"];

fn main() -> std::io::Result<()> {
    let folder = tempfile::tempdir()?;
    let mut dumps = Vec::new();
    for (index, state) in corpus::all().step_by(2).take(5000).enumerate() {
        dumps.push(folder.path().join(index.to_string()));
        std::fs::write(&dumps[index], state.wram.0)?;
    }
    let predict = |files: &[PathBuf], runs| median(BINARY, &["predict", "--json"], files, runs);

    println!("{:<36}{:>10}", "Median", "ms");
    let row = |name: &str, milliseconds: f64| println!("{name:<36}{milliseconds:>10.2}");
    row("An empty process", median("true", &[], &[], 201));
    row("One dump", predict(&dumps[..1], 201));
    for name in STATES {
        let path = folder.path().join(name);
        std::fs::write(&path, corpus::unpack(&format!("states/{name}.xz")))?;
        // They are of the tests' own cartridge, which is no game.
        row(name, median(BINARY, &["predict", "--json", "--game", "crystal"], &[path], 101));
    }
    let examples = std::fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("scenarios"))?;
    let mut examples =
        examples.map(|entry| Ok(entry?.path())).collect::<std::io::Result<Vec<_>>>()?;
    examples.retain(|path| path.is_file());
    examples.sort();
    for path in examples {
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        row(&name, predict(&[path], 101));
    }
    row("500 dumps", predict(&dumps[..500], 21));
    row("5,000 dumps", predict(&dumps, 11));
    row("cat of 5,000 dumps", median("cat", &[], &dumps, 11));
    Ok(())
}

fn median(program: &str, args: &[&str], files: &[PathBuf], runs: usize) -> f64 {
    let mut command = Command::new(program);
    command.args(args).args(files).stdout(Stdio::null());
    let mut time = || {
        let start = Instant::now();
        assert!(command.status().is_ok_and(|status| status.success()), "{program} failed");
        start.elapsed()
    };
    let mut times: Vec<_> = (0..runs).map(|_| time()).collect();
    quantile(&mut times, 0.5).as_secs_f64() * 1e3
}
