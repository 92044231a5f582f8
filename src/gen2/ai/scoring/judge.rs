//! What a scoring rule has to work with.

use std::cell::Cell;
use std::ops::Deref;

use smallvec::SmallVec;

use crate::gen2::ai::scene::Scene;
use crate::gen2::battle::MoveSlot;
use crate::gen2::data::{Effectiveness, Move, MoveData, Type};
use crate::gen2::dice::{Chance, Dice};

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

pub type Nudges = SmallVec<[Nudge; 5]>;

/// One run of one rule. It dereferences to the [`Scene`].
pub struct Judge<'a> {
    scene: &'a Scene<'a>,
    /// The move being scored.
    pub this: Candidate<'a>,
    pub dice: &'a mut Dice,
    nudges: &'a mut Nudges,
    junk_type: &'a Cell<bool>,
}

impl<'a> Judge<'a> {
    pub fn new(
        scene: &'a Scene<'a>,
        this: Candidate<'a>,
        dice: &'a mut Dice,
        nudges: &'a mut Nudges,
        junk_type: &'a Cell<bool>,
    ) -> Self {
        Self { scene, this, dice, nudges, junk_type }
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
        self.dice.rolls(chance)
    }

    pub fn encourage(&mut self, by: i8, why: &'static str) {
        self.discourage(-by, why);
    }

    pub fn discourage(&mut self, by: i8, why: &'static str) {
        self.nudges.push(Nudge { slot: self.this.slot, change: by, why });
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
    pub fn against_player(&self, kind: Type) -> Effectiveness {
        self.unload_junk_type();
        self.scene.matchup(kind, self.player.types)
    }

    /// [`Scene::outlook`], while this move is the one loaded.
    pub fn outlook(&self) -> i8 {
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
