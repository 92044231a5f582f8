//! A tracker that sees only some frames, and lists what it made of each turn.

use mindreader::game::{Basis, Gen2Game};
use mindreader::gen2::ai::Action;
use mindreader::gen2::edition::Edition;
use mindreader::gen2::turns::{Tracker, TurnEvent};
use mindreader::source::Wram;

pub struct Follower {
    pub every: usize,
    /// One entry for each decision, with its outcome.
    pub turns: Vec<Option<Action>>,
    pub odds_are_current: bool,
    tracker: Tracker,
    frame: usize,
}

impl Follower {
    pub fn new(game: Gen2Game, every: usize) -> Self {
        let tracker = Tracker::new(Edition::retail(game, Basis::Retail));
        Self { every, turns: Vec::new(), odds_are_current: false, tracker, frame: 0 }
    }

    pub fn observe(&mut self, wram: &Wram) -> Vec<TurnEvent> {
        self.frame += 1;
        let looks = self.frame.is_multiple_of(self.every);
        let events = if looks { self.tracker.observe(wram) } else { Vec::new() };
        for event in &events {
            self.odds_are_current = matches!(event, TurnEvent::Opened { .. });
            match event {
                TurnEvent::Opened { .. } => self.turns.push(None),
                TurnEvent::Settled(outcome) => {
                    assert!(
                        outcome.odds.is_possible(),
                        "{outcome:?} was judged impossible, at frame {} of every {}",
                        self.frame,
                        self.every
                    );
                    let earlier = self.turns.last_mut().unwrap().replace(outcome.action);
                    assert_eq!(earlier, None, "a turn had two outcomes");
                }
                TurnEvent::Unreadable(cause) => panic!("a real battle was refused: {cause}"),
                TurnEvent::Gap => panic!("a gap was seen, looking every {} frames", self.every),
                _ => {}
            }
        }
        events
    }
}
