//! A battle to ask questions of: read from RAM, typed, or made up against a trainer to come.

use super::ai;
use super::battle::{Badges, Battle, Moves, Opponent, Party, Side};
use super::data::Tables;
use super::edition::Edition;
use super::fight::Fight;
use super::ram::ReadError;
use super::roster::Entry;
use crate::prediction::Caveat;
use crate::source::Wram;

const OPEN_LOOP: &str = "a missed Beat Up has left its loop open, by a bug of the game. That side's \
    next attack of several hits goes on for 256, which the damage doesn't show. What another Beat Up \
    does is not known, so a choice that could lead to one has no row";

/// See the [module](self).
#[derive(Clone, Debug)]
pub struct Setup {
    /// The battle as the AI finds it, stale party entries and all.
    pub battle: Battle,
    /// The same battle with all that the engine needs to play on.
    pub fight: Fight,
    /// Whether the DVs and stat experience of the player's Pokémon are known, and not inferred.
    pub knows_training: bool,
    /// What was left out, bears on the answer, and had to be guessed.
    pub guesses: Vec<Caveat>,
}

impl Setup {
    /// The battle in RAM.
    pub fn of_ram(edition: Edition, wram: &Wram) -> Result<Self, ReadError> {
        let (battle, fight) = (edition.map.battle(wram)?, edition.map.fight(wram)?);
        let is_open = fight.player.looping || fight.enemy.looping;
        let guesses = Vec::from_iter(is_open.then(|| Caveat::Unmodelled(OPEN_LOOP.into())));
        Ok(Self { battle, fight, knows_training: true, guesses })
    }

    /// The party, badges and Pack in RAM, at the start of a fight with a trainer.
    pub fn of_team(edition: Edition, wram: &Wram, trainer: &Entry) -> Result<Self, ReadError> {
        let Edition { tables, map, .. } = edition;
        let (mut party, badges) = map.team(wram)?;
        party.active = party.first_up().ok_or(ReadError::NoOneIsUp)?;
        let battle = Battle {
            opponent: Opponent::Trainer(trainer.trainer()),
            player: Side::new(tables, party, badges).ok_or(ReadError::NoOneIsUp)?,
            enemy: enemy(tables, trainer.party()).ok_or(ReadError::NoOneIsUp)?,
            shown_moves: Moves([None; 4]),
            weather: None,
            critical_flag: false,
            badges,
        };
        let mut fight = Fight::new(tables, battle);
        for (slot, _) in party.iter() {
            fight.training[slot.index()] = map.training(wram, slot);
        }
        fight.pack = map.pack(wram);
        fight.setting.shift = map.setting(wram).shift;
        Ok(Self { battle, fight, knows_training: true, guesses: Vec::new() })
    }

    /// This, and then the same against each Pokémon that follows as the one before it faints.
    /// The player's side stays as it is.
    pub fn and_the_rest(self, tables: &Tables) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), |last| {
            let likeliest = |one: &(_, f64), other: &(_, f64)| other.1.total_cmp(&one.1);
            let odds = ai::replacement(tables, &last.battle)?.odds.console;
            let (next, _) = odds.iter().min_by(likeliest)?;
            let mut party = last.battle.enemy.party;
            party.members[party.active.index()].as_mut()?.hp.current = 0;
            let side = enemy(tables, Party { active: next, ..party })?;
            Some(last.changed(|battle| battle.enemy = Side { field: battle.enemy.field, ..side }))
        })
    }

    /// The same, with a change to the battle.
    pub fn changed(&self, change: impl Fn(&mut Battle)) -> Self {
        let mut changed = self.clone();
        change(&mut changed.battle);
        change(&mut changed.fight.battle);
        changed.fight.tidy();
        changed
    }
}

fn enemy(tables: &Tables, party: Party) -> Option<Side> {
    Side::new(tables, party, Badges::empty())
}
