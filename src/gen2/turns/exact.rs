//! Follows every turn of a movie, menu or no menu, by stopping the game in its own routines.

use strum::{EnumIter, IntoEnumIterator};

use crate::gen2::ai::{self, Action};
use crate::gen2::battle::Opponent;
use crate::gen2::edition::Edition;
use crate::gen2::ram::ReadError;
use crate::gen2::symbols::{Symbol, SymbolError, Symbols};
use crate::source::Wram;
use crate::source::movie::{Breakpoint, Machine, Movie, Playback, Stop};

const FRAMES_PER_PROGRESS: u64 = 1000;

/// Something that a replay has reached.
#[derive(Clone, Copy, Debug)]
pub enum Moment<'a> {
    /// A battle's first turn is about to open.
    BattleBegan,
    /// The enemy's move is about to be chosen.
    TurnOpened {
        /// The movie's frame, from 0.
        frame: u64,
        /// What the battle is read from. After a glitch, it may hold none.
        wram: &'a Wram,
    },
    /// The enemy's choice is known. It never is if the player escapes or makes a catch.
    Settled {
        /// Its choice, whether or not it gets to do it.
        action: Action,
        /// RAM as it weighed a switch, an item or flight, if it got to. See [`ai::odds_given`].
        when_due: Option<&'a Wram>,
    },
    /// The battle is over.
    BattleEnded {
        /// RAM, with the result still in it.
        wram: &'a Wram,
    },
    /// The console or the game has been reset, and any battle is abandoned.
    Reset,
    /// Sent about every thousand frames, and at the end.
    Progress {
        /// How many frames have been played.
        frame: u64,
    },
}

/// Plays a movie to its end, and tells `see` of every battle but link battles and the tutorial.
pub fn replay(
    movie: &Movie,
    machine: Machine,
    symbols: &Symbols,
    edition: Edition,
    mut see: impl FnMut(Moment),
) -> anyhow::Result<()> {
    let places: Vec<_> = Routine::iter().map(|at| at.place(symbols)).collect::<Result<_, _>>()?;
    let mut playback = Playback::start(movie, machine)?;
    let mut follower = Follower { edition, stage: Stage::NoBattle, see: &mut see };
    let mut armed = Vec::new();
    loop {
        armed.clear();
        armed.extend(follower.stage.awaits().map(|routine| places[routine as usize]));
        let Some(stop) = playback.advance(&armed) else { break };
        let frame = playback.frame();
        match stop {
            Stop::Breakpoint(place) => {
                let hit = follower.stage.awaits().find(|&at| places[at as usize] == place);
                if let Some(routine) = hit {
                    follower.enter(routine, frame, playback.wram());
                }
            }
            Stop::Reset => follower.enter(Routine::Reset, frame, playback.wram()),
            Stop::FrameEnded if frame.is_multiple_of(FRAMES_PER_PROGRESS) => {
                (follower.see)(Moment::Progress { frame });
            }
            Stop::FrameEnded => {}
        }
    }
    see(Moment::Progress { frame: playback.frame() });
    Ok(())
}

/// The places in the game that mark a turn's stages.
#[derive(Clone, Copy, Debug, PartialEq, EnumIter)]
enum Routine {
    Reset,
    ChooseMove,
    /// Both sides have committed, and `ParseEnemyAction` has settled the enemy's move.
    MoveOrder,
    SwitchOrTryItem,
    /// `AI_Switch` calls this first, with its target already in RAM.
    PursuitSwitch,
    PlayerTurn,
    EnemyTurn,
    TryFlee,
    Stay,
    Flee,
    ExitBattle,
}

impl Routine {
    fn place(self, symbols: &Symbols) -> Result<Breakpoint, SymbolError> {
        let Symbol { bank, address } = symbols.get(match self {
            Self::Reset => "Reset",
            Self::ChooseMove => "AIChooseMove",
            Self::MoveOrder => "DetermineMoveOrder",
            Self::SwitchOrTryItem => "AI_SwitchOrTryItem",
            Self::PursuitSwitch => "PursuitSwitch",
            Self::PlayerTurn => "PlayerTurn_EndOpponentProtectEndureDestinyBond",
            Self::EnemyTurn => "EnemyTurn_EndOpponentProtectEndureDestinyBond",
            Self::TryFlee => "TryEnemyFlee",
            Self::Stay => "TryEnemyFlee.Stay",
            Self::Flee => "TryEnemyFlee.Flee",
            Self::ExitBattle => "ExitBattle",
        })?;
        Ok(Breakpoint { bank, address })
    }
}

/// A move that the enemy has settled on, and may yet give up.
#[derive(Clone, Copy)]
struct Pick {
    action: Action,
    wild: bool,
}

enum Stage {
    NoBattle,
    /// Waiting for both sides to commit. The enemy may have no choice of move.
    Choosing {
        forced: Option<Action>,
        wild: bool,
    },
    Picked(Pick),
    /// The enemy is weighing a switch, an item or flight, and RAM was this as it began.
    Weighing(Pick, Box<Wram>),
    /// Nothing more is to be learnt of this turn.
    Playing,
}

impl Stage {
    /// Only what can come next, since each breakpoint slows every instruction.
    fn awaits(&self) -> impl Iterator<Item = Routine> + use<> {
        use Routine::*;
        let next: &[Routine] = match self {
            Self::NoBattle => &[],
            Self::Choosing { .. } => &[ExitBattle, MoveOrder],
            Self::Picked(Pick { wild: true, .. }) => &[ExitBattle, TryFlee],
            Self::Picked(_) => &[ExitBattle, SwitchOrTryItem],
            Self::Weighing(Pick { wild: true, .. }, _) => &[ExitBattle, Stay, Flee],
            Self::Weighing(..) => &[ExitBattle, PursuitSwitch, PlayerTurn, EnemyTurn],
            Self::Playing => &[ExitBattle],
        };
        [Reset, ChooseMove].into_iter().chain(next.iter().copied())
    }
}

struct Follower<'a> {
    edition: Edition,
    stage: Stage,
    see: &'a mut dyn FnMut(Moment),
}

impl Follower<'_> {
    fn enter(&mut self, routine: Routine, frame: u64, wram: &Wram) {
        let stage = std::mem::replace(&mut self.stage, Stage::Playing);
        self.stage = match (routine, stage) {
            (Routine::Reset, _) => {
                (self.see)(Moment::Reset);
                Stage::NoBattle
            }
            (Routine::ChooseMove, stage) => self.open(&stage, frame, wram),
            (Routine::ExitBattle, stage) => {
                self.settle(&stage, wram);
                (self.see)(Moment::BattleEnded { wram });
                Stage::NoBattle
            }
            (Routine::MoveOrder, Stage::Choosing { forced, wild }) => {
                let chosen = self.edition.map.signals(wram).and_then(|now| now.chosen_slot);
                let action = forced.or(chosen.map(Action::Move));
                action.map_or(Stage::Playing, |action| Stage::Picked(Pick { action, wild }))
            }
            (Routine::SwitchOrTryItem | Routine::TryFlee, Stage::Picked(pick)) => {
                Stage::Weighing(pick, Box::new(wram.clone()))
            }
            (Routine::Flee, Stage::Weighing(_, due)) => {
                (self.see)(Moment::Settled { action: Action::Flee, when_due: Some(&due) });
                Stage::Playing
            }
            (_, stage) => {
                self.settle(&stage, wram);
                Stage::Playing
            }
        };
    }

    /// The tutorial never comes here: `DoBattle` takes it straight to the menu.
    fn open(&mut self, before: &Stage, frame: u64, wram: &Wram) -> Stage {
        let Edition { map, tables, .. } = self.edition;
        let battle = map.battle(wram);
        match before {
            Stage::NoBattle if battle == Err(ReadError::LinkBattle) => return Stage::NoBattle,
            Stage::NoBattle => (self.see)(Moment::BattleBegan),
            _ => self.settle(before, wram),
        }
        (self.see)(Moment::TurnOpened { frame, wram });
        // A corrupt battle has no odds to hold a choice against.
        let Ok(battle) = battle else { return Stage::Playing };
        let Ok(forced) = ai::forced_action(tables, &battle) else { return Stage::Playing };
        Stage::Choosing { forced, wild: battle.opponent == Opponent::Wild }
    }

    /// Reports the enemy's choice, if it has made one that is not yet reported.
    fn settle(&mut self, stage: &Stage, wram: &Wram) {
        let (action, when_due) = match stage {
            Stage::Picked(pick) => (pick.action, None),
            Stage::Weighing(pick, due) if pick.wild => (pick.action, Some(&**due)),
            Stage::Weighing(pick, due) => {
                (self.switch_or_item(due, wram).unwrap_or(pick.action), Some(&**due))
            }
            Stage::NoBattle | Stage::Choosing { .. } | Stage::Playing => return,
        };
        (self.see)(Moment::Settled { action, when_due });
    }

    /// What a trainer has done in `AI_SwitchOrTryItem`, given RAM before and after.
    fn switch_or_item(&self, before: &Wram, after: &Wram) -> Option<Action> {
        let (before, after) = (self.edition.map.signals(before)?, self.edition.map.signals(after)?);
        let used = after.activity.item_used_since(&before.activity);
        after.switch_target.map(Action::Switch).or(used.map(Action::Item))
    }
}
