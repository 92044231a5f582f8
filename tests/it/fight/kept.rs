//! Measurements of the real game, kept in `tests/data` as gzipped lines of JSON.
//!
//! A fight is kept as the RAM that holds it: `OFFSET:BYTES` for each run that differs from a base.

use std::fmt::Write as _;
use std::fs::File;
use std::io::{BufReader, Write};

use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use mindreader::gen2::data::Version;
use mindreader::gen2::fight::Fight;
use mindreader::gen2::ram::RamMap;
use mindreader::source::Wram;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::autoplay::stage::writer;
use crate::support::memory::Memory;
use crate::support::project_file;

/// Empty, but for the name that marks it as a whole game's RAM.
pub fn blank(version: Version) -> Wram {
    let mut wram = Wram([0; Wram::SIZE]);
    Memory { version, wram: &mut wram }.set_past("wPlayerID", 2, &[0x80]);
    wram
}

pub fn load<Line: DeserializeOwned>(name: &str) -> Vec<Line> {
    let text = BufReader::new(GzDecoder::new(File::open(project_file(name)).unwrap()));
    serde_json::Deserializer::from_reader(text).into_iter().map(Result::unwrap).collect()
}

/// Replaces the file, if `MINDREADER_KEEP` is set.
pub fn keep(name: &str, lines: &[impl Serialize]) {
    if std::env::var_os("MINDREADER_KEEP").is_some() {
        let mut file =
            GzEncoder::new(File::create(project_file(name)).unwrap(), Compression::best());
        for line in lines {
            writeln!(file, "{}", serde_json::to_string(line).unwrap()).unwrap();
        }
        file.finish().unwrap();
    }
}

pub fn encode(version: Version, fight: &Fight, base: &Wram) -> String {
    let mut wram = base.clone();
    writer::write(&mut Memory { version, wram: &mut wram }, fight);
    let (mut text, mut next) = (String::new(), usize::MAX);
    for at in (0..Wram::SIZE).filter(|&at| wram.0[at] != base.0[at]) {
        if at != next {
            write!(text, " {at:x}:").unwrap();
        }
        write!(text, "{:02x}", wram.0[at]).unwrap();
        next = at + 1;
    }
    text.trim_start().to_owned()
}

pub fn decode(version: Version, text: &str, base: &Wram) -> (Fight, Wram) {
    let mut wram = base.clone();
    for (at, bytes) in text.split(' ').filter_map(|run| run.split_once(':')) {
        let start = usize::from_str_radix(at, 16).unwrap();
        for index in 0..bytes.len() / 2 {
            wram.0[start + index] = u8::from_str_radix(&bytes[2 * index..][..2], 16).unwrap();
        }
    }
    (RamMap::of(version).fight(&wram).unwrap(), wram)
}
