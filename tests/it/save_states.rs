//! Save states that real emulators wrote, and damaged ones.

use std::io::Write;

use fastrand::Rng;
use flate2::Compression;
use flate2::write::ZlibEncoder;
use mindreader::game::RomHash;
use mindreader::source::states::{
    self, FILE_LIMIT, Format, PACKED_LIMIT, Snapshot, State, StateError, UNPACKED_LIMIT,
};

use crate::predict::assert_refused;
use crate::support::packing::{zip, zstd};
use crate::support::{Sandbox, corpus};

fn fixture(name: &str) -> Vec<u8> {
    corpus::unpack(&format!("states/{name}.xz"))
}

fn parse(bytes: &[u8]) -> Result<Snapshot, StateError> {
    match states::parse(bytes)? {
        State::GameBoy(snapshot) => Ok(snapshot),
        State::Advance(_) => panic!("it was taken for an Advance's"),
    }
}

fn counted(body: &[u8]) -> Vec<u8> {
    [&(body.len() as u32).to_le_bytes(), body].concat()
}

fn zlib(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

fn png(tag: &[u8; 4], body: &[u8]) -> Vec<u8> {
    let length = (body.len() as u32).to_be_bytes();
    [b"\x89PNG\r\n\x1a\n", &length[..], tag, body, &[0; 8], b"IEND", &[0; 4]].concat()
}

fn rzip(version: u8, total: usize, chunk: &[u8]) -> Vec<u8> {
    let sizes = [&(128u32 << 10).to_le_bytes()[..], &(total as u64).to_le_bytes()].concat();
    [&b"#RZIPv"[..], &[version, b'#'], &sizes, &counted(chunk)].concat()
}

fn rzipped(state: &[u8]) -> Vec<u8> {
    rzip(1, state.len(), &zlib(state))
}

fn with_gse_preview(state: &[u8], width: u32, height: u32) -> Vec<u8> {
    let size = [width, height].map(u32::to_le_bytes).concat();
    let pixels = vec![0xff; (4 * width * height) as usize];
    [state, b"\x11GSE STATE PREVIEW", &size, &pixels, &(state.len() as u64).to_le_bytes()].concat()
}

/// A core's state as BizHawk frames it, with its frame counters after.
fn bizhawk_core(name: &str) -> Vec<u8> {
    [counted(&fixture(name)), vec![0; 23]].concat()
}

fn bizhawk_with_settings(class: &str, core: &[u8]) -> Vec<u8> {
    let settings = format!(r#"{{"o":{{"$type":"BizHawk.Emulation.Cores.Nintendo.{class}+S"}}}}"#);
    zip(&[("Core.bin", core), ("SyncSettings.json", settings.as_bytes())])
}

fn edited(mut bytes: Vec<u8>, at: usize, new: &[u8]) -> Vec<u8> {
    bytes[at..][..new.len()].copy_from_slice(new);
    bytes
}

/// Each kind of good file, after its format. All hold the fixture `wram`.
fn good_files() -> Vec<(Format, Vec<u8>)> {
    let (mgba, gambatte) = (fixture("mgba-bare"), bizhawk_core("gambatte-unlabelled"));
    let mut png_of_a_dumps_size = fixture("mgba-png");
    png_of_a_dumps_size.resize(8192, 0);
    let mut files = vec![
        (Format::Mgba, png_of_a_dumps_size),
        (Format::Mgba, edited(mgba[..0xc400].to_vec(), 0, &[1])),
        (Format::Gambatte, with_gse_preview(&fixture("gambatte"), 160, 144)),
        (Format::RetroArch, rzipped(&mgba)),
        (Format::RetroArch, rzip(2, mgba.len(), &zstd(&mgba))),
        (Format::BizHawk, zip(&[("BizState 1.0", b"1"), ("Core.bin", &gambatte)])),
        (Format::BizHawk, zip(&[("Core.bin.zst", &zstd(&gambatte))])),
        (Format::BizHawk, zip(&[("Core.bin", &bizhawk_core("gambatte-unlabelled-dmg"))])),
        (Format::BizHawk, zip(&[("Core.bin", &zstd(&bizhawk_core("sameboy")))])),
    ];
    let real: [(_, &[_]); _] = [
        (Format::Mgba, &["mgba-bare", "mgba-extras", "mgba-png"]),
        (Format::Gambatte, &["gambatte", "gambatte-thumbnail"]),
        (Format::Bess, &["sameboy"]),
        (Format::RetroArch, &["retroarch-mgba", "retroarch-mgba-rzip"]),
        (Format::RetroArch, &["retroarch-gambatte", "retroarch-gambatte-rzip"]),
        (Format::RetroArch, &["retroarch-sameboy", "retroarch-sameboy-rzip"]),
    ];
    for (format, names) in real {
        files.extend(names.iter().map(|name| (format, fixture(name))));
    }
    files
}

#[test]
fn each_format_gives_the_ram_and_the_odds_of_the_dump() {
    let (sandbox, wram) = (Sandbox::new(), fixture("wram"));
    sandbox.write("dump", &wram);
    for (index, (format, bytes)) in good_files().into_iter().enumerate() {
        let snapshot = parse(&bytes).unwrap_or_else(|error| panic!("{index}: {error}"));
        assert_eq!(snapshot.format, format, "{index}");
        assert!(snapshot.wram.0[..] == wram, "{index}: {format}");

        sandbox.write("misnamed.txt", bytes);
        let lines = sandbox
            .run(["predict", "--json", "--game", "crystal", "dump", "misnamed.txt"])
            .json_lines();
        assert_eq!(lines[1]["opponent"], "Leader Whitney", "{index}: {format}");
        assert_eq!(lines[0], lines[1], "{index}: {format}");
    }
}

#[test]
fn a_state_tells_what_it_knows_of_the_rom() {
    let (hash, checksum) = (Some(RomHash(0xa4df_f98b)), Some(0x1234));
    let title = Some(*b"MINDREADER\0\0\0\0\0\xc0");
    for (name, expected) in [
        ("wram", (None, None, None)),
        ("gambatte", (None, None, None)),
        ("mgba-png", (hash, title, None)),
        ("retroarch-mgba-rzip", (hash, title, None)),
        ("sameboy", (None, title, checksum)),
        ("retroarch-sameboy", (None, title, checksum)),
    ] {
        let known = parse(&fixture(name)).unwrap().cartridge;
        assert_eq!((known.hash, known.title, known.checksum), expected, "{name}");
    }
}

#[test]
fn a_dump_that_starts_like_a_state_is_still_a_dump() {
    for start in [[3, 0, 0x40, 0], [7, 0, 0, 1], [0xff, 2, 1, 0], [0, 1, 0, 0]] {
        let dump = edited(fixture("wram"), 0, &start);
        assert_eq!(parse(&dump).unwrap().format, Format::Dump);
    }
}

#[test]
fn a_file_that_is_cut_short_is_refused() {
    let cut = |bytes: Vec<u8>| bytes[..bytes.len() - 3].to_vec();
    let core = bizhawk_core("gambatte-unlabelled");
    assert_refused([
        (cut(fixture("mgba-bare")), "an mGBA state: it is cut short"),
        (cut(fixture("mgba-png")), "an mGBA state: it is cut short"),
        (cut(fixture("gambatte")), "a Gambatte state: it is cut short"),
        (cut(fixture("sameboy")), "a BESS state: it has no footer"),
        (cut(fixture("retroarch-mgba")), "a RetroArch state: it is cut short"),
        (cut(fixture("retroarch-mgba-rzip")), "a RetroArch state: it is cut short"),
        (cut(zip(&[("Core.bin", &core)])), "a BizHawk state: its zip data is damaged"),
        (zip(&[("Core.bin", &zstd(&core)[..200])]), "its zstd data is damaged"),
        (bizhawk_with_settings("Gameboy.Gameboy", &core[..9000]), "its core data is damaged"),
    ]);
}

#[test]
fn a_state_of_something_else_is_refused_by_name() {
    let advance = edited(vec![0; 0x61000], 0, &[7, 0, 0, 1]);
    let sameboy = fixture("sameboy");
    let core = sameboy.windows(4).rposition(|tag| tag == b"CORE").unwrap() + 8;
    assert_refused([
        (fixture("mgba-advance-png"), "this ROM is not a Ruby"),
        (rzipped(&advance), "this ROM is not a Ruby"),
        (with_gse_preview(b"\x01other", 240, 160), "it is from GSE's Game Boy Advance core"),
        (
            bizhawk_with_settings("GBA.MGBAHawk", &counted(&advance[..9000])),
            "its core data is damaged",
        ),
        (bizhawk_with_settings("GBHawk.GBHawk", &[1; 99]), "it is from GBHawk, and"),
        (bizhawk_with_settings("NES.NES\x1b[2J", &[1; 99]), "it is from NES, and"),
        (zip(&[("Core.bin", &[1; 99])]), "a BizHawk state: it is from another core"),
        (rzipped(&fixture("wram")), "a RetroArch state: it is from another core"),
        (zip(&[("CoreText.txt", b"{}")]), "saved as text"),
        (zip(&[("notes.txt", b"")]), "it has no Core.bin"),
        (png(b"IDAT", &[]), "only a picture"),
        (edited(fixture("mgba-bare"), 0, &[4]), "an mGBA state: version 4"),
        (edited(fixture("retroarch-mgba"), 7, &[2]), "a RetroArch state: version 2"),
        (rzip(3, 1, &[0]), "a RetroArch state: version 3"),
        (edited(sameboy.clone(), core, &[2]), "a BESS state: version 2"),
        (edited(sameboy, core + 0x98, &[0, 0x10]), "its WRAM has 4096 bytes"),
    ]);
}

#[test]
fn bombs_and_nested_containers_are_refused() {
    let zeros = vec![0; UNPACKED_LIMIT as usize + 1];
    let empty_blocks = [0x02, 0x08, 0x20, 0x80, 0].repeat(PACKED_LIMIT as usize / 4);
    let endless = [&[0x78, 0x9c], &empty_blocks[..]].concat();
    let huge_window = b"\x28\xb5\x2f\xfd\x00\x88";
    let zip_ends = [b"PK\x03\x04".to_vec(), b"PK\x05\x06".repeat(1 << 18)].concat();
    assert_refused([
        (png(b"gbAs", &zlib(&zeros)), "its zlib data unpacks to more than the limit"),
        (png(b"gbAs", &endless), "its zlib data is larger than the limit"),
        (rzip(1, zeros.len(), &[]), "its rzip data unpacks to more than the limit"),
        (rzip(1, 1, &zlib(&zeros)), "its zlib data unpacks to more than the limit"),
        (rzip(1, 1, &zlib(&[0; 2])), "its rzip data is damaged"),
        (rzip(1, 1, &endless), "its rzip data is larger than the limit"),
        (zip(&[("Core.bin", &zeros)]), "its zip data unpacks to more than the limit"),
        (zip(&[("Core.bin", &zstd(&zeros))]), "its zstd data unpacks to more than the limit"),
        (zip(&[("Core.bin", huge_window)]), "its zstd data unpacks to more than the limit"),
        (zip_ends, "its zip data is damaged"),
        (rzipped(&fixture("retroarch-mgba-rzip")), "nested in it (a RetroArch state)"),
        (rzipped(&fixture("mgba-png")), "nested in it (a PNG)"),
        (png(b"gbAs", &zlib(&fixture("mgba-png"))), "nested in it (a PNG)"),
        (zip(&[("Core.bin", &zip(&[("Core.bin", b"")]))]), "nested in it (a zip)"),
        (zip(&[("Core.bin", &zstd(&zstd(b"core")))]), "nested in it (a zstd stream)"),
    ]);
    let error = states::parse(&vec![0; FILE_LIMIT as usize + 1]).unwrap_err();
    assert!(error.to_string().contains("larger than the limit"), "{error}");
}

/// A place in a file, most often near an end, which is where the structure is.
fn place(rng: &mut Rng, length: usize) -> usize {
    let distance = rng.usize(..length) >> rng.u32(..=length.ilog2());
    if rng.bool() { distance } else { length - 1 - distance }
}

#[test]
fn a_cut_state_gives_an_error_or_the_same_ram() {
    let (mut rng, wram) = (Rng::with_seed(3), fixture("wram"));
    for (format, bytes) in good_files() {
        let mut refused = 0;
        for _ in 0..200 {
            let length = place(&mut rng, bytes.len());
            match parse(&bytes[..length]) {
                Ok(snapshot) if snapshot.format == Format::Dump => {}
                Ok(snapshot) => assert!(snapshot.wram.0[..] == wram, "{format} cut to {length}"),
                Err(_) => refused += 1,
            }
        }
        assert!(refused > 50, "{format}: {refused}");
    }
}

#[test]
fn a_damaged_state_never_panics() {
    let mut rng = Rng::with_seed(4);
    let mut damaged = |mut bytes: Vec<u8>| {
        for _ in 0..rng.u8(1..6) {
            let (at, any) = (place(&mut rng, bytes.len()), rng.u8(..));
            bytes[at] = rng.choice([0, 0xff, any]).unwrap();
        }
        bytes
    };
    for (format, bytes) in good_files() {
        let refused = (0..300).filter(|_| states::parse(&damaged(bytes.clone())).is_err()).count();
        assert!(refused > 0, "{format}");
    }
    // The zip's checksum would keep damage from reaching what is inside it.
    let core = bizhawk_core("gambatte-unlabelled-dmg");
    for (inner, tries) in [(zstd(&core), 500), (core, 50)] {
        let files = (0..tries).map(|_| zip(&[("Core.bin", &damaged(inner.clone()))]));
        assert!(files.filter(|file| states::parse(file).is_err()).count() > 0);
    }
}
