//! A stand-in for each emulator, which shows whatever RAM it is handed.

use std::fmt::Write as _;
use std::fs::File;
use std::io::{self, Write};
use std::net::{TcpListener, UdpSocket};
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use mindreader::source::Wram;

type Show = Box<dyn FnMut(&Wram) -> Result<()>>;
/// Starts one, with a folder to itself.
type Start = fn(&Path) -> Result<Emulator>;

pub struct Emulator {
    /// What tells `watch` where it is.
    pub flags: [String; 2],
    /// Ends a frame.
    pub show: Show,
}

pub const ALL: [(&str, Start); 4] =
    [("mGBA", mgba), ("BizHawk", bizhawk), ("GSE", gse), ("RetroArch", retroarch)];

fn mgba(_: &Path) -> Result<Emulator> {
    let listener = TcpListener::bind("127.0.0.1:0")?;
    let flags = ["--mgba".into(), listener.local_addr()?.port().to_string()];
    let accept = move || {
        let (stream, _) = listener.accept()?;
        stream.set_nodelay(true).map(|()| stream)
    };
    Ok(Emulator { flags, show: script(1, accept) })
}

fn bizhawk(folder: &Path) -> Result<Emulator> {
    let file = folder.join("bizhawk-1.frames");
    let flags = ["--bizhawk".into(), folder.display().to_string()];
    Ok(Emulator { flags, show: script(2, move || File::create(&file)) })
}

/// Sends what `lua/mindreader.lua` does, on one frame in every `stride`.
fn script<Link: Write + 'static>(
    stride: u32,
    open: impl Fn() -> io::Result<Link> + 'static,
) -> Show {
    const PAGE: usize = 256;
    static ROM: [u8; 0x8000] = [0; _];
    let (mut link, mut sent, mut frame) = (None, Wram::blank(), 0_u32);
    Box::new(move |wram| {
        let link = match &mut link {
            Some(link) => link,
            None => {
                let link = link.insert(open()?);
                link.write_all(&[b"MRD1R", &(ROM.len() as u32).to_be_bytes()[..], &ROM].concat())?;
                link
            }
        };
        frame += 1;
        if frame % stride == 0 {
            let pages = (0..).zip(wram.0.chunks(PAGE).zip(sent.0.chunks(PAGE)));
            let changed = pages.filter(|(_, (now, before))| now != before);
            let pages: Vec<_> =
                changed.map(|(index, (page, _))| [&[index], page].concat()).collect();
            let count = [pages.len() as u8];
            link.write_all(
                &[b"MRD1F", &frame.to_be_bytes()[..], &count, &pages.concat()].concat(),
            )?;
            sent.0 = wram.0;
        }
        Ok(())
    })
}

fn gse(folder: &Path) -> Result<Emulator> {
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/it/watch/gse_stand_in.rs");
    let export = "-Clink-arg=-Wl,--export-dynamic-symbol=GSE_GB_WRAM_PTR";
    let mut rustc = Command::new("rustc");
    rustc.args([source, export, "--edition=2024", "-Awarnings", "-o"]).arg(folder.join("GSE"));
    ensure!(rustc.status()?.success(), "GSE's stand-in doesn't build");
    // It ends when its input does.
    let mut process = Command::new(folder.join("GSE")).stdin(Stdio::piped()).spawn()?;
    let mut input = process.stdin.take().context("it has no input")?;
    let flags = ["--gse".into(), process.id().to_string()];
    Ok(Emulator { flags, show: Box::new(move |wram| Ok(input.write_all(&wram.0)?)) })
}

/// It answers what has been asked since the last frame.
fn retroarch(_: &Path) -> Result<Emulator> {
    let socket = UdpSocket::bind("127.0.0.1:0")?;
    socket.set_nonblocking(true)?;
    let flags = ["--retroarch".into(), socket.local_addr()?.to_string()];
    let show = move |wram: &Wram| {
        let mut datagram = [0; 2047];
        while let Ok((length, peer)) = socket.recv_from(&mut datagram) {
            for command in str::from_utf8(&datagram[..length])?.lines() {
                socket.send_to(reply(command, wram)?.as_bytes(), peer)?;
            }
        }
        Ok(())
    };
    Ok(Emulator { flags, show: Box::new(show) })
}

fn reply(command: &str, wram: &Wram) -> Result<String> {
    let [_, address, length] = command.split(' ').collect::<Vec<_>>()[..] else {
        return Ok("GET_STATUS PLAYING game_boy,Crystal,crc32=ee6f5188\n".into());
    };
    let start = u16::from_str_radix(address, 16)? - Wram::START;
    let mut reply = format!("READ_CORE_MEMORY {address}");
    for byte in &wram.0[start.into()..][..length.parse()?] {
        write!(reply, " {byte:02X}")?;
    }
    Ok(reply + "\n")
}
