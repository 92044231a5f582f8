//! What a scoring rule has to work with.

use std::cell::Cell;
use std::ops::Deref;

use smallvec::SmallVec;

use super::pace;
use super::rolls::Draws;
use crate::dice::{Chance, Dice};
use crate::gen2::ai::console::{Draw, psywave_skew};
use crate::gen2::ai::estimate::Estimate;
use crate::gen2::ai::scene::Scene;
use crate::gen2::damage::psywave_limit;
use crate::gen2::data::{Effect, Effectiveness, Move, MoveData, Type};
use crate::slots::MoveSlot;

/// One of the enemy's moves. It dereferences to the move's data.
#[derive(Clone, Copy)]
pub struct Candidate<'a> {
    pub slot: MoveSlot,
    pub id: Move,
    data: &'a MoveData,
}

impl<'a> Candidate<'a> {
    pub fn all(scene: &'a Scene) -> impl Iterator<Item = Self> + use<'a> {
        scene.enemy.moves.slots().map(|(slot, id)| Self { slot, id, data: scene.data(id) })
    }
}

impl Deref for Candidate<'_> {
    type Target = MoveData;

    fn deref(&self) -> &MoveData {
        self.data
    }
}

/// A change to one move's score, and its cause.
pub struct Nudge {
    pub slot: MoveSlot,
    pub change: i8,
    pub why: &'static str,
}

/// What one run of a rule has done.
pub struct Notes {
    pub nudges: SmallVec<[Nudge; 5]>,
    pub draws: Draws,
    /// How long the game has taken so far. See [`pace`].
    pub clock: u32,
    /// How many times likelier the run is for what Psywave's loop gave.
    pub skew: f64,
}

impl Notes {
    pub fn starting_at(clock: u32) -> Self {
        Self { nudges: SmallVec::new(), draws: Draws::new(), clock, skew: 1.0 }
    }
}

/// One run of one rule. It dereferences to the [`Scene`].
pub struct Judge<'a> {
    scene: &'a Scene<'a>,
    /// The move being scored.
    pub this: Candidate<'a>,
    pub dice: &'a mut Dice,
    notes: &'a mut Notes,
    junk_type: &'a Cell<bool>,
}

impl<'a> Judge<'a> {
    pub fn new(
        scene: &'a Scene<'a>,
        this: Candidate<'a>,
        dice: &'a mut Dice,
        notes: &'a mut Notes,
        junk_type: &'a Cell<bool>,
    ) -> Self {
        Self { scene, this, dice, notes, junk_type }
    }

    /// All the enemy's moves.
    pub fn moves(&self) -> impl Iterator<Item = Candidate<'a>> + use<'a> {
        Candidate::all(self.scene)
    }

    /// Turns to another of the enemy's moves.
    pub fn about(&mut self, other: Candidate<'a>) -> &mut Self {
        self.this = other;
        self
    }

    pub fn rolls(&mut self, chance: Chance) -> bool {
        let succeeded = self.dice.rolls(chance);
        self.notes.draws.push(Draw::new(self.notes.clock, chance, succeeded));
        self.spend(pace::ROLL);
        succeeded
    }

    /// Notes time that the game takes, as that bears on its next roll.
    pub fn spend(&mut self, time: u32) {
        self.notes.clock += time;
    }

    /// Notes that the game looks these moves up.
    pub fn look_up(&mut self, moves: impl Iterator<Item = Move>) {
        self.spend(moves.map(pace::look_up).sum());
    }

    /// [`Scene::enemy_knows`].
    pub fn enemy_knows(&mut self, effect: Effect) -> bool {
        let found = self.moves().position(|candidate| candidate.effect == effect);
        self.look_up(self.enemy.moves.iter().take(found.map_or(4, |index| index + 1)));
        found.is_some()
    }

    /// Works out what a move would do. Once the estimate has been used, [`discard`](Self::discard) it.
    pub fn estimate(&mut self, attack: Candidate) -> Estimate {
        self.spend(pace::DAMAGE);
        Estimate::of(self, attack.id)
    }

    /// Notes how far comparisons have narrowed an estimate.
    pub fn discard(&mut self, attack: Candidate, estimate: Estimate) {
        if attack.effect == Effect::Psywave {
            self.notes.skew *= psywave_skew(psywave_limit(self.enemy.level), estimate.range());
        }
    }

    /// Whether this move's top roll is more than the player's HP.
    pub fn sees_a_ko(&mut self) -> bool {
        let mut damage = self.estimate(self.this);
        let exceeds = damage.exceeds(self.player.hp.current, self.dice);
        self.discard(self.this, damage);
        exceeds
    }

    pub fn encourage(&mut self, by: i8, why: &'static str) {
        self.discourage(-by, why);
    }

    pub fn discourage(&mut self, by: i8, why: &'static str) {
        self.notes.nudges.push(Nudge { slot: self.this.slot, change: by, why });
    }

    /// pokecrystal `AIDiscourageMove`.
    pub fn dismiss(&mut self, why: &'static str) {
        self.discourage(10, why);
    }

    /// Encourages the move if a roll succeeds.
    pub fn may_encourage(&mut self, chance: Chance, by: i8, why: &'static str) {
        self.may_discourage(chance, -by, why);
    }

    /// Discourages the move if a roll succeeds.
    pub fn may_discourage(&mut self, chance: Chance, by: i8, why: &'static str) {
        if self.rolls(chance) {
            self.discourage(by, why);
        }
    }

    /// pokecrystal `BattleCheckTypeMatchup`, after setting `hBattleTurn` to the enemy.
    pub fn against_player(&mut self, kind: Type) -> Effectiveness {
        self.unload_junk_type();
        let result = self.scene.matchup(kind, self.player.types);
        self.spend(pace::matchup(result));
        result
    }

    /// [`Scene::outlook`], while this move is the one loaded.
    pub fn outlook(&mut self) -> i8 {
        self.spend(pace::OUTLOOK);
        self.scene.outlook((!self.junk_type.get()).then_some(self.this.kind))
    }

    /// Game bug: `AI_Smart_Conversion2` leaves `hBattleTurn` on the player, whose move it has
    /// given a junk type. Later slots' type checks use that, until a rule sets the turn back.
    pub fn load_junk_type(&self) {
        self.junk_type.set(true);
    }

    /// Sets `hBattleTurn` back to the enemy.
    pub fn unload_junk_type(&self) {
        self.junk_type.set(false);
    }
}

impl<'a> Deref for Judge<'a> {
    type Target = Scene<'a>;

    fn deref(&self) -> &Scene<'a> {
        self.scene
    }
}
