//! Movies that the tests build themselves: reading them, refusing them and replaying them.

mod build;
mod playback;
mod turns;

use std::fs::File;

use mindreader::source::movie::{FILE_LIMIT, FRAME_LIMIT, Movie, MovieError};

use self::build::{Bk2, Gm2, zstd_of_zeros};
use crate::support::Sandbox;
use crate::support::packing::zstd;

const RECORD_INSTEAD: &str = "mindreader watch --record FILE";

#[track_caller]
fn assert_refused(bytes: &[u8], causes: &[&str]) {
    let message = Movie::parse(bytes).unwrap_err().to_string();
    assert!(causes.iter().all(|cause| message.contains(cause)), "{message}");
}

fn frames(bytes: &[u8]) -> u64 {
    Movie::parse(bytes).unwrap().frames()
}

#[test]
fn a_movie_is_known_by_its_content() {
    let sandbox = Sandbox::new();
    for bytes in [Bk2::idle(3).bytes(), Gm2::idle(3).bytes()] {
        sandbox.write("movie.txt", &bytes);
        assert!(Movie::is_movie(&bytes[..8]));
        assert_eq!(Movie::open(&sandbox.path("movie.txt")).unwrap().frames(), 3);
    }
    assert!(!Movie::is_movie(b"GSE"));
    assert_refused(b"", &["not a BizHawk"]);
}

#[test]
fn a_tasproj_is_read_past_its_other_entries() {
    let project = Bk2::idle(4).with("GreenZone", [7; 999]).with("Branches/Input Log0.txt", "|");
    assert_eq!(frames(&project.bytes()), 4);
}

#[test]
fn an_input_log_may_be_bare_or_packed() {
    let log = "|.........|\r\n|U......AP|\r\n\r\n";
    assert_eq!(frames(&Bk2::idle(0).with("Input Log.txt", log).bytes()), 2);
    assert_eq!(frames(&Bk2::idle(0).with("Input Log.txt", zstd(log.as_bytes())).bytes()), 2);
}

#[test]
fn what_only_bizhawk_can_play_points_to_recording() {
    let movie = || Bk2::idle(1);
    for (movie, cause) in [
        (movie().header("Core GBHawk\u{1b}[2J"), "core GBHawk[2J"),
        (movie().header("StartsFromSavestate True"), "save state"),
        (movie().settings(r#""ConsoleMode":4"#), "Super Game Boy"),
        (movie().settings(r#""FrameLength":3"#), "FrameLength = 3"),
        (movie().settings(r#""InternalRTCHours":5"#), "InternalRTCHours = 5"),
        (movie().settings(r#""InitialTime":-1"#), "InitialTime = -1"),
        (movie().with("Input Log.txt", "LogKey:#P2 Up|\n"), "input P2 Up"),
        (movie().with("Header.txt", format!("Core Gambatte\nSHA1 {:040}", 0)), "without a boot"),
    ] {
        assert_refused(&movie.bytes(), &[cause, RECORD_INSTEAD]);
    }
    assert_eq!(frames(&movie().settings(r#""InternalRTCHours":0,"DisplayBG":true"#).bytes()), 1);
}

#[test]
fn a_damaged_bk2_is_refused_by_its_part() {
    let movie = || Bk2::idle(1);
    for (movie, cause) in [
        (Bk2::default().with("Core.bin", "a save state"), "no Header.txt"),
        (movie().header("SHA1 1234"), "no SHA-1 of its ROM"),
        (movie().header("GBC_Firmware_World 12"), "SHA-1 of its boot ROM is damaged"),
        (movie().header("StartsFromSaveRam True"), "no MovieSaveRam.bin"),
        (movie().with("SyncSettings.json", "{"), "SyncSettings.json is damaged"),
        (movie().settings(r#""RTCDivisorOffset":-4194304"#), "SyncSettings.json is damaged"),
        (movie().with("Input Log.txt", "|.........|\n|...|"), "line 2"),
        (movie().with("Input Log.txt", "LogKey:#Input Length|A|\n|35113,.|"), "line 2"),
    ] {
        assert_refused(&movie.bytes(), &[cause]);
    }
}

#[test]
fn a_gm2_may_be_plain_or_old_and_its_resets_are_not_frames() {
    let movie = || Gm2 { records: vec![(35_112, 1), (0, 1 << 31), (99, 0)], ..Gm2::idle(0) };
    for movie in [movie(), Gm2 { flags: 0, ..movie() }, Gm2 { version: 1, ..movie() }] {
        assert_eq!(frames(&movie.bytes()), 2);
    }
}

#[test]
fn a_gm2_is_refused_by_its_cause() {
    let movie = || Gm2::idle(1);
    assert_refused(&Gm2 { version: 3, ..movie() }.bytes(), &["version 3", RECORD_INSTEAD]);
    assert_refused(&Gm2 { platform: 3, ..movie() }.bytes(), &["Super Game Boy", RECORD_INSTEAD]);
    assert_refused(&Gm2 { platform: 4, ..movie() }.bytes(), &["Game Boy Advance game"]);
    assert_refused(&Gm2 { records: vec![(35_113, 0)], ..movie() }.bytes(), &["log is damaged"]);
}

#[test]
fn a_movie_that_is_cut_short_anywhere_is_refused() {
    for bytes in [Bk2::idle(9).bytes(), Gm2::idle(9).bytes()] {
        (8..bytes.len()).for_each(|length| assert_refused(&bytes[..length], &["cut short"]));
    }
}

#[test]
fn bombs_are_refused_by_their_limit() {
    let header = &Gm2::idle(0).bytes()[..1024];
    assert_refused(&[header, &zstd_of_zeros(1 << 32, 20)].concat(), &["input log", "48 MiB"]);
    assert_refused(&[header, &zstd_of_zeros(1 << 20, 30)].concat(), &["zstd window", "8 MiB"]);
    let too_long = zstd_of_zeros(8 * FRAME_LIMIT + (1 << 17), 20);
    assert_refused(&[header, &too_long].concat(), &[&format!("{FRAME_LIMIT} frames")]);
    let big_start = Gm2 { start: vec![0; 2 << 20], flags: 0, ..Gm2::idle(0) };
    assert_refused(&big_start.bytes(), &["save or state", "1 MiB"]);
    for bomb in [vec![b' '; 2 << 20], zstd_of_zeros(1 << 32, 20)] {
        assert_refused(&Bk2::idle(1).with("Header.txt", bomb).bytes(), &["Header.txt", "1 MiB"]);
    }

    let sandbox = Sandbox::new();
    File::create(sandbox.path("huge.bk2")).unwrap().set_len(FILE_LIMIT + 1).unwrap();
    let error = Movie::open(&sandbox.path("huge.bk2")).unwrap_err();
    assert!(matches!(error.downcast(), Ok(MovieError::TooLarge { part: "file", .. })));
}

/// Changes a few bytes at a time. A movie must keep within its length, or be refused in plain text.
fn survives_mutation(original: &[u8], pack: impl Fn(Vec<u8>) -> Vec<u8>) {
    let mut random = fastrand::Rng::with_seed(original.len() as u64);
    for _ in 0..300 {
        let mut bytes = original.to_vec();
        for _ in 0..random.usize(1..4) {
            let (at, from) = (random.usize(..bytes.len()), random.usize(..bytes.len()));
            bytes[at] = if random.bool() { random.u8(..) } else { bytes[from] };
        }
        let file = pack(bytes);
        match Movie::parse(&file) {
            Ok(movie) => assert!(movie.frames() <= file.len() as u64),
            Err(error) => assert!(!error.to_string().contains(char::is_control), "{error}"),
        }
    }
}

#[test]
fn a_mutated_bk2_is_read_or_refused() {
    let movie = || Bk2::idle(5).settings(r#""InitialTime":77,"RTCDivisorOffset":-69"#);
    survives_mutation(&movie().bytes(), |bytes| bytes);
    for (name, entry) in movie().entries {
        survives_mutation(&entry, |entry| movie().with(name, entry).bytes());
    }
}

#[test]
fn a_mutated_gm2_is_read_or_refused() {
    for flags in [0, Gm2::PACKED] {
        let bytes = Gm2 { flags, start: vec![1; 16], ..Gm2::idle(9) }.bytes();
        let (fields, rest) = bytes.split_at(48);
        survives_mutation(fields, |fields| [&fields, rest].concat());
        survives_mutation(&bytes[1024..], |body| [&bytes[..1024], &body].concat());
    }
}
