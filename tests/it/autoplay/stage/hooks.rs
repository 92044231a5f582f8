//! Changes to the copy of the ROM in the emulator's memory. None is to a rule of battle.
//!
//! Pictures, sounds and waits are skipped, menus ask the test, and `Random` reads the test's bytes.

use mindreader::gen2::data::Version;
use strum::FromRepr;

use crate::support::memory::symbol;

/// A page of random bytes, in RAM that no battle needs. The mailbox follows it.
pub const SCRATCH: &str = "wOverworldMapBlocks";
/// How far past that each byte of the mailbox is.
pub const DRAWN: usize = 0x100;
pub const PROMPT: usize = 0x101;
pub const REPLY: usize = 0x102;
pub const MOVE_ROW: usize = 0x103;

/// Where the game waits until the test clears the prompt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, FromRepr)]
#[repr(u8)]
pub enum Prompt {
    Turn = 1,
    PartyMenu,
    SwitchMenu,
    /// Whether to use the next Pokémon, or to shift.
    Offer,
    /// Whether to forget a move, or to stop learning one.
    Lesson,
    ForgetMenu,
    Damage,
    Won,
    Lost,
    Exit,
}

const PROMPTS: [(&str, Prompt); 7] = [
    ("PartyMenuSelect", Prompt::PartyMenu),
    ("BattleMonMenu", Prompt::SwitchMenu),
    ("_YesNoBox", Prompt::Offer),
    ("StaticMenuJoypad", Prompt::ForgetMenu),
    ("WinTrainerBattle", Prompt::Won),
    ("LostBattle", Prompt::Lost),
    ("ExitBattle", Prompt::Exit),
];

#[rustfmt::skip]
const SKIPPED: &[&str] = &[
    "DelayFrame", "DelayFrames", "WaitBGMap", "WaitSFX", "PlaySFX", "PlayStereoCry", "PlayMusic",
    "PlayBattleAnim", "AnimateHPBar", "AnimateExpBar", "MonFaintedAnimation", "SlideBattlePicOut",
    "UpdatePlayerHUD", "UpdateEnemyHUD", "UpdateBattleHUDs", "DrawPlayerHUD", "DrawEnemyHUD",
    "EnemySwitch_TrainerHud", "GetBattleMonBackpic", "GetEnemyMonFrontpic", "DropPlayerSub",
    "DropEnemySub", "GetSGBLayout", "_LoadBattleFontsHPBar", "_LoadHPBar", "ClearSprites",
    "ClearBox", "Textbox", "ApplyTilemap", "UpdateSprites", "LoadTilemapToTempTilemap",
    "LoadTempTilemapToTilemap", "StdBattleTextbox", "EmptyBattleTextbox", "PrintLetterDelay",
    "PromptButton", "WaitPressAorB_BlinkCursor", "LoadBattleMenu", "MoveInfoBox",
    "LoadStandardMenuHeader", "ExitMenu", "LoadPartyMenuGFX", "InitPartyMenuGFX",
    "WritePartyMenuTilemap", "FreezeMonIcons", "PlaceHollowCursor", "ItemActionTextWaitButton",
    "Battle_GetTrainerName", "PrintTempMonStats", "_UpdateSound",
];

const CALL: u8 = 0xcd;
const JUMP: u8 = 0xc3;
const RETURN: u8 = 0xc9;
/// `ld a, n`
const SET_A: u8 = 0x3e;
/// `ld a, [nn]`
const LOAD_A: u8 = 0xfa;
/// `ld [nn], a`
const STORE_A: u8 = 0xea;

struct Editor<'a> {
    rom: &'a mut [u8],
    version: Version,
    /// The next of the unused bytes between the interrupt vectors and the header.
    free: u16,
}

/// With `watch_damage`, each hit prompts in place of doing its damage.
pub fn install(rom: &mut [u8], version: Version, watch_damage: bool) {
    let mut editor = Editor { rom, version, free: 0x68 };
    let address = |name| symbol(version, name).address.to_le_bytes();
    let mailbox = |byte: usize| (symbol(version, SCRATCH).address + byte as u16).to_le_bytes();
    let with = |operation: u8, [low, high]: [u8; 2]| [operation, low, high];

    SKIPPED.iter().for_each(|name| editor.replace(name, &[&[RETURN]]));
    // An empty name, and `ld de` with its address.
    let name = address("wStringBuffer1");
    editor
        .replace("GetName", &[&[SET_A, 0x50], &with(STORE_A, name), &with(0x11, name), &[RETURN]]);
    // push hl; ld hl, DRAWN; inc [hl]; ld l, [hl]; dec h; ld a, [hl]; pop hl
    editor.replace(
        "Random",
        &[&[0xe5], &with(0x21, mailbox(DRAWN)), &[0x34, 0x6e, 0x25, 0x7e, 0xe1, RETURN]],
    );
    editor.replace("BattlePack", &[&with(JUMP, address("DoItemEffect"))]);
    // The move list: put the cursor on a row, and press A.
    let (row, cursor) = (with(LOAD_A, mailbox(MOVE_ROW)), with(STORE_A, address("wMenuCursorY")));
    editor.replace("ScrollingMenuJoypad", &[&row, &cursor, &[SET_A, 1, RETURN]]);

    // Post the prompt, and halt until it is gone. The reply's low bit becomes the carry.
    let wait = editor.add(&[
        &with(STORE_A, mailbox(PROMPT)),
        &[0x76, 0x00],
        &with(LOAD_A, mailbox(PROMPT)),
        &[0xa7, 0x20, 0xf8],
        &with(LOAD_A, mailbox(REPLY)),
        &[0x1f, RETURN],
    ]);
    let ask = |prompt: Prompt| [SET_A, prompt as u8, JUMP, wait[0], wait[1]];
    for (name, prompt) in PROMPTS {
        editor.replace(name, &[&ask(prompt)]);
    }
    let lesson = editor.add(&[&ask(Prompt::Lesson)]);
    editor.replace("YesNoBox", &[&with(JUMP, lesson)]);
    if watch_damage {
        editor.replace("BattleCommand_ApplyDamage", &[&ask(Prompt::Damage)]);
    }

    // The last thing that `BattleTurn` does before the enemy chooses.
    let update = with(CALL, address("UpdateBattleMonInParty"));
    let turn = editor.add(&[&update, &ask(Prompt::Turn)]);
    let body = &mut editor.rom[symbol(version, "BattleTurn").rom_offset()..];
    let place = body.windows(update.len()).position(|code| code == update).unwrap();
    body[place..][..update.len()].copy_from_slice(&with(CALL, turn));
}

impl Editor<'_> {
    fn replace(&mut self, routine: &str, code: &[&[u8]]) {
        let code = code.concat();
        self.rom[symbol(self.version, routine).rom_offset()..][..code.len()].copy_from_slice(&code);
    }

    /// Puts code in unused space, and gives its address.
    fn add(&mut self, code: &[&[u8]]) -> [u8; 2] {
        let (start, code) = (self.free, code.concat());
        self.rom[start.into()..][..code.len()].copy_from_slice(&code);
        self.free += code.len() as u16;
        start.to_le_bytes()
    }
}
