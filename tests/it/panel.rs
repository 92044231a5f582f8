//! Every screen of the panel, drawn from real sessions.

use mindreader::game::{Game, RomHash};
use mindreader::hints::Hints;
use mindreader::output::panel::{self, Mode, Page, PanelState};
use mindreader::session::Session;
use mindreader::source::external::Emulator;
use mindreader::source::tape::Tape;
use mindreader::source::{Cartridge, Event, Wram};
use mindreader::view::Status;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Color;

use crate::support::corpus;
use crate::support::states::whitney;

const CRYSTAL: RomHash = RomHash(0xee6f_5188);

fn state() -> PanelState {
    let mut state = PanelState::new(
        Mode::Watch { script: Some("/data/mindreader/mindreader.lua".into()) },
        Default::default(),
    );
    state.colour = true;
    state
}

fn loaded(hash: RomHash) -> Event {
    Event::Loaded(Cartridge::hashed(hash))
}

fn after(events: impl IntoIterator<Item = Event>) -> Session {
    let mut session = Session::new(Hints::default());
    events.into_iter().for_each(|event| drop(session.take(event)));
    session
}

/// The demo, up to the first frame that passes a test.
fn demo_until(reached: impl Fn(&Session) -> bool) -> Session {
    let mut session = after([loaded(CRYSTAL)]);
    let found = Tape::demo().frames().any(|wram| {
        session.take(Event::Frame(1, wram.into()));
        reached(&session)
    });
    assert!(found);
    session
}

fn draw(session: &Session, mut state: PanelState, width: u16, height: u16) -> Buffer {
    let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
    panel::draw(session.view(), &mut state, buffer.area, &mut buffer);
    buffer
}

fn text(buffer: &Buffer) -> String {
    let rows = buffer.content.chunks(buffer.area.width.into());
    let row = |cells: &[ratatui::buffer::Cell]| {
        cells.iter().map(|cell| cell.symbol()).collect::<String>()
    };
    rows.map(|cells| row(cells).trim_end().to_owned() + "\n").collect()
}

fn screens() -> Vec<(&'static str, Session, PanelState)> {
    let fifth = |session: &Session| session.view().turns.len() == 5;
    let started = || loaded(CRYSTAL);
    let mut lost = demo_until(fifth);
    lost.take(Event::Disconnected(Emulator::Mgba));
    let mut assumed = Session::new(Hints { game: Some(Game::Crystal), ..Hints::default() });
    assumed.take(loaded(RomHash(1)));
    assumed.take(Event::Frame(1, whitney(&[]).into()));
    let frame = |edits| Event::Frame(1, whitney(edits).into());
    let contradiction = [
        Event::Loaded(Cartridge::default()),
        frame(&[("wCurEnemyMoveNum", &[2])]),
        frame(&[("wEnemyTurnsTaken", &[1])]),
    ];
    let gap = [
        started(),
        frame(&[("wGameTimeHours", &[0, 0, 0, 0, 1])]),
        frame(&[("wGameTimeHours", &[0, 0, 0, 30, 1]), ("wEnemyTurnsTaken", &[3])]),
    ];
    let [mut help, mut revealed] = [state(), state()];
    (help.page, revealed.revealed) = (Page::Help, true);
    vec![
        ("no_emulator", after([]), state()),
        ("no_game", after([Event::Connected(Emulator::Mgba)]), state()),
        ("unknown_rom", after([loaded(RomHash(1))]), state()),
        ("assumed_rom", assumed, state()),
        (
            "no_battle",
            after([started(), Event::Frame(1, Box::new(Wram([0; Wram::SIZE])).into())]),
            state(),
        ),
        (
            "no_odds",
            after([started(), Event::Frame(1, whitney(&[("wLinkMode", &[3])]).into())]),
            state(),
        ),
        ("choosing", demo_until(fifth), state()),
        ("revealed", demo_until(fifth), revealed),
        (
            "in_progress",
            demo_until(|s| s.view().turns.get(4).is_some_and(|t| t.outcome.is_some())),
            state(),
        ),
        ("battle_over", demo_until(|s| s.view().status == Status::NoBattle), state()),
        ("connection_lost", lost, state()),
        (
            "unseen_rom",
            after([Event::Connected(Emulator::Gse), Event::Loaded(Cartridge::default())]),
            state(),
        ),
        (
            "reloaded",
            after([started(), Event::Jumped, Event::Frame(1, whitney(&[]).into())]),
            state(),
        ),
        ("contradicted", after(contradiction), state()),
        ("gap", after(gap), state()),
        ("help", after([]), help),
    ]
}

#[test]
fn each_screen_at_80_columns_and_at_45() {
    for (name, session, state) in screens() {
        let both = [80, 45].map(|width| text(&draw(&session, state.clone(), width, 24)));
        insta::assert_snapshot!(name, both.join(&format!("{}\n", "=".repeat(80))));
    }
}

#[test]
fn only_current_odds_have_solid_bars() {
    for (name, session, state) in screens() {
        let solid = text(&draw(&session, state, 80, 24)).contains('█');
        assert_eq!(solid, session.view().status == Status::Choosing, "{name}");
    }
}

#[test]
fn no_color_means_none() {
    for (name, session, mut state) in screens() {
        state.colour = false;
        let cells = draw(&session, state, 80, 24).content;
        assert!(
            cells.iter().all(|cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset)),
            "{name}"
        );
    }
}

#[test]
fn any_size_of_terminal_gets_something_drawn() {
    for (name, session, state) in screens() {
        for (width, height) in
            (1..130).step_by(3).flat_map(|w| [1, 3, 14, 15, 24, 60].map(|h| (w, h)))
        {
            let drawn = text(&draw(&session, state.clone(), width, height));
            assert!(!drawn.trim().is_empty(), "{name} at {width}×{height}");
        }
    }
}

#[test]
fn every_action_and_section_fits_in_every_corpus_state() {
    for battle in corpus::all().step_by(5) {
        let mut session =
            Session::new(Hints { game: Some(battle.game.into()), ..Hints::default() });
        session.take(loaded(RomHash(1)));
        session.take(Event::Frame(1, battle.wram.clone().into()));
        let actions = session.view().turns[0].prediction.choices();
        for width in [45, 80] {
            let screen = text(&draw(&session, state(), width, 24));
            let names = actions.iter().map(|choice| choice.action.name.as_str());
            for wanted in names.chain(["Next in", "Why ", "This fight"]) {
                assert!(screen.contains(wanted), "no {wanted:?} in\n{screen}");
            }
        }
    }
}

#[test]
fn it_says_why_a_beat_up_has_no_risks() {
    for (third, is_noted) in [(0, false), (1 << 2, true)] {
        let wram = whitney(&[("wPlayerSubStatus1", &[0, 0, third])]);
        let session = after([loaded(CRYSTAL), Event::Frame(1, wram.into())]);
        let screen = text(&draw(&session, state(), 160, 50));
        assert_eq!(screen.contains("Beat Up"), is_noted, "{screen}");
    }
}
