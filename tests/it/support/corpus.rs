//! The corpus: battle states, each with the answers that the real game gives.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::LazyLock;

use mindreader::game::Gen2Game;
use mindreader::source::Wram;
use serde::Deserialize;

pub struct State {
    pub game: Gen2Game,
    pub wram: Box<Wram>,
    pub answers: Answers,
}

/// Exact odds, as fractions. Actions are keyed like `move:2`, and replacements by slot.
#[derive(Deserialize)]
pub struct Answers {
    pub index: usize,
    pub kind: String,
    pub actions: BTreeMap<String, String>,
    pub replacement: BTreeMap<String, String>,
    /// By side, then slot, then `min`, `max`, `crit_min` and `crit_max`.
    #[serde(default)]
    pub damage: BTreeMap<String, BTreeMap<u64, BTreeMap<String, u64>>>,
}

pub static CRYSTAL: LazyLock<Vec<State>> = LazyLock::new(|| load(Gen2Game::Crystal, "crystal"));
pub static GOLD: LazyLock<Vec<State>> = LazyLock::new(|| load(Gen2Game::Gold, "gold"));

pub fn all() -> impl Iterator<Item = &'static State> {
    CRYSTAL.iter().chain(GOLD.iter())
}

pub fn unpack(name: &str) -> Vec<u8> {
    let packed = std::fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data").join(name));
    let mut bytes = Vec::new();
    lzma_rs::xz_decompress(&mut packed.unwrap().as_slice(), &mut bytes).unwrap();
    bytes
}

fn load(game: Gen2Game, name: &str) -> Vec<State> {
    let (dumps, lines) = (unpack(&format!("{name}.wram.xz")), unpack(&format!("{name}.jsonl.xz")));
    let answers = serde_json::Deserializer::from_slice(&lines).into_iter();
    (dumps.as_chunks().0.iter().zip(answers))
        .map(|(&dump, answers)| State {
            game,
            wram: Box::new(Wram(dump)),
            answers: answers.unwrap(),
        })
        .collect()
}
