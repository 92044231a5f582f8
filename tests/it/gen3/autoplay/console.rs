//! A real game on the embedded core, with its RAM open to edits.

use mindreader::game::Game;
use mindreader::gen3::data::Version;
use mindreader::gen3::release::Release;
use mindreader::source::embedded::{Buttons, Core, find_core};
use mindreader::source::{AdvanceRam, Ram};

pub struct Console {
    pub core: Core,
    pub release: Release,
    /// A state from early in the game's intro, from which a battle can be begun.
    intro: Vec<u8>,
}

/// What only these tests need, from pret's symbol files.
pub struct Addresses {
    /// `gMain`.
    pub main: u32,
    /// `CB2_InitBattle`.
    pub begin_battle: u32,
    /// `gActionSelectionCursor`, which `gMoveSelectionCursor` follows.
    cursors: u32,
    /// `gPlayerPartyCount`.
    pub party_count: u32,
}

impl Console {
    pub fn boot(release: Release, rom: &[u8]) -> Self {
        let mut core = Core::open_unseen(&find_core().unwrap(), rom).unwrap();
        (0..400).for_each(|_| core.run_frame(Buttons::empty()));
        Self { intro: core.save_state().unwrap(), core, release }
    }

    pub fn addresses(&self) -> Addresses {
        let (main, begin_battle, cursors, party_count) = match self.release {
            Release { version: Version::RubySapphire, .. } => {
                (0x0300_1770, 0x0800_e7c4, 0x0202_4e60, 0x0300_4350)
            }
            Release { game: Game::Emerald, .. } => {
                (0x0300_22c0, 0x0803_6760, 0x0202_44ac, 0x0202_44e9)
            }
            Release { revision: 0, .. } => (0x0300_30f0, 0x0800_fd9c, 0x0202_3ff8, 0x0202_4029),
            Release { .. } => (0x0300_30f0, 0x0800_fdb0, 0x0202_3ff8, 0x0202_4029),
        };
        Addresses { main, begin_battle, cursors, party_count }
    }

    pub fn rewind(&mut self) {
        assert!(self.core.load_state(&self.intro, &[]));
    }

    pub fn ram(&mut self) -> Box<AdvanceRam> {
        let Ram::Advance(ram) = self.core.ram() else { panic!("this is not an Advance") };
        ram
    }

    pub fn write(&mut self, address: u32, bytes: &[u8]) {
        let [ewram, iwram] = self.core.advance_ram().unwrap();
        let whole = if address < 0x0300_0000 { ewram } else { iwram };
        whole[address as usize & 0xff_ffff..][..bytes.len()].copy_from_slice(bytes);
    }

    pub fn set(&mut self, name: &str, bytes: &[u8]) {
        self.write(self.release.symbol(name).address, bytes);
    }

    /// Where a block of the save is now.
    pub fn save_block(&mut self, name: &str) -> u32 {
        match self.release.find(&format!("{name}Ptr")) {
            Some(pointer) => self.ram().word(pointer.address),
            None => self.release.symbol(name).address,
        }
    }

    /// Puts every cursor on Fight, and on this move.
    pub fn point_at_move(&mut self, index: u8) {
        self.write(self.addresses().cursors, [[0; 4], [index; 4]].as_flattened());
    }
}
