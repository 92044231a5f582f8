//! One move on one target, while it is being scored.

use smallvec::SmallVec;

use super::estimate::Seen;
use super::sight::{self, Sight};
use crate::dice::Dice;
use crate::gen9::battle::Fighter;
use crate::gen9::data::{MoveData, Stage};
use crate::gen9::readings::{Question, Readings};
use crate::lucid::memory::Memory;
use crate::lucid::questions;

// The source's headers are not published, so the sizes are the book's.
pub const START: i16 = 100;
pub const WEAK: i16 = 1;
pub const GOOD: i16 = 2;
pub const BEST: i16 = 3;
pub const KO: i16 = 4;
pub const ALWAYS: i16 = 10;
pub const POWERFUL: i16 = 15;

/// Why a move gets a bonus, or why it doesn't.
pub type Case = Result<&'static str, &'static str>;

/// The first cause of failure.
pub type Check = Result<(), &'static str>;

/// Ends a [`Case`] against the move, if `condition` holds.
pub fn not_if(condition: bool, why: &'static str) -> Check {
    if condition { Err(why) } else { Ok(()) }
}

/// A change to a score and its cause, or with a change of 0, why there is none.
pub type Note = (i16, &'static str);

/// What the first of two Pokémon chose: the index of its move, and the position of its foe.
pub type PartnersChoice = Option<(usize, Option<usize>)>;

/// What the scores of a turn have in common.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub me: Fighter<'a>,
    pub sight: &'a Sight,
    pub memory: &'a Memory,
    pub partners_choice: PartnersChoice,
}

pub struct Judge<'a> {
    pub me: Fighter<'a>,
    /// The target, which in doubles may be the partner.
    pub foe: Fighter<'a>,
    pub slot: usize,
    pub data: &'a MoveData,
    pub sight: &'a Sight,
    pub memory: &'a Memory,
    notes: SmallVec<[Note; 4]>,
    partners_choice: PartnersChoice,
    dice: &'a mut Dice,
    readings: &'a mut Readings,
}

impl<'a> Judge<'a> {
    pub fn new(
        Scene { me, sight, memory, partners_choice }: Scene<'a>,
        (slot, foe): (usize, Fighter<'a>),
        dice: &'a mut Dice,
        readings: &'a mut Readings,
    ) -> Self {
        let (data, notes) = (&me.pokemon().moves[slot], SmallVec::new());
        Self { me, foe, slot, data, sight, memory, notes, partners_choice, dice, readings }
    }

    pub fn score(&self) -> i16 {
        START + self.notes.iter().map(|(change, _)| change).sum::<i16>()
    }

    pub fn into_notes(self) -> SmallVec<[Note; 4]> {
        self.notes
    }

    pub fn add(&mut self, change: i16, why: &'static str) {
        self.notes.push((change, why));
    }

    pub fn award(&mut self, bonus: i16, rule: impl FnOnce(&mut Self) -> Case) {
        match rule(self) {
            Ok(why) => self.add(bonus, why),
            Err(why) => self.add(0, why),
        }
    }

    /// `FAILS_OR_BAD`.
    pub fn penalise(&mut self, why: &'static str) {
        let penalty = self.read(questions::PENALTY, [-20, -10]);
        self.add(penalty, why);
    }

    pub fn read<T: Copy + PartialEq>(&mut self, question: Question, answers: [T; 2]) -> T {
        self.readings.pick(question, answers)
    }

    pub fn rolls(&mut self, percent: u16) -> bool {
        self.dice.hits(percent, 100)
    }

    pub fn half_the_time(&mut self, why: &'static str) -> Case {
        if self.rolls(50) { Ok(why) } else { Err("a coin flip goes against it") }
    }

    /// `IsBattlerFirstTurnOrRandom`.
    pub fn first_turn_or_coin(&mut self) -> Case {
        if self.me.history.first_turn {
            return Ok("it is its first turn");
        }
        self.half_the_time("a coin flip goes its way")
    }

    pub fn seen(&self) -> Seen {
        self.sight.of(self.me, self.foe)[self.slot]
    }

    pub fn is_faster(&self) -> bool {
        sight::is_faster(self.me, self.foe)
    }

    /// How many hits its best move needs.
    pub fn hits_to_win(&self) -> u32 {
        self.sight.hits_to_ko(self.me, self.foe)
    }

    /// How many hits the player's best move needs.
    pub fn hits_to_lose(&self) -> u32 {
        self.sight.hits_to_ko(self.foe, self.me)
    }

    pub fn is_in_ko_range(&self) -> bool {
        self.hits_to_lose() == 1
    }

    /// `AI_FaintsTargetFaster`.
    pub fn wins_the_race(&self) -> bool {
        self.hits_to_win() < self.hits_to_lose()
    }

    pub fn wins_quickly(&self) -> bool {
        self.hits_to_win() <= 2 && self.is_faster()
    }

    pub fn has_a_bench(&self) -> bool {
        self.me.side().bench().next().is_some()
    }

    /// Rounded down, as the game has it.
    pub fn hp_percent(&self) -> u32 {
        self.me.hp_percent() as u32
    }

    /// `BattlerStatCanRise`.
    pub fn can_raise(&self, stat: Stage) -> bool {
        self.me.stages()[stat] != 6 * self.me.ability().stage_factor().signum()
    }

    /// Whether its side is the slower on average, whatever Trick Room makes of that.
    pub fn has_the_slower_side(&self) -> bool {
        let average =
            |who: Fighter| who.ally().map_or(who.speed(), |ally| (who.speed() + ally.speed()) / 2);
        average(self.me) < average(self.foe)
    }

    /// The move that its partner has really chosen, if its partner chooses first.
    pub fn partners_move(&self) -> Option<&'a MoveData> {
        Some(&self.me.ally()?.pokemon().moves[self.partners_choice?.0])
    }

    /// `GetAllyChosenMove`: the first to choose takes its partner to repeat its last move.
    pub fn thinks_partner_uses(&mut self, is_it: impl Fn(&MoveData) -> bool) -> bool {
        let Some(ally) = self.me.ally() else { return false };
        let last = ally.history.last_move.as_ref();
        if self.me.position() == 0 {
            return last.is_some_and(is_it);
        }
        let answers = [self.partners_move(), last.or(ally.moves.first())];
        self.read(questions::PARTNER, answers.map(|data| data.is_some_and(&is_it)))
    }

    /// The same, of a move at this foe.
    pub fn thinks_partner_aims(&mut self, is_it: impl Fn(&MoveData) -> bool) -> bool {
        let is_here = self.partners_choice.is_some_and(|(_, at)| at == Some(self.foe.position()));
        self.read(questions::PARTNER, [is_here && self.partners_move().is_some_and(is_it), false])
    }
}
