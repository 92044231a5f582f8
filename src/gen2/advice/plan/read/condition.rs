//! Reads conditions, such as "below 20 HP" or "it is asleep and you are slower".

use super::words::Token;
use super::{Reader, Result};
use crate::gen2::advice::plan::condition::{FACTS, STATS};
use crate::gen2::advice::plan::{Amount, Condition, Deed, Fact, Join, Test};
use crate::gen2::battle::{Stages, Stat, Who};
use crate::gen2::data::Effect;
use crate::gen2::fight::{Members, Remedy};
use crate::scenario::spellings;

#[rustfmt::skip]
const SUBJECTS: [(&[&str], Who); 2] = [
    (&["you", "you're", "your", "I", "I'm", "my", "we", "we're", "our", "player"], Who::Player),
    (&["it", "its", "enemy", "enemy's", "foe", "foe's", "opponent", "he", "his", "she", "her", "they"], Who::Enemy),
];
#[rustfmt::skip]
const LINKS: &[&str] = &[
    "is", "are", "am", "has", "have", "get", "gets", "got", "falls", "fall", "drops", "goes", "a", "the",
    "HP", "health", "reaches",
];

#[derive(Clone, Copy)]
enum Comparison {
    Below,
    AtMost,
    Above,
    AtLeast,
}

const COMPARISONS: [(&[&str], Comparison); 4] = [
    (&["below", "under", "less than", "lower than", "at less than", "at under"], Comparison::Below),
    (&["at most", "at or below", "at or under"], Comparison::AtMost),
    (&["above", "over", "more than", "greater than", "higher than"], Comparison::Above),
    (&["at least", "at or above"], Comparison::AtLeast),
];

/// What a condition is to its step, which settles what it leaves unsaid.
#[derive(Clone, Copy)]
pub enum Role {
    /// When it applies. The deed may be yet to come.
    Guard(Option<Deed>),
    /// When it is over.
    End(Deed),
}

/// Whom a test is about: a side, and perhaps some of the enemy's Pokémon.
type Subject = (Who, Option<Members>);

impl Reader<'_> {
    pub(super) fn condition(&mut self, role: Role) -> Result<Condition> {
        let mut named = None;
        let Some(first) = self.test(&mut named, role)? else {
            let facts =
                FACTS.iter().flat_map(|row| row.0).chain(COMPARISONS.iter().flat_map(|row| row.0));
            let what = "a condition, such as \"below 20 HP\" or \"asleep\"";
            return Err(self.words.expected(what, facts.copied()));
        };
        let mut condition = Condition::of(first);
        for index in 1.. {
            let at = self.words.at;
            let Some((join, test)) = self.joined_test(&mut named, role)? else {
                self.words.at = at;
                break;
            };
            if index == condition.tests.len() || index > 1 && join != condition.join {
                let cause =
                    "a condition has up to four parts, joined all by \"and\" or all by \"or\"";
                return Err(self.words.error_at(at, cause));
            }
            (condition.tests[index], condition.join) = (Some(test), join);
        }
        Ok(condition)
    }

    /// "and" or "or", and a test. In "and Surf", it is another step that follows.
    fn joined_test(
        &mut self,
        named: &mut Option<Subject>,
        role: Role,
    ) -> Result<Option<(Join, Test)>> {
        match self.words.name([("and", Join::And), ("or", Join::Or)].into_iter()) {
            Some(join) if !self.is_at_a_deed() => {
                Ok(self.test(named, role)?.map(|test| (join, test)))
            }
            _ => Ok(None),
        }
    }

    /// Whether a condition on HP comes next, which needs no "if".
    pub(super) fn is_at_a_comparison(&mut self) -> bool {
        self.is_at(|next| {
            next.words.phrase(&["HP"]);
            if next.words.sign(">") {
                // "Leer > 2 Tackle" is a sequence.
                next.amount().is_some() && !next.is_at_a_deed()
            } else {
                next.comparison().is_some() || next.words.phrase(&["at"]) && next.amount().is_some()
            }
        })
    }

    /// Such as "20", "20 HP", "25%" or "half".
    pub(super) fn amount(&mut self) -> Option<Amount> {
        let shares =
            [("full", 100), ("max", 100), ("half", 50), ("a third", 33), ("a quarter", 25)];
        let amount = self.words.name(shares.into_iter()).map(Amount::Percent).or_else(|| {
            let number = self.words.number()?;
            let is_share = self.words.sign("%") || self.words.phrase(&["percent"]);
            Some(if is_share { Amount::Percent(number) } else { Amount::Points(number) })
        })?;
        self.words.phrase(&["HP", "health", "HP left"]);
        Some(amount)
    }

    fn comparison(&mut self) -> Option<Comparison> {
        let signs = [
            ('<', Comparison::Below),
            ('≤', Comparison::AtMost),
            ('>', Comparison::Above),
            ('≥', Comparison::AtLeast),
        ];
        let of_sign = |token| signs.into_iter().find(|&(sign, _)| token == Token::Sign(sign));
        (self.words.take(of_sign).map(|(_, comparison)| comparison))
            .or_else(|| self.words.name(spellings(&COMPARISONS)))
    }

    /// A test goes on about whoever was last `named`.
    fn test(&mut self, named: &mut Option<Subject>, role: Role) -> Result<Option<Test>> {
        let subject = self.subject()?;
        *named = subject.or(*named);
        self.words.skip(LINKS);
        let is_denied = self.words.phrase(&["not", "no", "isn't", "aren't", "no longer"]);
        self.words.skip(LINKS);
        let (fact, sense) = match self.fact(role)? {
            Some(found) => found,
            None if matches!(subject, Some((_, Some(_)))) && self.is_at_a_break() => {
                (Fact::Out, true)
            }
            None => return Ok(None),
        };
        let is = sense != is_denied;
        // A move is used until it has done something to the enemy.
        let is_its_effect = match fact {
            Fact::Stage(_, stage) => stage < 0,
            Fact::Status(_) | Fact::Ailing | Fact::Has(_) | Fact::Fainted => is,
            _ => false,
        };
        let is_aimed = is_its_effect && matches!(role, Role::End(Deed::Move(_) | Deed::Attack));
        let (who, about) = named.unwrap_or((if is_aimed { Who::Enemy } else { Who::Player }, None));
        Ok(Some(Test { who, about, fact, is }))
    }

    /// Such as "you", "it" or "Miltank".
    fn subject(&mut self) -> Result<Option<Subject>> {
        self.words.phrase(&["the"]);
        let who = self.words.name(spellings(&SUBJECTS));
        if who != Some(Who::Player)
            && let Some(about) = self.enemies()?
        {
            return Ok(Some((Who::Enemy, Some(about))));
        }
        let own = self.species_of(&self.fight.battle.player.party).map(|_| Who::Player);
        Ok(who.or(own).map(|who| (who, None)))
    }

    /// A fact, and whether the words mean that it is so.
    fn fact(&mut self, role: Role) -> Result<Option<(Fact, bool)>> {
        let facts = FACTS
            .iter()
            .flat_map(|&(names, fact, is)| names.iter().map(move |&name| (name, (fact, is))));
        if let Some(found) = self.words.name(facts) {
            return Ok(Some(found));
        }
        let deed = match role {
            Role::Guard(deed) => deed,
            Role::End(deed) => Some(deed),
        };
        Ok(self.stage(deed)?.map(|fact| (fact, true)).or_else(|| self.hp(role)))
    }

    /// Such as "below 20" or "half or more".
    fn hp(&mut self, role: Role) -> Option<(Fact, bool)> {
        const TAILS: [(&[&str], Comparison); 2] = [
            (&["or less", "or lower", "or below", "or under", "or fewer"], Comparison::AtMost),
            (&["or more", "or higher", "or above"], Comparison::AtLeast),
        ];
        let comparison = self.comparison();
        self.words.phrase(&["at", "to"]);
        let amount = self.amount()?;
        let comparison = comparison.or_else(|| self.words.name(spellings(&TAILS)));
        self.words.phrase(&["HP"]);
        let unsaid = match role {
            Role::End(Deed::Heal | Deed::Item(..)) => Comparison::AtLeast,
            _ => Comparison::AtMost,
        };
        Some(match comparison.unwrap_or(unsaid) {
            Comparison::Below => (Fact::Below(amount), true),
            Comparison::AtLeast => (Fact::Below(amount), false),
            Comparison::Above => (Fact::Above(amount), true),
            Comparison::AtMost => (Fact::Above(amount), false),
        })
    }

    /// Such as "+2 Attack", "Defense is -1", or just "+2" where the deed tells the stat.
    fn stage(&mut self, deed: Option<Deed>) -> Result<Option<Fact>> {
        let stats = || {
            let each = Stat::ALL.into_iter().zip(STATS);
            each.flat_map(|(stat, names)| names.iter().map(move |&name| (name, stat)))
        };
        let at = self.words.at;
        let Some((stat, stage)) = self.words.attempt(|words| {
            let stat = words.name(stats());
            words.skip(&["is", "at"]);
            let stage = words.stage()?;
            Some((stat.or_else(|| words.name(stats())), stage))
        }) else {
            return Ok(None);
        };
        match stat.or_else(|| self.stat_of(deed?)) {
            _ if stage.unsigned_abs() > Stages::LIMIT.unsigned_abs() => {
                Err(self.words.error_at(at, "a stage is from -6 to +6"))
            }
            Some(stat) => Ok(Some(Fact::Stage(stat, stage))),
            None => Err(self.words.error_at(at, "say which stat, as in \"+2 Attack\"")),
        }
    }

    /// The stat that a deed raises or lowers.
    fn stat_of(&self, deed: Deed) -> Option<Stat> {
        match deed {
            Deed::Item(item, _) if let Some(Remedy::Boost(stat)) = Remedy::of(item) => Some(stat),
            Deed::Move(id) => match self.tables.move_data(id).effect {
                Effect::DefenseCurl => Some(Stat::Defense),
                effect => Stat::shifted_by(effect).map(|(stat, _)| stat),
            },
            _ => None,
        }
    }
}
