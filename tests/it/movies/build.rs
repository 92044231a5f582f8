//! Writes movies, and builds a library to play them on.

use std::collections::BTreeMap;
use std::env::consts::DLL_EXTENSION;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use mindreader::source::Wram;
use mindreader::source::movie::{Breakpoint, Machine, Movie};
use sha1::{Digest, Sha1};

use crate::support::packing::{zip, zstd};
use crate::support::project_file;

pub const BOOT_ROM: [u8; 0x900] = [0; 0x900];
pub const FRAME: u32 = 35_112;

static STAND_IN: LazyLock<PathBuf> = LazyLock::new(|| {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let library = folder.join("gambatte_stand_in").with_extension(DLL_EXTENSION);
    compile(&project_file("tests/it/movies/gambatte_stand_in.rs"), &library);
    library
});

pub fn compile(source: &Path, library: &Path) {
    let mut rustc = Command::new("rustc");
    rustc.args(["--edition=2024", "--crate-type=cdylib", "-Awarnings"]);
    assert!(rustc.arg(source).arg("-o").arg(library).status().unwrap().success());
}

pub fn machine(rom: &[u8]) -> Machine<'_> {
    Machine { core: &STAND_IN, rom, boot_rom: &BOOT_ROM }
}

/// An entry in the stand-in's script.
pub fn instruction(time: u32, at: Breakpoint, wram: &Wram) -> Vec<u8> {
    let place = u32::from(at.bank) << 16 | u32::from(at.address);
    [&time.to_le_bytes()[..], &place.to_le_bytes(), &wram.0].concat()
}

/// The entry in which the boot ROM hands over.
pub fn handover(time: u32) -> Vec<u8> {
    instruction(time, Breakpoint { bank: 0, address: 0x100 }, &Wram([0; Wram::SIZE]))
}

pub fn sha1(bytes: &[u8]) -> String {
    hex::encode_upper(Sha1::digest(bytes))
}

/// Run-length blocks of 128 KiB, under a window of 2 to the power of `window` bytes.
pub fn zstd_of_zeros(size: usize, window: u8) -> Vec<u8> {
    let (block, last_block) = ([2, 0, 0x10, 0], [3, 0, 0x10, 0]);
    let header = [0x28, 0xb5, 0x2f, 0xfd, 0, (window - 10) << 3];
    [&header[..], &block.repeat((size >> 17) - 1), &last_block].concat()
}

#[derive(Default)]
pub struct Bk2 {
    pub entries: BTreeMap<&'static str, Vec<u8>>,
}

impl Bk2 {
    pub fn idle(frames: usize) -> Self {
        let (rom, boot_rom) = (sha1(&[]), sha1(&BOOT_ROM));
        let header = format!(
            "emuVersion Version 2.9.1\nSHA1 {rom}\nGBC_Firmware_World {boot_rom}\n\
             IsCGBMode 1\nCore Gambatte\n"
        );
        let movie = Self::default().with("Header.txt", header).settings(r#""ConsoleMode":0"#);
        movie.inputs(&"|.........|\n".repeat(frames))
    }

    pub fn with(mut self, name: &'static str, bytes: impl Into<Vec<u8>>) -> Self {
        self.entries.insert(name, bytes.into());
        self
    }

    /// Puts a line first, where it wins.
    pub fn header(self, line: &str) -> Self {
        let header = [line.as_bytes(), b"\n", &self.entries["Header.txt"]].concat();
        self.with("Header.txt", header)
    }

    pub fn settings(self, fields: &str) -> Self {
        self.with("SyncSettings.json", format!(r#"{{"o":{{"$type":"Gameboy",{fields}}}}}"#))
    }

    pub fn inputs(self, lines: &str) -> Self {
        let key = "LogKey:#Up|Down|Left|Right|Start|Select|B|A|Power|";
        self.with("Input Log.txt", format!("[Input]\n{key}\n{lines}[/Input]\n"))
    }

    pub fn bytes(&self) -> Vec<u8> {
        zip(&Vec::from_iter(self.entries.iter().map(|(name, bytes)| (*name, &bytes[..]))))
    }

    pub fn of(self, rom: &[u8]) -> Movie {
        Movie::parse(&self.header(&format!("SHA1 {}", sha1(rom))).bytes()).unwrap()
    }
}

pub struct Gm2 {
    pub version: u32,
    pub platform: u32,
    pub flags: u32,
    pub start: Vec<u8>,
    /// Samples and buttons.
    pub records: Vec<(u32, u32)>,
}

impl Gm2 {
    pub const PACKED: u32 = 2;

    pub fn idle(frames: usize) -> Self {
        let records = vec![(FRAME, 0); frames];
        Self { version: 2, platform: 2, flags: Self::PACKED, start: Vec::new(), records }
    }

    pub fn bytes(&self) -> Vec<u8> {
        let words =
            [self.version, self.platform, 0, self.flags, 0, 0, 0, 0, self.start.len() as u32];
        let mut file = [b"GSEMOVIE", words.map(u32::to_le_bytes).as_flattened()].concat();
        file.resize(if self.version == 1 { 560 } else { 1024 }, 0);
        let records = self.records.iter().flat_map(|&(samples, buttons)| [samples, buttons]);
        let body = [self.start.clone(), records.flat_map(u32::to_le_bytes).collect()].concat();
        file.extend(if self.flags & Self::PACKED == 0 { body } else { zstd(&body) });
        file
    }
}
