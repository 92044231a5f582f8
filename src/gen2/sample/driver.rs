//! The Game Boy code that runs one trial. It lives at the unused bottom of the game's stack.
//!
//! Its first byte is a flag. The host sets it to start a trial, and the driver clears it afterwards.

use super::Rig;
use crate::source::Wram;

/// A frame has 17,556 machine cycles, and a turn of the waiting loop takes 7. That shares no
/// factor with a line's 114, so every point in a line is reached.
const TURNS_IN_A_FRAME: u16 = 2508;
/// The divider keeps its place against the screen's clock until it is reset, so that is done now
/// and then. Between resets it drifts through its whole range every 14 frames.
const TRIALS_BETWEEN_DIVIDER_RESETS: u8 = 64;
const WILD_BATTLE: u8 = 1;

/// Where the driver's code begins.
pub fn entry(rig: &Rig) -> u16 {
    address(rig.stack.start + 1)
}

fn address(index: usize) -> u16 {
    Wram::START + index as u16
}

/// Whether the last trial is over.
pub fn is_parked(rig: &Rig, wram: &Wram) -> bool {
    wram.0[rig.stack.start] == 0
}

/// Writes a trial into RAM, with a fresh wait and fresh seeds. The wait sets both the divider and
/// the place in the frame. A parked driver is in the part that is the same every time.
#[rustfmt::skip]
pub fn start_trial(rig: &Rig, wram: &mut Wram) {
    let [flag_low, flag_high] = address(rig.stack.start).to_le_bytes();
    let [top_low, top_high] = address(rig.stack.end).to_le_bytes();
    let [wait_low, wait_high] = fastrand::u16(1..=TURNS_IN_A_FRAME).to_le_bytes();
    let [add, sub] = rig.seeds.map(|seed| seed as u8);
    let is_wild = wram.0[rig.battle_mode] == WILD_BATTLE;
    let resets_divider = fastrand::u8(..TRIALS_BETWEEN_DIVIDER_RESETS) == 0;

    let set_up: &[u8] = &[
        0xf3,                       // di
        0x31, top_low, top_high,    // ld sp, wStackTop
        0x3e, 0x01, 0xe0, 0x70,     // ld a, 1; ldh [rWBK], a
    ];
    let trial = [
        &[
            0xf3,                       // di
            0xaf,                       // xor a
            0xea, flag_low, flag_high,  // ld [flag], a
            // Only VBlank wakes it, as the lines' interrupts would be emulated for nothing.
            0xf0, 0xff, 0x47,           // ldh a, [rIE]; ld b, a
            0x3e, 0x01, 0xe0, 0xff,     // ld a, IE_VBLANK; ldh [rIE], a
            0xfb,                       // ei
            0x00, 0x76, 0x00,           // .parked: nop; halt; nop
            0xfa, flag_low, flag_high,  // ld a, [flag]
            0xa7, 0x28, 0xf7,           // and a; jr z, .parked
            0xf3,                       // di
            0x78, 0xe0, 0xff,           // ld a, b; ldh [rIE], a
            0x01, wait_low, wait_high,  // ld bc, wait
            0x0b, 0x78, 0xb1,           // .wait: dec bc; ld a, b; or c
            0x20, 0xfb,                 // jr nz, .wait
            0x3e, fastrand::u8(..), 0xe0, add,  // ld a, seed; ldh [hRandomAdd], a
            0x3e, fastrand::u8(..), 0xe0, sub,  // ld a, seed; ldh [hRandomSub], a
            // `HandleBerserkGene` has just left the turn with the enemy, and type checks go by it.
            0x3e, 0x01, 0xe0, rig.turn as u8,   // ld a, 1; ldh [hBattleTurn], a
            0xaf, 0xe0, 0x0f,           // xor a; ldh [rIF], a
            0xfb,                       // ei
        ][..],
        &rig.choose_move,
        if is_wild { &rig.parse_action } else { &[] },
        if resets_divider { &[0xe0, 0x04] } else { &[] },  // ldh [rDIV], a
    ].concat();
    let again = [0x18, (trial.len() as u8 + 2).wrapping_neg()];  // jr to the trial's start

    let driver = [&[1], set_up, &trial, &again].concat();
    wram.0[rig.stack.start..][..driver.len()].copy_from_slice(&driver);
}
