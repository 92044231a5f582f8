//! One ROM's tables and RAM map, and how a ROM comes by them.

use super::data::{ExtractError, Tables, Version, read_tables};
use super::fingerprint::Fingerprint;
use super::ram::RamMap;
use super::release::Release;
use crate::game::{Basis, Game};
use crate::source::Cartridge;

/// All that is needed to read and predict one ROM's battles.
#[derive(Clone, Copy, Debug)]
pub struct Edition {
    /// The game that it is, or is made from.
    pub game: Game,
    /// How sure that is.
    pub basis: Basis,
    /// Its tables.
    pub tables: &'static Tables,
}

/// Why a Game Boy Advance ROM gets no prediction.
#[derive(Clone, Debug, thiserror::Error)]
pub enum Refusal {
    /// A release in another language.
    #[error("this is not the English release of {0}, and only that is supported")]
    Foreign(Game),
    /// Not a Gen 3 game, as far as can be told.
    #[error("this ROM is not a Ruby, Sapphire, Emerald, FireRed or LeafGreen")]
    OtherGame,
    /// `--game` names a game of another generation.
    #[error("this is from a Game Boy Advance, and --game says {0}")]
    OtherFamily(Game),
    /// Nothing tells which game it is.
    #[error("there is no telling which Game Boy Advance game this is: name it with --game")]
    Unnamed,
    /// Not retail, and the source shows too little of it to check.
    #[error("this ROM is not a retail {0}: name its file with --rom, to have it checked")]
    Unchecked(Game),
    /// The routines are not where the retail game has them, or not the same.
    #[error("this ROM's switch-in AI is not {0}'s: {1} has been changed or moved")]
    Changed(Game, String),
    /// A symbol file was given.
    #[error(
        "--symbols is for Gold, Silver and Crystal: a Gen 3 hack must keep the retail addresses"
    )]
    Symbols,
    /// The tables won't do.
    #[error(transparent)]
    Tables(#[from] ExtractError),
}

impl Edition {
    /// A retail game, unless it is of another generation.
    pub fn retail(game: Game, basis: Basis) -> Option<Self> {
        Some(Self { game, basis, tables: Tables::of(Version::of(game)?) })
    }

    /// Its RAM map.
    pub fn map(self) -> &'static RamMap {
        RamMap::of(self.tables.version)
    }

    /// The edition for a cartridge. The user may have `named` the game, or asked to `assume` its AI.
    pub fn identify(
        cartridge: &Cartridge,
        named: Option<Game>,
        assume: bool,
    ) -> Result<Self, Refusal> {
        if let Some(game) = named.filter(|&game| Version::of(game).is_none()) {
            return Err(Refusal::OtherFamily(game));
        }
        let retail = |game, basis| Self::retail(game, basis).ok_or(Refusal::OtherGame);
        if let Some(release) = cartridge.hash.and_then(Release::hashed) {
            return retail(release.game, Basis::Retail);
        }
        let titled = cartridge.title.map(|title| game_in_header(&title)).transpose()?.flatten();
        let Some(rom) = &cartridge.rom else {
            return match (titled, named) {
                (Some(game), _) if cartridge.hash.is_some() && !assume => {
                    Err(Refusal::Unchecked(game))
                }
                (Some(game), _) | (_, Some(game)) => retail(game, Basis::Assumed),
                (None, None) if cartridge.title.is_some() => Err(Refusal::OtherGame),
                (None, None) => Err(Refusal::Unnamed),
            };
        };
        let (release, basis) = match layout(rom, titled) {
            Ok(release) => (release, Basis::Modified),
            Err(_)
                if assume
                    && let Some(release) = titled.and_then(|game| Release::claimed(game, rom)) =>
            {
                (release, Basis::Assumed)
            }
            Err(refusal) => {
                return retail(named.filter(|_| titled.is_none()).ok_or(refusal)?, Basis::Assumed);
            }
        };
        // They live as long as a retail game's do. There is one set for each ROM loaded.
        let tables = Box::leak(Box::new(read_tables(release, rom)?));
        Ok(Self { game: release.game, basis, tables })
    }
}

/// The release whose AI and layout a ROM has. A hack may have a title of its own.
fn layout(rom: &[u8], titled: Option<Game>) -> Result<Release, Refusal> {
    let difference = |release: Release| {
        let own = Fingerprint::of(release, rom);
        own.first_difference(&Fingerprint::retail(release.version)).map(str::to_owned)
    };
    let Some(game) = titled else {
        return Release::ALL
            .into_iter()
            .find(|&it| difference(it).is_none())
            .ok_or(Refusal::OtherGame);
    };
    let release = Release::claimed(game, rom).ok_or(Refusal::OtherGame)?;
    difference(release).map_or(Ok(release), |part| Err(Refusal::Changed(game, part)))
}

/// By the game code, whose last letter is the language. Hacks keep it, so it vouches for nothing.
fn game_in_header([.., a, b, c, language]: &[u8; 16]) -> Result<Option<Game>, Refusal> {
    let game = match &[*a, *b, *c] {
        b"AXV" => Game::Ruby,
        b"AXP" => Game::Sapphire,
        b"BPE" => Game::Emerald,
        b"BPR" => Game::FireRed,
        b"BPG" => Game::LeafGreen,
        _ => return Ok(None),
    };
    if b"JDFIS".contains(language) { Err(Refusal::Foreign(game)) } else { Ok(Some(game)) }
}
