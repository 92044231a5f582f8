//! What a plan answers to each of the game's questions.

use super::{Deed, Guard, Plan, Span, Step};

use crate::gen2::battle::Conditions;
use crate::gen2::data::{Move, Tables};
use crate::gen2::fight::{Choice, Fight, Question};
use crate::slots::PartySlot;

/// How far a plan has got in one fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Place {
    /// How often each step has been taken, or [`DONE`].
    taken: [u8; Plan::MOST_STEPS],
    facing: PartySlot,
    /// Whether some turn found no step to take, and used the strongest attack.
    pub(in crate::gen2::advice) improvised: bool,
}

const DONE: u8 = u8::MAX;

impl Place {
    /// At the start of a plan.
    pub fn new(fight: &Fight) -> Self {
        let facing = fight.battle.enemy.party.active;
        Self { taken: [0; Plan::MOST_STEPS], facing, improvised: false }
    }

    fn take(&mut self, index: usize, step: &Step) {
        let taken = &mut self.taken[index];
        *taken = match step.span {
            Span::Times(times) if *taken + 1 >= times => DONE,
            Span::Times(_) => *taken + 1,
            Span::Until(_) => 1,
            Span::Always => 0,
        };
    }
}

impl Plan {
    /// The fight as the plan begins it: healed, and with the items that it takes for granted.
    pub fn prepare(&self, fight: &Fight) -> Fight {
        const PLENTY: u8 = 99;
        let mut fight = *fight;
        self.supplies.iter().for_each(|&item| fight.pack.set(item, PLENTY));
        let hp = &mut fight.battle.player.active.hp;
        hp.current = self.start_hp.unwrap_or(hp.current);
        fight.tidy();
        fight
    }

    /// Its answer, unless the game allows none.
    pub fn choose(
        &self,
        tables: &Tables,
        question: Question,
        fight: &Fight,
        place: &mut Place,
    ) -> Option<Choice> {
        self.notice_a_new_enemy(fight, place);
        let player = &fight.battle.player;
        match question {
            Question::Turn if player.is(Conditions::SKIPS_THE_MENU) => Some(Choice::Continue),
            Question::Turn => self.next_step(tables, fight, place).or_else(|| {
                place.improvised = true;
                Deed::Attack.choice(tables, fight).or_else(|| fight.choices(tables).next())
            }),
            Question::Replacement | Question::BatonPass => (self.next_switch(tables, fight, place))
                .or_else(|| Some(Choice::Switch(player.party.bench().next()?.0))),
            Question::Shift => self.next_switch(tables, fight, place).or(Some(Choice::Continue)),
            Question::Learn { member, id } => {
                Some(self.lesson(fight, member, id).unwrap_or(Choice::Continue))
            }
            Question::Over(_) => None,
        }
    }

    /// Counts a choice that was made for it towards the step that would make the same.
    pub(in crate::gen2::advice) fn credit(
        &self,
        tables: &Tables,
        fight: &Fight,
        choice: Choice,
        place: &mut Place,
    ) {
        let mut seen = *place;
        let is_it = |&(index, step): &(usize, &Step)| {
            matches!(step.span, Span::Times(_))
                && step.is_due(tables, fight, &mut seen.taken[index])
                && step.deed.choice(tables, fight) == Some(choice)
        };
        if let Some((index, step)) = self.steps.iter().enumerate().find(is_it) {
            place.take(index, step);
        }
    }

    /// After a KO, steps that waited for one are over, and a part that is for the newcomer too
    /// starts again.
    fn notice_a_new_enemy(&self, fight: &Fight, place: &mut Place) {
        let party = &fight.battle.enemy.party;
        let last = std::mem::replace(&mut place.facing, party.active);
        if last == party.active || party.get(last).is_some_and(|last| !last.hp.is_zero()) {
            return;
        }
        for (step, taken) in self.steps.iter().zip(&mut place.taken) {
            if step.against.is_some_and(|against| against.contains(last)) {
                *taken = 0;
            } else if matches!(step.span, Span::Until(until) if until.awaits_a_knockout())
                && *taken > 0
            {
                *taken = DONE;
            }
        }
    }

    fn next_step(&self, tables: &Tables, fight: &Fight, place: &mut Place) -> Option<Choice> {
        let (mut index, mut has_gone_back) = (0, false);
        while let Some(step) = self.steps.get(index) {
            if step.is_due(tables, fight, &mut place.taken[index]) {
                match (step.deed, step.deed.choice(tables, fight)) {
                    // Encore, Bide or Struggle: the step waits until it can really be taken.
                    (_, Some(Choice::Continue)) => return Some(Choice::Continue),
                    (_, Some(choice)) => {
                        place.take(index, step);
                        return Some(choice);
                    }
                    (Deed::Repeat(steps), _) if !has_gone_back => {
                        let first = index.saturating_sub(steps.into());
                        place.taken[first..index].fill(0);
                        (index, has_gone_back) = (first, true);
                        continue;
                    }
                    _ if step.span != Span::Always && !step.is_rule() => place.taken[index] = DONE,
                    _ => {}
                }
            }
            index += 1;
        }
        None
    }

    /// A free switch is taken by a rule that calls for one, or if it is next in the sequence.
    fn next_switch(&self, tables: &Tables, fight: &Fight, place: &mut Place) -> Option<Choice> {
        for (index, step) in self.steps.iter().enumerate() {
            match step.deed {
                _ if !step.is_due(tables, fight, &mut place.taken[index]) => {}
                Deed::Switch(slot)
                    if fight.battle.player.party.bench().any(|(fit, _)| fit == slot) =>
                {
                    place.take(index, step);
                    return Some(Choice::Switch(slot));
                }
                Deed::Switch(_) => {}
                _ if step.is_rule() => {}
                _ => break,
            }
        }
        None
    }

    fn lesson(&self, fight: &Fight, member: PartySlot, offered: Move) -> Option<Choice> {
        let known = fight.battle.player.party.get(member)?.moves;
        self.steps.iter().find_map(|step| match step.deed {
            Deed::Learn { id, over } if id == offered => known.find(over?).map(Choice::Forget),
            _ => None,
        })
    }
}

impl Step {
    fn is_due(&self, tables: &Tables, fight: &Fight, taken: &mut u8) -> bool {
        let battle = &fight.battle;
        if *taken == DONE
            || self.against.is_some_and(|some| !some.contains(battle.enemy.party.active))
        {
            return false;
        }
        let applies = match &self.guard {
            Guard::None => true,
            // Once a rule with an end has begun, it goes on to that end.
            Guard::Whenever(condition) => {
                matches!(self.span, Span::Until(_)) && *taken > 0 || condition.holds(tables, battle)
            }
            Guard::Unless(condition) => !condition.holds(tables, battle),
        };
        if applies && matches!(&self.span, Span::Until(end) if end.holds(tables, battle)) {
            *taken = if self.is_rule() { 0 } else { DONE };
            return false;
        }
        applies
    }
}
