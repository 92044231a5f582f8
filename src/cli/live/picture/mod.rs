//! The game's picture in the terminal. It is encoded off the live loop, so it never delays the odds.

mod encoding;

use image::RgbImage;
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui_image::picker::{Picker, ProtocolType};
use tokio::sync::watch;
use tokio::task::JoinHandle;

use self::encoding::{Encoded, encode};
use crate::cli::args::Graphics;
use crate::output::panel::STRIP_WIDTH;
use crate::source::embedded::Viewer;

/// Past this, a picture costs more to send than it gains.
const LARGEST_SCALE: u32 = 4;

pub struct Picture {
    wanted: Graphics,
    /// The size of the console's own picture.
    screen: (u32, u32),
    picker: Picker,
    frames: watch::Receiver<RgbImage>,
    fit: Option<Fit>,
    encoding: Option<JoinHandle<Option<Encoded>>>,
    encoded: Option<Encoded>,
}

/// The picture's size in cells, and in pixels.
#[derive(Clone, Copy, PartialEq)]
struct Fit {
    cells: Size,
    pixels: (u32, u32),
}

impl Picture {
    /// A picture, and the viewer that feeds it.
    pub fn new(wanted: Graphics, screen: (u32, u32)) -> (Self, Viewer) {
        let (latest, frames) = watch::channel(RgbImage::new(screen.0, screen.1));
        let viewer = move |frame: RgbImage| {
            latest.send_if_modified(|last| std::mem::replace(last, frame) != *last);
        };
        let picker = Picker::halfblocks();
        (
            Self { wanted, screen, picker, frames, fit: None, encoding: None, encoded: None },
            Box::new(viewer),
        )
    }

    /// Finds out what the terminal can draw, and the size of its cells.
    pub fn ask_terminal(&mut self) {
        if self.wanted != Graphics::Blocks
            && let Ok(picker) = Picker::from_query_stdio()
        {
            self.picker = picker;
        }
        match self.wanted {
            Graphics::Kitty => self.picker.set_protocol_type(ProtocolType::Kitty),
            Graphics::Sixel => self.picker.set_protocol_type(ProtocolType::Sixel),
            Graphics::Auto | Graphics::Blocks => {}
        }
    }

    /// A hint for the user, if the game's text will be too coarse to read.
    pub fn advice(&self) -> Option<String> {
        let coarse = self.fit.is_none_or(|fit| fit.pixels.0 < self.screen.0 * 2 / 3);
        coarse.then(|| "For a sharper game, enlarge the window or shrink the font.".into())
    }

    /// Finishes when there is a new picture to draw. Dropping it early loses nothing.
    pub async fn advance(&mut self) -> Option<()> {
        if self.encoding.is_none() {
            let fit = self.fit?;
            self.frames.changed().await.ok()?;
            let (picker, frame) = (self.picker.clone(), self.frames.borrow_and_update().clone());
            self.encoding = Some(tokio::task::spawn_blocking(move || encode(&picker, &frame, fit)));
        }
        self.encoded = self.encoding.as_mut()?.await.ok().flatten();
        self.encoding = None;
        Some(())
    }

    /// Draws at the left of `area`, as large as leaves a strip for the panel. Gives back the rest.
    pub fn draw(&mut self, area: Rect, buffer: &mut Buffer) -> Rect {
        let fit = self.fit(Size::new(area.width.saturating_sub(STRIP_WIDTH), area.height));
        if std::mem::replace(&mut self.fit, fit) != fit {
            self.frames.mark_changed();
        }
        let cells = fit.map(|fit| fit.cells).unwrap_or_default();
        let [left, rest] = area.layout(&Layout::horizontal([Length(cells.width), Fill(1)]));
        if let Some(encoded) = self.encoded.as_ref().filter(|encoded| encoded.cells == cells) {
            encoded.draw(left, buffer);
        }
        rest
    }

    fn fit(&self, room: Size) -> Option<Fit> {
        let blocks = self.picker.protocol_type() == ProtocolType::Halfblocks;
        let font = self.picker.font_size();
        let cell =
            if blocks { (1, 2) } else { (font.width.max(1).into(), font.height.max(1).into()) };
        // One row is left free: a picture that touches the bottom scrolls some terminals.
        let rows = room.height.saturating_sub(u16::from(!blocks));
        let room = (u32::from(room.width) * cell.0, u32::from(rows) * cell.1);

        let width =
            room.0.min(room.1 * self.screen.0 / self.screen.1).min(LARGEST_SCALE * self.screen.0);
        // Whole multiples keep the game's pixels square and sharp.
        let width = if width >= self.screen.0 { width - width % self.screen.0 } else { width };
        let pixels = (width, width * self.screen.1 / self.screen.0);
        let cells = Size::new(pixels.0.div_ceil(cell.0) as u16, pixels.1.div_ceil(cell.1) as u16);
        (pixels.1 > 0).then_some(Fit { cells, pixels })
    }
}
