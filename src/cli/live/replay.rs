//! `mindreader replay`: steps through a recording in the panel.

use std::io::Write;

use anyhow::{Result, ensure};
use crossterm::event::{Event as Input, EventStream, KeyCode, KeyEventKind};
use futures_util::StreamExt;

use super::keys::{self, Intent};
use super::terminal::Terminal;
use super::{printed, until_interrupted, wants_panel};
use crate::cli::args::Replay;
use crate::cli::{review, say, standard_output};
use crate::gen2::thresholds;
use crate::output::panel::{self, Keymap, Mode, PanelState};
use crate::prediction::Outcome;
use crate::recording::Reader;
use crate::review::{JudgedTurn, Scene, Verdict};
use crate::view::{Status, Turn, Update, View};

/// A turn, and whether a gap follows it.
type Step = (JudgedTurn, bool);

/// A recording's fights.
struct Shelf {
    fights: Vec<Vec<Step>>,
    holds_damage: bool,
}

pub fn run(args: &Replay, keys: Keymap) -> Result<()> {
    let fights = load(args)?;
    let shelf = Shelf { fights, holds_damage: Reader::open(&args.recording)?.holds_damage() };
    if wants_panel(args.json) {
        return until_interrupted(browse(&shelf, PanelState::new(Mode::Replay, keys)));
    }
    let out = &mut standard_output();
    for turn in shelf.fights.iter().flat_map(|fight| turns(fight, shelf.holds_damage)) {
        let (outcome, gap) =
            (turn.outcome.clone().map(Update::Outcome), turn.gap_follows.then_some(Update::Gap));
        for update in [Update::Decision(Box::new(turn))].into_iter().chain(outcome).chain(gap) {
            printed::write(out, &update, args.json, false)?;
        }
    }
    Ok(out.flush()?)
}

fn load(args: &Replay) -> Result<Vec<Vec<Step>>> {
    let mut fights = vec![Vec::new()];
    let read = review::judge(&args.recording, &mut |verdict| {
        let fight = fights.last_mut().expect("there is always one");
        match verdict {
            Verdict::Turn(turn) | Verdict::Uneventful(turn) => fight.push((turn.clone(), false)),
            Verdict::Gap => fight.last_mut().into_iter().for_each(|(_, gap)| *gap = true),
            Verdict::FightBegan if !fight.is_empty() => fights.push(Vec::new()),
            _ => {}
        }
        Ok(())
    });
    fights.retain(|fight| !fight.is_empty());
    match read {
        Err(error) if fights.is_empty() => return Err(error),
        Err(error) => say(format_args!("{error:#}. What comes before that is shown.")),
        Ok(_) => ensure!(!fights.is_empty(), "{:?} has no turns", args.recording),
    }
    Ok(fights)
}

/// The turns of a fight, or of its start, named.
fn turns(fight: &[Step], with_damage: bool) -> impl DoubleEndedIterator<Item = Turn> {
    fight.iter().enumerate().filter_map(move |(index, (turn, gap_follows))| {
        let mut prediction = turn.scene.predict()?;
        prediction.damage.take_if(|_| !with_damage);
        let outcome =
            |action| Outcome { action: turn.scene.name(action), likelihood: turn.odds.of(action) };
        Some(Turn {
            number: index + 1,
            frame: turn.frame,
            prediction,
            rolled: None,
            outcome: turn.action.map(outcome),
            reloaded: turn.repeat,
            gap_follows: *gap_follows,
        })
    })
}

async fn browse(shelf: &Shelf, mut state: PanelState) -> Result<()> {
    let mut terminal = Terminal::take_over()?;
    let mut inputs = EventStream::new();
    let mut place = Place { fight: 0, turn: 0 };
    loop {
        let view = place.view(shelf);
        if let Scene::Gen2(edition, battle) = &shelf.fights[place.fight][place.turn].0.scene {
            state.advice.thresholds = thresholds::find(edition.tables, battle).ok();
        }
        terminal.draw(|frame| panel::draw(&view, &mut state, frame.area(), frame.buffer_mut()))?;
        let key = match inputs.next().await.transpose()? {
            Some(Input::Key(key)) if key.kind != KeyEventKind::Release => key,
            Some(_) => continue,
            None => return Ok(()),
        };
        if let Some(next) = place.after(key.code, &shelf.fights) {
            place = next;
            state.begin_turn();
        }
        match keys::intent(&state.keys, key) {
            Some(Intent::Quit) => return Ok(()),
            Some(Intent::Panel(gesture)) => state.obey(gesture, &view),
            _ => {}
        }
    }
}

#[derive(Clone, Copy)]
struct Place {
    fight: usize,
    turn: usize,
}

impl Place {
    /// Where a key leads, if it leads anywhere. Stepping runs on into the next fight.
    fn after(self, key: KeyCode, fights: &[Vec<Step>]) -> Option<Self> {
        let start = |fight: usize| (fight < fights.len()).then_some(Self { fight, turn: 0 });
        let end = |fight: usize| Self { fight, turn: fights[fight].len() - 1 };
        match key {
            KeyCode::Right if self.turn < end(self.fight).turn => {
                Some(Self { turn: self.turn + 1, ..self })
            }
            KeyCode::Right | KeyCode::Char(']' | 'n') => start(self.fight + 1),
            KeyCode::Left if self.turn > 0 => Some(Self { turn: self.turn - 1, ..self }),
            KeyCode::Left => self.fight.checked_sub(1).map(end),
            KeyCode::Char('[' | 'b') => start(self.fight.saturating_sub(1)),
            KeyCode::Home => start(0),
            KeyCode::End => Some(end(fights.len() - 1)),
            _ => None,
        }
    }

    fn view(self, Shelf { fights, holds_damage }: &Shelf) -> View {
        let fight = &fights[self.fight];
        let mut view = View::new(Status::Replaying { fight: self.fight + 1, of: fights.len() });
        view.following = Some(fight[self.turn].0.scene.edition().game());
        turns(&fight[..=self.turn], *holds_damage)
            .rev()
            .take(View::TURNS_KEPT)
            .for_each(|turn| view.turns.push_front(turn));
        view
    }
}
