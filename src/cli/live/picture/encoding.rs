//! Turns a frame into what a terminal can draw.

use std::io::Write;
use std::num::NonZeroU16;

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::write::ZlibEncoder;
use image::{RgbImage, imageops};
use ratatui::buffer::{Buffer, CellDiffOption};
use ratatui::layout::{Rect, Size};
use ratatui::widgets::Widget;
use ratatui_image::picker::{Picker, ProtocolType};
use ratatui_image::protocol::Protocol;
use ratatui_image::protocol::halfblocks::Halfblocks;
use ratatui_image::protocol::kitty::Kitty;
use ratatui_image::{Image, Resize};

use super::Fit;

pub struct Encoded {
    pub cells: Size,
    form: Form,
}

enum Form {
    Widget(Protocol),
    Escapes(String),
}

pub(super) fn encode(picker: &Picker, frame: &RgbImage, fit: Fit) -> Option<Encoded> {
    let Fit { cells, pixels: (width, height) } = fit;
    let filter = if width >= frame.width() { imageops::Nearest } else { imageops::Triangle };
    let image = imageops::resize(frame, width, height, filter);
    // With one id, each frame replaces the last in the terminal's memory.
    let id = std::process::id();
    let protocol = match picker.protocol_type() {
        ProtocolType::Kitty if !picker.tmux_detected() => {
            return Some(Encoded { cells, form: Form::Escapes(kitty_placement(&image, id)?) });
        }
        ProtocolType::Kitty => {
            let (in_tmux, compress, share_memory) = (true, true, false);
            Kitty::new(image.into(), cells, id, in_tmux, compress, share_memory)
                .map(Protocol::Kitty)
        }
        ProtocolType::Halfblocks => Halfblocks::new(image.into(), cells).map(Protocol::Halfblocks),
        _ => picker.new_protocol(image.into(), cells, Resize::Crop(None)),
    };
    Some(Encoded { cells, form: Form::Widget(protocol.ok()?) })
}

/// Places an image at the cursor. ratatui-image uses Unicode placeholders instead, which tmux needs
/// but which kitty before 0.28, such as Debian 12's, shows as garbage.
fn kitty_placement(image: &RgbImage, id: u32) -> Option<String> {
    /// The most bytes that encode to the protocol's limit of 4096 characters.
    const CHUNK: usize = 3072;
    let mut zlib = ZlibEncoder::new(Vec::new(), Compression::fast());
    zlib.write_all(image).ok()?;
    let packed = zlib.finish().ok()?;

    let (width, height) = image.dimensions();
    let mut keys = format!("a=T,f=24,o=z,s={width},v={height},i={id},p=1,C=1,");
    let chunks = packed.chunks(CHUNK).zip((0..packed.len().div_ceil(CHUNK)).rev());
    let escape = |(chunk, left)| {
        let (keys, more) = (std::mem::take(&mut keys), u8::from(left > 0));
        format!("\x1b_G{keys}q=2,m={more};{}\x1b\\", BASE64_STANDARD.encode(chunk))
    };
    Some(chunks.map(escape).collect())
}

impl Encoded {
    pub fn draw(&self, area: Rect, buffer: &mut Buffer) {
        match &self.form {
            Form::Widget(protocol) => Image::new(protocol).render(area, buffer),
            // The space moves the cursor on by the one cell that ratatui expects.
            Form::Escapes(escapes) => {
                buffer[area.as_position()]
                    .set_symbol(&format!("{escapes} "))
                    .set_diff_option(CellDiffOption::ForcedWidth(NonZeroU16::MIN));
            }
        }
    }
}
