//! A tiny cartridge, assembled here, that shows battle states to the real mGBA core.
//!
//! It copies each state into WRAM with the battle switched off, switches it on, and maps WRAM bank 5
//! as Crystal's animations do. It counts the states shown twice in its battery RAM:
//! in the part that the games save to, and in the part that they only work in.

use mindreader::gen2::data::Version;
use mindreader::source::Wram;

use super::memory::symbol;

pub const SAVE_SIZE: usize = 0x8000;
pub const SAVED_COUNT: usize = 0x1000;
pub const SCRATCH_COUNT: usize = 0;
const BANK_SIZE: usize = 0x4000;

/// What makes the cartridge go on to its next state. After the last, it starts again.
#[derive(Clone, Copy)]
pub enum Advance {
    /// A few frames passing.
    ByItself,
    /// A press of the A button.
    OnA,
}

#[derive(Default)]
struct Assembler(Vec<u8>);

impl Assembler {
    const ORIGIN: u16 = 0x150;

    fn here(&self) -> u16 {
        Self::ORIGIN + self.0.len() as u16
    }

    fn emit(&mut self, bytes: &[u8]) -> &mut Self {
        self.0.extend(bytes);
        self
    }

    fn with_word(&mut self, opcode: u8, word: u16) -> &mut Self {
        self.emit(&[opcode]).emit(&word.to_le_bytes())
    }

    /// `ld a, value` and `ld [address], a`.
    fn store(&mut self, address: u16, value: u8) -> &mut Self {
        self.emit(&[0x3e, value]).with_word(0xea, address)
    }

    /// Loops until `[address] & mask` is zero, or until it is not.
    fn wait_until(&mut self, address: u16, mask: u8, zero: bool) -> &mut Self {
        let again = self.here();
        self.with_word(0xfa, address).emit(&[0xe6, mask]); // ld a, [address]; and mask
        self.with_word(if zero { 0xc2 } else { 0xca }, again) // jp nz, or jp z
    }
}

pub fn assemble(version: Version, states: &[&Wram], advance: Advance) -> Vec<u8> {
    let (enable_ram, rom_bank, battery_ram) = (0x0000, 0x2000, 0xa000);
    let (joypad, scanline, wram_bank) = (0xff00, 0xff44, 0xff70);
    let battle_mode = symbol(version, "wBattleMode").address;
    let mode_index = usize::from(battle_mode - Wram::START);

    let mut rom = vec![0; BANK_SIZE];
    let mut code = Assembler::default();
    code.emit(&[0xf3]).store(enable_ram, 0x0a).store(joypad, 0x10); // di; read the buttons
    let start = code.here();
    for (bank, state) in (1..).zip(states) {
        rom.extend(state.0);
        rom[usize::from(bank) * BANK_SIZE + mode_index] = 0;
        rom.resize(rom.len() + BANK_SIZE - Wram::SIZE, 0);

        code.store(wram_bank, 1).store(battle_mode, 0).store(rom_bank, bank);
        code.with_word(0x21, BANK_SIZE as u16).with_word(0x11, Wram::START); // ld hl; ld de
        let copy = code.here();
        code.emit(&[0x2a, 0x12, 0x13]); // ld a, [hl+]; ld [de], a; inc de
        code.emit(&[0x7a, 0xfe, 0xe0]).with_word(0xc2, copy); // ld a, d; cp $e0; jp nz
        code.store(battle_mode, state.0[mode_index]).store(wram_bank, 5);
        for count in [SAVED_COUNT, SCRATCH_COUNT].map(|offset| battery_ram + offset as u16) {
            code.with_word(0xfa, count).emit(&[0x3c]).with_word(0xea, count); // ld a; inc a; ld
        }

        match advance {
            Advance::OnA => drop(code.wait_until(joypad, 1, true).wait_until(joypad, 1, false)),
            Advance::ByItself => (0..3).for_each(|_| {
                code.wait_until(scanline, 0x80, false).wait_until(scanline, 0x80, true);
            }),
        }
    }
    code.with_word(0xc3, start); // jp

    rom[0x100..0x108].copy_from_slice(&[0x00, 0xc3, 0x50, 0x01, 0xce, 0xed, 0x66, 0x66]); // mGBA's mark of a ROM
    rom[0x143] = 0xc0; // Game Boy Color only
    rom[0x147..0x14a].copy_from_slice(&[0x10, 0x06, 0x03]); // MBC3 with a clock, 2 MiB, 32 KiB of RAM
    rom[usize::from(Assembler::ORIGIN)..][..code.0.len()].copy_from_slice(&code.0);
    rom.resize(128 * BANK_SIZE, 0);
    rom
}
