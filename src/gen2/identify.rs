//! Decides whose rules a ROM gets, if anyone's.

use super::data::{ExtractError, read_tables};
use super::edition::Edition;
use super::fingerprint::Fingerprint;
use super::ram::RamMap;
use super::sample::{Rig, RigError};
use super::symbols::{SymbolError, Symbols};
use crate::game::{Basis, Family, Game, Gen2Game, RomHash};
use crate::hints::{Hints, WrongFile};
use crate::source::Cartridge;

/// Why a ROM gets no odds.
#[derive(Clone, Debug, thiserror::Error)]
pub enum Refusal {
    /// A release in another language.
    #[error("this is the {language} release of {game}, and only the English ones are supported")]
    Foreign {
        /// The game.
        game: Gen2Game,
        /// Its language.
        language: &'static str,
    },
    /// Not a Gen 2 game, as far as can be told.
    #[error("this ROM is not a Gold, Silver or Crystal")]
    OtherGame,
    /// The user named a game of another console.
    #[error("this is from a Game Boy, and --game says {0}")]
    OtherFamily(Game),
    /// Not retail, and the source shows too little of it to check.
    #[error(
        "this ROM is not a retail English Gold, Silver or Crystal: name its file with --rom, to have it checked"
    )]
    Unchecked,
    /// The ROM file that the user named is not the one in use.
    #[error(transparent)]
    WrongFile(#[from] WrongFile),
    /// The AI is not where the retail game has it, or not the same.
    #[error(
        "this ROM's AI is not {game}'s: {part} has been changed or moved. \
         Give the hack's .sym file with --symbols"
    )]
    MovedOrChanged {
        /// The game that it is made from.
        game: Gen2Game,
        /// The first routine or list that differs.
        part: String,
    },
    /// The AI is not the same, wherever it is, and can't be measured.
    #[error(
        "this ROM has its own AI, so {game}'s odds don't hold: {part} has been changed. \
         Nor can they be measured: {cause}"
    )]
    Changed {
        /// The game that it is made from.
        game: Gen2Game,
        /// The first routine or list that differs.
        part: String,
        /// What rules out measuring it.
        cause: RigError,
    },
    /// The symbol file won't do.
    #[error(transparent)]
    Symbols(#[from] SymbolError),
    /// The tables won't do.
    #[error(transparent)]
    Tables(#[from] ExtractError),
}

/// The checksums in the headers of the releases that [`RomHash`] knows.
const RETAIL_CHECKSUMS: [u16; 5] = [0x682d, 0x0dae, 0x129f, 0x18d2, 0xaf7c];

impl Hints {
    /// The edition for a cartridge. `None` leaves it to [`Edition::guess`].
    pub fn identify(&self, seen: &Cartridge) -> Result<Option<Edition>, Refusal> {
        let named = match self.game.map(|game| (game, game.family())) {
            None => None,
            Some((_, Family::Gen2(game))) => Some(game),
            Some((other, _)) => return Err(Refusal::OtherFamily(other)),
        };
        let retail = |cartridge: &Cartridge| cartridge.hash.and_then(RomHash::game);
        // A retail hash says all that a file could, so the file needn't agree with it.
        let cartridge = if retail(seen).is_some() { seen } else { self.best_view(seen)? };
        if let Some(game) = retail(cartridge) {
            return Ok(Some(Edition::retail(game, Basis::Retail)));
        }
        let titled = cartridge.title.and_then(|title| game_in_header(&title));
        if let Some((game, Some(language))) = titled {
            return Err(Refusal::Foreign { game, language });
        }
        let titled = titled.map(|(game, _)| game);
        let assumed = |game| Edition::retail(game, Basis::Assumed);

        let Some(rom) = &cartridge.rom else {
            let modified = cartridge.hash.is_some()
                || cartridge.checksum.is_some_and(|sum| !RETAIL_CHECKSUMS.contains(&sum));
            return match (titled, named) {
                (None, None) if cartridge.title.is_some() => Err(Refusal::OtherGame),
                (Some(_), _) | (_, None) if modified && !self.assume_retail_ai => {
                    Err(Refusal::Unchecked)
                }
                _ if self.symbols.is_some() => Err(Refusal::Unchecked),
                _ => Ok(titled.or(named).map(assumed)),
            };
        };
        match titled.or(named.filter(|_| self.symbols.is_some())) {
            Some(game) => self.modified(game, rom, self.assume_retail_ai).map(Some),
            // A hack may have its own title.
            None => [Gen2Game::Crystal, Gen2Game::Gold, Gen2Game::Silver]
                .into_iter()
                .find_map(|game| self.modified(game, rom, false).ok())
                .or(named.map(assumed))
                .map(Some)
                .ok_or(Refusal::OtherGame),
        }
    }

    /// The best idea of a cartridge's layout, even one that gets no odds.
    pub fn likely_map(&self, seen: &Cartridge) -> Option<&'static RamMap> {
        let titled = || Some(RamMap::of(game_in_header(&seen.title?)?.0.into()));
        self.identify(seen).ok().flatten().map(|edition| edition.map).or_else(titled)
    }

    fn modified(&self, game: Gen2Game, rom: &[u8], assume: bool) -> Result<Edition, Refusal> {
        let version = game.into();
        let symbols = self.symbols(game)?;
        let basis = match self.check_ai(game, rom, &symbols) {
            Ok(Basis::Modified) => Basis::Modified,
            _ if assume => Basis::Assumed,
            checked => checked?,
        };
        let (tables, map) = (read_tables(version, rom, &symbols)?, RamMap::new(version, &symbols)?);
        // These live as long as a retail game's do. There is one pair for each ROM loaded.
        let (tables, map) = (Box::leak(Box::new(tables)), Box::leak(Box::new(map)));
        Ok(Edition { game, basis, tables, map })
    }

    /// The user's symbols, or else those of the retail game.
    pub fn symbols(&self, game: Gen2Game) -> Result<Symbols<'_>, SymbolError> {
        self.symbols.as_deref().map_or_else(|| Ok(Symbols::of(game)), Symbols::parse)
    }

    /// What it takes to measure the odds on a cartridge that is, or is made from, `game`.
    pub fn rig(&self, seen: &Cartridge, game: Gen2Game) -> anyhow::Result<Rig> {
        let rom = self.best_view(seen)?.rom.as_ref();
        Ok(Rig::new(rom.ok_or(RigError::NoRom)?, &self.symbols(game)?)?)
    }

    fn check_ai(&self, game: Gen2Game, rom: &[u8], symbols: &Symbols) -> Result<Basis, Refusal> {
        let own = Fingerprint::of(game, rom, symbols)?;
        let differences = own.differences(&Fingerprint::retail(game.into()));
        let Some(part) = differences.first().map(str::to_owned) else { return Ok(Basis::Modified) };
        match (Rig::new(rom, symbols), self.symbols.is_some()) {
            (Err(cause), true) => Err(Refusal::Changed { game, part, cause }),
            // The retail symbols are trusted only while nearly everything is where they say.
            (rig, false) if rig.is_err() || !differences.are_few() => {
                Err(Refusal::MovedOrChanged { game, part })
            }
            _ if differences.spare_all_but_the_pick() => Ok(Basis::Measured),
            _ => Ok(Basis::MovesMeasured),
        }
    }
}

/// The game that a header claims to be, and its language unless that is English.
/// Hacks keep the header, so this can refuse a ROM but never vouch for one.
fn game_in_header(title: &[u8; 16]) -> Option<(Gen2Game, Option<&'static str>)> {
    let game = match &title[..10] {
        b"POKEMON_GL" => Gen2Game::Gold,
        b"POKEMON_SL" => Gen2Game::Silver,
        b"PM_CRYSTAL" => Gen2Game::Crystal,
        _ => return None,
    };
    // The last letter of the game code.
    let language = match title[14] {
        b'J' => Some("Japanese"),
        b'K' => Some("Korean"),
        b'D' => Some("German"),
        b'F' => Some("French"),
        b'I' => Some("Italian"),
        b'S' => Some("Spanish"),
        _ => None,
    };
    Some((game, language))
}
