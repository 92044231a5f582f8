//! A real game on the real core, ready in the overworld.

use mindreader::game::{Gen2Game, RomHash};
use mindreader::gen2::data::Version;
use mindreader::gen2::ram::RamMap;
use mindreader::source::embedded::{Buttons, Core, find_core};

use crate::support::memory::Memory;

/// The ROM with this CRC-32, from the folder that `MINDREADER_ROMS` names.
pub fn find_rom(hash: RomHash) -> Option<std::path::PathBuf> {
    let folder =
        std::env::var_os("MINDREADER_ROMS").expect("MINDREADER_ROMS names a folder of ROMs");
    (std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()))
        .find(|path| std::fs::read(path).is_ok_and(|rom| RomHash::of(&rom) == hash))
}

pub struct Console {
    pub core: Core,
    pub game: Gen2Game,
    pub rom: Vec<u8>,
    overworld: Vec<u8>,
}

impl Console {
    /// Starts a new game, and presses through the introduction.
    pub fn boot(hash: RomHash) -> Self {
        const ON_A_MAP: u8 = 2;
        let rom =
            std::fs::read(find_rom(hash).unwrap_or_else(|| panic!("no ROM has {hash}"))).unwrap();
        let core = Core::open(&find_core().unwrap(), &rom).unwrap();
        let mut console = Self { core, game: hash.game().unwrap(), rom, overworld: Vec::new() };
        let presses = [Buttons::A, Buttons::empty(), Buttons::START, Buttons::empty()];
        for frame in 0.. {
            console.core.run_frame(presses[frame / 4 % 4]);
            if frame > 600 && console.memory().get("wMapStatus") == ON_A_MAP {
                break;
            }
            assert!(frame < 60_000, "the introduction never ended");
        }
        for frame in 0..240 {
            console.core.run_frame(if frame / 4 % 2 == 0 { Buttons::B } else { Buttons::empty() });
        }
        console.overworld = console.core.save_state().unwrap();
        console
    }

    pub fn version(&self) -> Version {
        self.game.into()
    }

    pub fn memory(&mut self) -> Memory<'_> {
        Memory { version: self.version(), wram: self.core.wram() }
    }

    pub fn return_to_overworld(&mut self) {
        assert!(
            self.core.load_state(&self.overworld, &RamMap::of(self.game.into()).cartridge_scratch)
        );
    }

    /// Presses B now and then until a byte of RAM is set.
    pub fn run_until_set(&mut self, name: &str) {
        for frame in 0.. {
            if self.memory().get(name) != 0 {
                return;
            }
            self.core.run_frame(if frame / 3 % 2 == 0 { Buttons::B } else { Buttons::empty() });
            assert!(frame < 6_000, "{name} was never set");
        }
    }
}
