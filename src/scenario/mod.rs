//! Scenarios: battles that people type, in TOML or JSON. `docs/scenarios.md` describes them.
//!
//! This is the part that every game shares. A game asks for the keys that it knows, and any other
//! key is an error, so nothing typed is ever ignored. Every error has its line.
//!
//! ```
//! use mindreader::scenario::Scenario;
//!
//! let scenario = Scenario::parse(b"game = 'gold'\nLevle = 5")?;
//! let level = scenario.read(|top| top.get("level").number(1..=100_u8));
//! assert_eq!(level.unwrap_err().to_string(), r#"line 2: unknown key "Levle": did you mean "level"?"#);
//! # Ok::<(), mindreader::scenario::Error>(())
//! ```

mod common;
mod error;
mod field;
pub mod names;
mod syntax;
mod table;

use clap::ValueEnum;
pub use common::{Ailment, Sky, spellings};
pub use error::{Error, Result};
pub use field::Field;
pub use table::Table;

use self::syntax::Node;
use crate::game::Game;

/// The largest file: a hundred times two full parties.
pub const LIMIT: usize = 1 << 20;

/// A scenario whose syntax is sound, and whose meaning is yet to be read.
#[derive(Debug)]
pub struct Scenario(Node);

impl Scenario {
    /// Whether a file is text, as no state, dump or save is.
    pub fn recognises(bytes: &[u8]) -> bool {
        let is_text = |byte: &u8| matches!(byte, b'\t' | b'\n' | b'\r' | b' '..=0xf7);
        // The junk that a save starts with can look like a byte order mark.
        match encoding_rs::Encoding::for_bom(bytes) {
            Some(_) => encoding_rs::UTF_8.decode(bytes).0.as_bytes().iter().all(is_text),
            None => !bytes.is_empty() && bytes.iter().all(is_text),
        }
    }

    /// Parses TOML or JSON.
    pub fn parse(bytes: &[u8]) -> Result<Self> {
        if bytes.len() > LIMIT {
            let limit = LIMIT / 1024;
            return Err(Error::new(format!("it is larger than the limit of {limit} KiB")));
        }
        let (text, ..) = encoding_rs::UTF_8.decode(bytes);
        // Chat programs and word processors put these in place of what was typed.
        syntax::parse(&text.replace('\u{a0}', " ").replace(['“', '”'], "\"")).map(Self)
    }

    /// The game that it names, or else the one that the user `named` apart from it.
    pub fn game(&self, named: Option<Game>) -> Result<Game> {
        let field = Table::open(self.top())?.get("game");
        let games = Game::value_variants().iter().map(|&game| (game.into(), game));
        match (field.named("game", games)?, named) {
            (Some(own), Some(named)) if own != named => {
                Err(field.error(format_args!("this is for {own}, but --game says {named}")))
            }
            (own, named) => own.or(named).ok_or_else(|| field.missing()),
        }
    }

    /// The top level, of a file that is written like a scenario and is about no game.
    pub fn top(&self) -> Field<'_> {
        Field::root(&self.0)
    }

    /// Reads the top level. `game` is already accounted for.
    pub fn read<'a, T>(&'a self, read: impl FnOnce(&mut Table<'a>) -> Result<T>) -> Result<T> {
        self.top().table(|top| {
            top.get("game");
            read(top)
        })
    }
}
