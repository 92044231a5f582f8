//! Inputs, timing and breakpoints, on a stand-in for Gambatte.

use mindreader::source::Wram;
use mindreader::source::movie::{Breakpoint, Machine, Movie, Playback, Stop};

use super::build::{BOOT_ROM, Bk2, FRAME, Gm2, compile, handover, instruction, machine, sha1};
use crate::support::Sandbox;

const PLACE: Breakpoint = Breakpoint { bank: 3, address: 0x4567 };

/// What the stand-in shows at a stop.
#[derive(Debug, PartialEq)]
struct Seen {
    stop: Stop,
    time: u32,
    buttons: u8,
    save: u8,
}

fn play(movie: Bk2, rom: &[u8], breakpoints: &[Breakpoint]) -> Vec<Seen> {
    let movie = movie.of(rom);
    let mut playback = Playback::start(&movie, machine(rom)).unwrap();
    let next = || {
        let stop = playback.advance(breakpoints)?;
        let [time @ .., buttons, save] = *playback.wram().0.last_chunk::<6>()?;
        Some(Seen { stop, time: u32::from_le_bytes(time), buttons, save })
    };
    std::iter::from_fn(next).collect()
}

fn frame_ends(movie: Bk2) -> Vec<u32> {
    play(movie, &[], &[]).iter().map(|seen| seen.time).collect()
}

#[track_caller]
fn assert_refused(movie: &Movie, machine: Machine, cause: &str) {
    let message = Playback::start(movie, machine).err().unwrap().to_string();
    assert!(message.contains(cause), "{message}");
}

#[test]
fn buttons_reach_the_core_and_power_resets_it_first() {
    let movie = Bk2::idle(0).inputs("|U......A.|\n|.D.R..B..|\n|..L.Ss..P|\n");
    let seen = play(movie, &[], &[]);
    assert_eq!([0, 1, 3].map(|index| seen[index].buttons), [0x41, 0x92, 0x2c]);
    assert_eq!(seen[2].stop, Stop::Reset);
}

#[test]
fn a_frame_ends_as_the_settings_say() {
    assert_eq!(frame_ends(Bk2::idle(2)), [10_000, 45_115]);
    for equal in [r#""EqualLengthFrames":true"#, r#""FrameLength":1"#] {
        assert_eq!(frame_ends(Bk2::idle(2).settings(equal)), [35_115, 70_225]);
    }
    let log = "LogKey:#Input Length|A|\n|  101,A|\n|  101,.|\n|    0,.|";
    let stated = Bk2::idle(0).settings(r#""FrameLength":2"#).with("Input Log.txt", log);
    assert_eq!(frame_ends(stated), [105, 210, 35_325]);
}

#[test]
fn an_old_advance_movie_starts_fourteen_frames_in() {
    let made_on = |version, settings| Bk2::idle(1).header(version).settings(settings);
    let (advance, color) = (r#""ConsoleMode":2,"GBACGB":true"#, r#""ConsoleMode":2"#);
    assert_eq!(frame_ends(made_on("emuVersion Version 2.6.1", advance))[0] / FRAME, 14);
    assert_eq!(frame_ends(made_on("emuVersion Version 2.10", advance))[0] / FRAME, 0);
    assert_eq!(frame_ends(made_on("emuVersion Version 2.6.1", color))[0] / FRAME, 0);
}

#[test]
fn a_breakpoint_is_hit_once_and_moves_no_frame() {
    // One is in the boot ROM. Others are on each side of a picture's end, and of an equal frame's.
    let times = [50, 9_995, 10_000, 10_005, 35_110, 35_115, 60_000];
    let mut script = times.map(|time| instruction(time, PLACE, &Wram([0; Wram::SIZE]))).to_vec();
    script.insert(1, handover(100));
    let rom = script.concat();
    for settings in [r#""FrameLength":0"#, r#""FrameLength":1"#] {
        let movie =
            || Bk2::idle(0).inputs(&"|U........|\n|.......A.|\n".repeat(2)).settings(settings);
        let (hits, ends): (Vec<_>, Vec<_>) = play(movie(), &rom, &[PLACE])
            .into_iter()
            .partition(|seen| seen.stop == Stop::Breakpoint(PLACE));
        assert_eq!(Vec::from_iter(hits.iter().map(|seen| seen.time)), times[1..]);
        assert_eq!(ends, play(movie(), &rom, &[]));
    }
}

#[test]
fn a_movie_may_start_from_a_battery_save_of_the_right_size() {
    let from = |size| {
        Bk2::idle(1).header("StartsFromSaveRam True").with("MovieSaveRam.bin", vec![7; size])
    };
    for size in [0x8000, 0x8000 + 22] {
        assert_eq!(play(from(size), &[], &[])[0].save, 7);
    }
    assert_refused(&from(0x2000).of(&[]), machine(&[]), "battery save");
}

#[test]
fn a_rom_or_boot_rom_that_is_not_the_movies_is_named() {
    let movie = Bk2::idle(1).of(&[]);
    assert_refused(&movie, machine(b"another"), "the ROM is not the movie's");
    let other_boot = Machine { boot_rom: &[1; 0x900], ..machine(&[]) };
    assert_refused(&movie, other_boot, &sha1(&BOOT_ROM).to_lowercase());

    let names_color = "GBC_Firmware_World 1293D68BF9643BC4F36954C1E80E38F39864528D";
    let old = Bk2::idle(1).header(names_color).settings(r#""ConsoleMode":2,"GBACGB":true"#);
    for movie in [old.of(&[]), Movie::parse(&Gm2::idle(1).bytes()).unwrap()] {
        assert_refused(&movie, machine(&[]), "the Game Boy Advance's boot ROM");
    }
}

#[test]
fn a_library_that_is_not_gambatte_is_named() {
    let (sandbox, movie) = (Sandbox::new(), Bk2::idle(1).of(&[]));
    let (source, library) = (sandbox.path("empty.rs"), sandbox.path("empty.library"));
    sandbox.write("empty.rs", "");
    compile(&source, &library);
    assert_refused(&movie, Machine { core: &source, ..machine(&[]) }, "shared library");
    assert_refused(&movie, Machine { core: &library, ..machine(&[]) }, "function gambatte_create");
}
