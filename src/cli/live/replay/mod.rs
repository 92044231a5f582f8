//! `mindreader replay`: steps through a recording in the panel, or prints it.

mod cursor;
mod steps;

use std::io::Write;
use std::path::Path;

use anyhow::Result;
use crossterm::event::{Event as Input, EventStream, KeyCode, KeyEventKind};
use futures_util::StreamExt;

use self::cursor::{Cursor, Motion};
use super::keys::{self, Intent};
use super::printed::Form;
use super::terminal::Terminal;
use super::{until_interrupted, wants_panel};
use crate::cli::args::Replay;
use crate::cli::review::End;
use crate::cli::standard_output;
use crate::gen2::thresholds;
use crate::output::panel::{self, Keymap, Mode, PanelState};
use crate::review::Scene;
use crate::view::Update;

/// What comes before an error in the file is shown before that is returned.
pub fn run(args: &Replay, keys: Keymap) -> Result<()> {
    let (path, form) = (&args.recording, Form::of(args.json));
    let end = if wants_panel(form) {
        let (mut cursor, end) = Cursor::open(path)?;
        until_interrupted(browse(&mut cursor, PanelState::new(Mode::Replay, keys)))?;
        end
    } else {
        print(path, form)
    };
    end.map(|end| end.mention(path))
}

fn print(path: &Path, form: Form) -> Result<End> {
    let out = &mut standard_output();
    let end = steps::read(path, |step| {
        let Some(turn) = step.named() else { return Ok(()) };
        let outcome = turn.outcome.clone().map(Update::Outcome);
        let gap = turn.gap_follows.then_some(Update::Gap);
        let mut updates = [Update::Decision(Box::new(turn))].into_iter().chain(outcome).chain(gap);
        Ok(updates.try_for_each(|update| form.write(out, &update, false))?)
    });
    out.flush()?;
    end
}

async fn browse(cursor: &mut Cursor<'_>, mut state: PanelState) -> Result<()> {
    let mut terminal = Terminal::take_over()?;
    let mut inputs = EventStream::new();
    loop {
        let view = cursor.view();
        if let Scene::Gen2(edition, battle) = cursor.scene() {
            state.advice.thresholds = thresholds::find(edition.tables, battle).ok();
        }
        terminal.draw(|frame| panel::draw(&view, &mut state, frame.area(), frame.buffer_mut()))?;
        let key = match inputs.next().await.transpose()? {
            Some(Input::Key(key)) if key.kind != KeyEventKind::Release => key,
            Some(_) => continue,
            None => return Ok(()),
        };
        match (keys::intent(&state.keys, key), motion(key.code)) {
            (Some(Intent::Quit), _) => return Ok(()),
            (Some(Intent::Panel(gesture)), _) => state.obey(gesture, &view),
            (_, Some(motion)) if cursor.go(motion)? => state.begin_turn(),
            _ => {}
        }
    }
}

fn motion(key: KeyCode) -> Option<Motion> {
    Some(match key {
        KeyCode::Right => Motion::NextTurn,
        KeyCode::Left => Motion::PreviousTurn,
        KeyCode::Char(']' | 'n') => Motion::NextFight,
        KeyCode::Char('[' | 'b') => Motion::PreviousFight,
        KeyCode::Home => Motion::Start,
        KeyCode::End => Motion::End,
        _ => return None,
    })
}
