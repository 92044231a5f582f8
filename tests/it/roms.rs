//! Which ROMs get whose odds.

use mindreader::game::{Gen2Game, RomHash};
use mindreader::gen2::data::{Effect, Move, Version};
use mindreader::gen2::fingerprint::Fingerprint;
use mindreader::gen2::symbols::Symbols;

use crate::autoplay::console::find_rom;
use crate::support::memory::symbol;
use crate::support::states::whitney;
use crate::support::{Finished, Sandbox, project_file};

fn predict_on(rom: &[u8], more: &[&str]) -> Finished {
    let sandbox = Sandbox::new();
    sandbox.write("wram", whitney(&[]).0);
    sandbox.write("rom", rom);
    sandbox.run(["predict", "--json", "wram", "--rom", "rom"].iter().chain(more).copied())
}

fn assert_refused(run: &Finished, cause: &str) {
    assert!(run.status == 2 && run.err.contains(cause), "wanted {cause:?} in {}", run.err);
    assert!(run.json_lines().iter().all(|line| line.get("actions").is_none()));
}

fn titled(title: &[u8; 15]) -> Vec<u8> {
    let mut rom = vec![0; 2 << 20];
    rom[0x134..0x143].copy_from_slice(title);
    rom
}

#[test]
fn other_languages_are_refused_by_name_whatever_the_user_says() {
    for (title, name) in [
        (b"PM_CRYSTAL\0BXTJ", "Japanese release of Crystal"),
        (b"POKEMON_GLDAAUK", "Korean release of Gold"),
        (b"POKEMON_SLVAAXF", "French release of Silver"),
    ] {
        assert_refused(&predict_on(&titled(title), &["--game", "crystal"]), name);
    }
}

#[test]
fn crystals_header_does_not_earn_crystals_odds() {
    let (rom, own_symbols) = (titled(b"PM_CRYSTAL\0BYTE"), project_file("ram_maps/crystal.sym"));
    assert_refused(&predict_on(&rom, &["--game", "crystal"]), "AI is not Crystal's");
    assert_refused(
        &predict_on(&rom, &["--symbols", own_symbols.to_str().unwrap()]),
        "has its own AI",
    );
}

#[test]
fn noise_in_place_of_code_is_refused() {
    let mut rng = fastrand::Rng::with_seed(5);
    for length in [0x150, 0x3_8000, 2 << 20, 2 << 20] {
        let mut rom = titled(b"PM_CRYSTAL\0BYTE");
        rng.fill(&mut rom[0x150..]);
        assert_refused(&predict_on(&rom[..length], &[]), "changed or moved");
        assert_refused(&predict_on(&rom[..length], &["--assume-retail-ai"]), "table is not where");
    }
}

#[test]
fn a_symbol_file_reads_the_same_however_it_was_saved() {
    let expected = Symbols::parse("01:d22d wBattleMode").unwrap().get("wBattleMode");
    for text in [
        "\u{feff}; made by rgblink\r\n01:D22D\twBattleMode \r\n",
        "05 A_CONSTANT\n\n1:d22d wBattleMode;",
    ] {
        assert_eq!(Symbols::parse(text).unwrap().get("wBattleMode"), expected);
    }
    assert!(Symbols::parse("\n01:d22d").unwrap_err().to_string().contains("line 2"));
}

#[test]
fn a_damaged_symbol_file_is_refused_or_read() {
    let text = std::fs::read(project_file("ram_maps/crystal.sym")).unwrap();
    let mut rng = fastrand::Rng::with_seed(6);
    let usable = (0..1_000).filter(|_| {
        let mut text = text.clone();
        *rng.choice(&mut text).unwrap() = rng.choice(*b"0189af:; \n").unwrap();
        let text = String::from_utf8_lossy(&text);
        let map = Symbols::parse(&text)
            .and_then(|it| mindreader::gen2::ram::RamMap::new(Version::Crystal, &it));
        map.is_ok_and(|map| map.open_turn(&whitney(&[])).is_ok())
    });
    assert!((100..900).contains(&usable.count()));
}

#[test]
fn doctor_gives_a_next_step_for_each_thing_missing() {
    let sandbox = Sandbox::new();
    sandbox.write("Kristall.GBC", titled(b"PM_CRYSTAL\0BYTD"));
    let run = sandbox.run(["doctor", "--bizhawk", ".", "--core", "./Kristall.GBC"]);
    for wanted in
        ["--  BizHawk: not found. Tools > Lua Console", "as a libretro core", "German release"]
    {
        assert!(run.status == 0 && run.out.contains(wanted), "no {wanted:?} in {}", run.out);
    }
}

fn patched_crystal(name: &str, distance: usize, byte: u8) -> Vec<u8> {
    let mut rom = std::fs::read(find_rom(RomHash(0xee6f_5188)).unwrap()).unwrap();
    rom[symbol(Version::Crystal, name).rom_offset() + distance] = byte;
    rom
}

#[test]
#[ignore = "needs MINDREADER_ROMS"]
fn a_randomizers_tables_are_read_from_the_rom() {
    // Made a healing move, Doubleslap is useless at full HP, which leaves only Metronome.
    let effect = (Move::Doubleslap as usize - 1) * 7 + 1;
    let rom = patched_crystal("Moves", effect, Effect::Heal as u8);
    let prediction = &predict_on(&rom, &[]).json_lines()[0];
    assert_eq!(
        [&prediction["basis"], &prediction["actions"][3]["name"]],
        ["modified", "Metronome"]
    );
    assert_eq!(prediction["actions"][3]["probability"], 1.0);
}

#[test]
#[ignore = "needs MINDREADER_ROMS"]
fn one_changed_byte_of_the_ai_is_found() {
    for (name, distance, part) in [
        ("AI_Basic", 7, "AIScoringPointers"),
        ("UsefulMoves", 3, "UsefulMoves"),
        ("AI_Smart_EffectHandlers", 0, "AI_Smart_EffectHandlers"),
    ] {
        let rom = patched_crystal(name, distance, 0x40);
        let own =
            Fingerprint::of(Gen2Game::Crystal, &rom, &Symbols::of(Gen2Game::Crystal)).unwrap();
        assert_eq!(own.differences(&Fingerprint::retail(Version::Crystal)).first(), Some(part));
        assert_eq!(predict_on(&rom, &["--sample", "1"]).json_lines()[0]["basis"], "measured");
        assert_eq!(predict_on(&rom, &["--assume-retail-ai"]).json_lines()[0]["basis"], "assumed");
    }
}
