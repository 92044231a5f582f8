//! Takes the terminal over, and gives it back however the program ends.

use std::io::{self, BufWriter, Stdout};
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::event::{
    KeyboardEnhancementFlags, PopKeyboardEnhancementFlags, PushKeyboardEnhancementFlags,
};
use crossterm::terminal::{
    self, BeginSynchronizedUpdate, EndSynchronizedUpdate, EnterAlternateScreen,
    LeaveAlternateScreen,
};
use crossterm::{cursor, execute, queue};
use ratatui::Frame;
use ratatui::backend::CrosstermBackend;

static TAKEN_OVER: AtomicBool = AtomicBool::new(false);
static KEYS_ENHANCED: AtomicBool = AtomicBool::new(false);

/// The terminal, in raw mode on the alternate screen until this is dropped.
pub struct Terminal(ratatui::Terminal<CrosstermBackend<BufWriter<Stdout>>>);

impl Terminal {
    pub fn take_over() -> io::Result<Self> {
        // The message of a panic would be lost on the alternate screen.
        let report_panic = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore();
            report_panic(panic);
        }));
        // The panel follows NO_COLOR by itself, and the game's picture is nothing without colour.
        crossterm::style::force_color_output(true);

        let out = BufWriter::with_capacity(1 << 16, io::stdout());
        let this = Self(ratatui::Terminal::new(CrosstermBackend::new(out))?);
        TAKEN_OVER.store(true, Ordering::SeqCst);
        terminal::enable_raw_mode()?;
        execute!(io::stdout(), EnterAlternateScreen)?;
        Ok(this)
    }

    /// Asks for key releases to be reported, and says whether they will be.
    pub fn report_releases(&mut self) -> io::Result<bool> {
        if terminal::supports_keyboard_enhancement().unwrap_or(false) {
            KEYS_ENHANCED.store(true, Ordering::SeqCst);
            execute!(io::stdout(), PushKeyboardEnhancementFlags(KeyboardEnhancementFlags::all()))?;
            return Ok(true);
        }
        Ok(cfg!(windows))
    }

    pub fn draw(&mut self, render: impl FnOnce(&mut Frame)) -> io::Result<()> {
        queue!(self.0.backend_mut(), BeginSynchronizedUpdate)?;
        self.0.draw(render)?;
        execute!(self.0.backend_mut(), EndSynchronizedUpdate)
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        // Done here, where failure is silent: ratatui would print an error on a closed terminal.
        self.0.show_cursor().ok();
        restore();
    }
}

fn restore() {
    if KEYS_ENHANCED.swap(false, Ordering::SeqCst) {
        execute!(io::stdout(), PopKeyboardEnhancementFlags).ok();
    }
    if TAKEN_OVER.swap(false, Ordering::SeqCst) {
        execute!(io::stdout(), EndSynchronizedUpdate, LeaveAlternateScreen, cursor::Show).ok();
        terminal::disable_raw_mode().ok();
    }
}
