//! The live loop with a panel. It draws only when something has changed.

use std::ops::ControlFlow;
use std::time::Duration;

use anyhow::Result;
use crossterm::event::{Event as Input, EventStream, KeyEvent, KeyEventKind};
use futures_util::StreamExt;
use ratatui::Frame;
use tokio::sync::{mpsc, watch};
use tokio::time::{Instant, MissedTickBehavior, interval, sleep_until};

use super::adviser::Adviser;
use super::export::export;
use super::keys::{self, Intent};
use super::picture::Picture;
use super::recorder::Recorded;
use super::retry::Retries;
use super::terminal::Terminal;
use crate::output::panel::{self, Control, Mode, PanelState};
use crate::source::embedded::{Command, Emulator, Stroke};
use crate::source::{Event, Pace};
use crate::view::Update;

const NOTICE_TIME: Duration = Duration::from_secs(4);
const TIME_BETWEEN_REFINEMENTS: Duration = Duration::from_millis(250);

/// The source, where the keys can steer it.
pub enum Driver<'a> {
    None,
    Tape(watch::Sender<Pace>),
    Emulator(&'a Emulator),
}

struct App<'a> {
    live: &'a mut Recorded,
    state: PanelState,
    driver: Driver<'a>,
    picture: Option<Picture>,
    adviser: Option<Adviser>,
    reports_releases: bool,
    retries: Retries,
    notice_expires: Instant,
}

/// Runs until the user quits or the source ends.
pub async fn run(
    live: &mut Recorded,
    mut events: mpsc::Receiver<Event>,
    state: PanelState,
    driver: Driver<'_>,
    mut picture: Option<Picture>,
) -> Result<()> {
    let mut terminal = Terminal::take_over()?;
    // Both read the terminal's answers, so they come before the input stream.
    if let Some(picture) = &mut picture {
        picture.ask_terminal();
    }
    let reports_releases = picture.is_some() && terminal.report_releases()?;
    // Asking crossterm spins on a lock. Inside this, it is asked only when it has woken the loop.
    let mut inputs = futures_util::stream::select_all([EventStream::new()]);

    let mut app = App {
        live,
        state,
        driver,
        picture,
        adviser: None,
        reports_releases,
        retries: Retries::default(),
        notice_expires: Instant::now(),
    };
    // A source that mindreader drives speaks at once, so it has no waiting screen.
    if !matches!(app.driver, Driver::None) {
        app.take(events.recv().await.into_iter());
    }
    terminal.draw(|frame| app.draw(frame))?;
    if let Some(advice) = app.picture.as_ref().and_then(Picture::advice) {
        app.show(Update::Notice(advice));
    }
    let mut refinements = interval(TIME_BETWEEN_REFINEMENTS);
    refinements.set_missed_tick_behavior(MissedTickBehavior::Delay);
    let mut changed = true;
    loop {
        if changed {
            terminal.draw(|frame| app.draw(frame))?;
        }
        changed = tokio::select! {
            event = events.recv() => {
                let Some(event) = event else { return Ok(()) };
                // Catches up first, so that a slow terminal never shows a turn late.
                let waiting = events.len();
                let backlog = std::iter::from_fn(|| events.try_recv().ok()).take(waiting);
                app.take(std::iter::once(event).chain(backlog))
            }
            input = inputs.next() => match input.transpose()? {
                Some(Input::Key(key)) if app.press(key).is_break() => return Ok(()),
                None => return Ok(()),
                Some(_) => true,
            },
            Some(()) = async { app.picture.as_mut()?.advance().await } => true,
            Some(advice) = async { app.adviser.as_mut()?.next().await } => {
                app.state.advice = advice;
                true
            }
            _ = refinements.tick(), if app.live.session.is_measuring() => {
                app.live.session.refine().is_some()
            }
            () = sleep_until(app.notice_expires), if app.state.notice.is_some() => {
                app.state.notice = None;
                true
            }
        };
    }
}

impl App<'_> {
    fn draw(&mut self, frame: &mut Frame) {
        let (whole, buffer) = (frame.area(), frame.buffer_mut());
        let area = self.picture.as_mut().map_or(whole, |picture| picture.draw(whole, buffer));
        panel::draw(self.live.session.view(), &mut self.state, area, buffer);
    }

    /// Says whether there is anything new to draw.
    fn take(&mut self, events: impl Iterator<Item = Event>) -> bool {
        let updates: Vec<_> = events.flat_map(|event| self.live.take(event)).collect();
        let changed = !updates.is_empty();
        let has_new_turn = updates.iter().any(|update| matches!(update, Update::Decision(_)));
        updates.into_iter().for_each(|update| self.show(update));
        let session = &self.live.session;
        if !session.view().is_current() {
            self.adviser = None;
        } else if has_new_turn {
            // Advice rests on the retail code, which a ROM with its own AI doesn't have.
            let modelled = session.setup().filter(|(edition, _)| !edition.basis.is_measured());
            self.adviser =
                modelled.map(|(edition, setup)| Adviser::start(edition.tables, setup.clone()));
        }
        changed
    }

    fn show(&mut self, update: Update) {
        if let Update::Notice(_) = update {
            self.notice_expires = Instant::now() + NOTICE_TIME;
        }
        if let Driver::Emulator(emulator) = self.driver
            && let Some(command) = self.retries.follow(&update)
        {
            emulator.send(command);
        }
        self.state.follow(update);
    }

    fn press(&mut self, key: KeyEvent) -> ControlFlow<()> {
        if let (Driver::Emulator(emulator), Some(button)) =
            (&self.driver, keys::button(&self.state.keys, key))
        {
            let stroke = match key.kind {
                KeyEventKind::Release => Stroke::Release,
                _ if self.reports_releases => Stroke::Press,
                _ => Stroke::Tap,
            };
            emulator.send(Command::Button(button, stroke));
            return ControlFlow::Continue(());
        }
        match keys::intent(&self.state.keys, key) {
            Some(Intent::Quit) => return ControlFlow::Break(()),
            Some(Intent::Panel(gesture)) => self.state.obey(gesture, self.live.session.view()),
            Some(Intent::Export) => self.show(Update::Notice(export(self.live.session.setup()))),
            Some(Intent::Toggle(pace)) => self.toggle(pace),
            Some(intent) => self.steer_emulator(intent),
            None => {}
        }
        ControlFlow::Continue(())
    }

    fn toggle(&mut self, pace: Pace) {
        let pace = if self.state.pace == pace { Pace::Normal } else { pace };
        match &self.driver {
            Driver::None => return,
            Driver::Tape(tape) => drop(tape.send_replace(pace)),
            Driver::Emulator(emulator) => emulator.send(Command::Pace(pace)),
        }
        self.state.pace = pace;
    }

    fn steer_emulator(&mut self, intent: Intent) {
        let (Driver::Emulator(emulator), &Mode::Play { slot }) = (&self.driver, &self.state.mode)
        else {
            return;
        };
        match intent {
            Intent::SaveState => emulator.send(Command::Save(slot)),
            Intent::LoadState => emulator.send(Command::Load(slot)),
            Intent::Retry => match self.live.session.seeds() {
                Some(seeds) => emulator.send(self.retries.begin(seeds)),
                None => self.show(Update::Notice("An unknown game can't be retried.".into())),
            },
            Intent::Reset => emulator.send(Command::Reset),
            Intent::Slot(slot) => {
                self.state.mode = Mode::Play { slot };
                let [save, load] = [Control::SaveState, Control::LoadState]
                    .map(|control| self.state.keys.label(&[control]));
                self.show(Update::Notice(format!("Slot {slot}: {save} saves, {load} loads.")));
            }
            _ => {}
        }
    }
}
