//! Damaged RAM, and all that is done with a battle read from it.

use std::sync::LazyLock;

use fastrand::Rng;
use mindreader::game::{Basis, Gen2Game, RomHash};
use mindreader::gen2::edition::Edition;
use mindreader::gen2::setup::Setup;
use mindreader::gen2::symbols::Symbols;
use mindreader::gen3::{self, release::Release};
use mindreader::source::{AdvanceRam, Wram};

use super::checks::{accepted, assert_sound, draw, use_battle};
use super::fuzz;
use super::mutate::{self, pick};
use crate::support::{advance, corpus};

/// Where a game's RAM map has its fields.
pub fn fields(game: Gen2Game) -> &'static [usize] {
    static FIELDS: LazyLock<[Vec<usize>; 2]> = LazyLock::new(|| {
        Edition::DISTINCT.map(|game| {
            let symbols = Symbols::of(game);
            let places = symbols.names().map(|name| symbols.get(name).unwrap());
            let mut fields: Vec<_> =
                places.filter_map(|it| Some(Wram::offset(it.bank, it.address)?.index())).collect();
            fields.sort_unstable();
            fields
        })
    });
    &FIELDS[usize::from(game != Gen2Game::Crystal)]
}

/// A state of the corpus, with every change kept that leaves a battle to read, and one more.
pub fn damaged(rng: &mut Rng) -> (Edition, Box<Wram>) {
    let states = if rng.bool() { &corpus::CRYSTAL } else { &corpus::GOLD };
    let state = pick(rng, states);
    let (edition, mut wram) = (Edition::retail(state.game, Basis::Retail), state.wram.clone());
    for left in (0..rng.u8(1..60)).rev() {
        let mut changed = wram.clone();
        mutate::near(rng, &mut changed.0, fields(state.game), 8);
        if edition.map.battle(&changed).is_ok() || left == 0 && rng.u8(..4) == 0 {
            wram = changed;
        }
    }
    (edition, wram)
}

/// A Gen 3 game's tape.
pub struct AdvancePlay {
    pub rom: RomHash,
    pub frames: Vec<Box<AdvanceRam>>,
    /// The bytes that a battle is read from.
    fields: Vec<usize>,
}

pub static ADVANCE_PLAY: LazyLock<[AdvancePlay; 3]> = LazyLock::new(|| {
    ["firered", "ruby", "emerald"].map(|game| {
        let (rom, frames) = advance::tape(game);
        let map = gen3::ram::RamMap::of(Release::hashed(RomHash(rom)).unwrap().version);
        let kept = map.battle_fields(&AdvanceRam([0xff; AdvanceRam::SIZE]));
        let fields = (0..AdvanceRam::SIZE).filter(|&at| kept.0[at] != 0).collect();
        AdvancePlay { rom: RomHash(rom), frames, fields }
    })
});

impl AdvancePlay {
    pub fn edition(&self) -> gen3::edition::Edition {
        let game = Release::hashed(self.rom).unwrap().game;
        gen3::edition::Edition::retail(game, Basis::Retail).unwrap()
    }

    /// The same as [`damaged`].
    pub fn damaged(&self, rng: &mut Rng) -> Box<AdvanceRam> {
        let (mut ram, map) = (pick(rng, &self.frames).clone(), self.edition().map());
        for _ in 0..rng.u8(1..60) {
            let mut changed = ram.clone();
            mutate::near(rng, &mut changed.0, &self.fields, 2);
            self.mend_checksums(&mut changed);
            if map.battle(&changed).is_ok() {
                ram = changed;
            }
        }
        ram
    }

    /// Otherwise no damage would reach what is encrypted.
    fn mend_checksums(&self, ram: &mut AdvanceRam) {
        let release = Release::hashed(self.rom).unwrap();
        let parties = ["gPlayerParty", "gEnemyParty"].map(|name| release.symbol(name).address);
        for member in parties.into_iter().flat_map(|party| (party..).step_by(100).take(6)) {
            let key = ram.word(member) ^ ram.word(member + 4);
            let words = (0..12).map(|index| ram.word(member + 0x20 + 4 * index) ^ key);
            let sum: u32 = words.map(|word| (word & 0xffff) + (word >> 16)).sum();
            let at = AdvanceRam::index(member + 0x1c).unwrap();
            ram.0[at..at + 2].copy_from_slice(&(sum as u16).to_le_bytes());
        }
    }
}

#[test]
fn gen_2() {
    fuzz(600, |rng, fuzzer| {
        let (edition, wram) = damaged(rng);
        fuzzer.feed(edition.game, || {
            use_battle(rng, edition, &accepted(Setup::of_ram(edition, &wram))?)
        });
    });
}

#[test]
fn gen_3() {
    fuzz(600, |rng, fuzzer| {
        let play = pick(rng, &*ADVANCE_PLAY);
        let (edition, ram) = (play.edition(), play.damaged(rng));
        fuzzer.feed(edition.game, || {
            let prediction = accepted(gen3::predict_ram(edition, &ram))?;
            assert_sound(&prediction);
            draw(rng, prediction);
            Some(())
        });
    });
}
