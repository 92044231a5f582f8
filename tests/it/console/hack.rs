//! A Crystal hack in miniature: blank tables, a battle to show, and a few bytes of AI.

use mindreader::gen2::data::Version;
use mindreader::source::Wram;

use crate::support::cartridge::{Advance, assemble};
use crate::support::memory::symbol;
use crate::support::{Sandbox, project_file};

const VERSION: Version = Version::Crystal;

/// The two bytes of a symbol's address.
pub fn address(name: &str) -> [u8; 2] {
    symbol(VERSION, name).address.to_le_bytes()
}

/// An AI that picks slot 3 if the byte at an address is below `limit`, and otherwise slot 1.
pub fn third_if_below([low, high]: [u8; 2], limit: u8) -> Vec<u8> {
    // ld a, [address]; cp limit; sbc a; and 2
    picking(&[0xfa, low, high, 0xfe, limit, 0x9f, 0xe6, 0x02])
}

/// An AI that picks the slot whose index this code leaves in A.
pub fn picking(code: &[u8]) -> Vec<u8> {
    // ld [wCurEnemyMoveNum], a; ret
    [code, &[0xea], &address("wCurEnemyMoveNum"), &[0xc9]].concat()
}

/// A folder with the hack as `game.gbc`, its symbols as `game.sym`, and the battle as `wram`.
pub fn sandbox(battle: &Wram, ai: &[u8]) -> Sandbox {
    let mut rom = assemble(VERSION, &[battle], Advance::OnA);
    let mut put = |at: usize, bytes: &[u8]| rom[at..][..bytes.len()].copy_from_slice(bytes);
    let at = |name| symbol(VERSION, name).rom_offset();

    put(0x08, &[0xea, 0x00, 0x20, 0xe9]); // FarCall: ld [rROMB], a; jp hl
    put(0x40, &[0xd9]); // VBlank: reti
    put(0x134, b"PM_CRYSTAL\0BYTE");
    put(at("AIChooseMove"), ai);
    put(at("ParseEnemyAction"), &picking(&[0x3e, 0x01])); // ld a, 1
    let ([low, high], bank) = (address("AIChooseMove"), symbol(VERSION, "AIChooseMove").bank);
    put(at("BattleTurn.loop1") - 20, &[0x3e, bank, 0x21, low, high, 0xcf]); // farcall
    put(at("TypeMatchups"), &[0xff]);
    for names in ["MoveNames", "ItemNames", "TrainerClassNames"] {
        put(at(names), &[0x80, 0x50].repeat(256));
    }

    let sandbox = Sandbox::new();
    sandbox.write("game.gbc", rom);
    sandbox.write("game.sym", std::fs::read(project_file("ram_maps/crystal.sym")).unwrap());
    sandbox.write("wram", battle.0);
    sandbox
}
