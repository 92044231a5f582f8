//! A Game Boy Advance's RAM for tests: real play from a tape, and all of RAM around a copy of it.

use mindreader::source::AdvanceRam;
use mindreader::source::tape::Tape;

use super::corpus::unpack;

/// The hash of the ROM on a tape, and RAM at each step.
pub fn tape(game: &str) -> (u32, Vec<Box<AdvanceRam>>) {
    let tape = Tape::from_bytes(&unpack(&format!("{game}-play.tape.xz"))).unwrap();
    let mut ram = AdvanceRam::blank();
    let steps = tape.steps.iter().map(|step| {
        step.changes.iter().for_each(|&(index, value)| ram.0[usize::from(index)] = value);
        ram.clone()
    });
    (tape.rom, steps.collect())
}

/// All of EWRAM and then all of IWRAM, with junk outside the windows.
pub fn dump(ram: &AdvanceRam) -> Vec<u8> {
    let addresses = [AdvanceRam::EWRAM, AdvanceRam::IWRAM]
        .into_iter()
        .flat_map(|(start, length)| start..start + length);
    addresses
        .map(|address| AdvanceRam::index(address as u32).map_or(0xa5, |at| ram.0[at]))
        .collect()
}

/// A ROM with this title and game code, whose program fills RAM and then waits.
pub fn cartridge(title: &[u8; 16], ram: &AdvanceRam) -> Vec<u8> {
    const PROGRAM: [u32; 6] = [
        0xe28f_0010, // adr r0, the list that follows
        0xe8b0_0006, // ldmia r0!, {r1, r2}
        0xe351_0000, // cmp r1, #0
        0x1581_2000, // strne r2, [r1]
        0x1aff_fffb, // bne back to the ldmia
        0xeaff_fffe, // b here
    ];
    let mut rom = vec![0; 0xc0];
    rom[..4].copy_from_slice(&0xea00_002e_u32.to_le_bytes());
    rom[0xa0..0xb0].copy_from_slice(title);
    rom[0xb2] = 0x96;
    let addresses = AdvanceRam::WINDOWS
        .into_iter()
        .flat_map(|(start, length)| (start..start + length as u32).step_by(4));
    let list = addresses.flat_map(|address| [address, ram.word(address)]);
    rom.extend(PROGRAM.into_iter().chain(list).flat_map(u32::to_le_bytes));
    // mGBA takes a ROM of up to 256 KiB for a program that is sent over the link cable.
    rom.resize(0x8_0000, 0);
    rom
}
