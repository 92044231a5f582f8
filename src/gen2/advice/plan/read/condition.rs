//! Reads conditions, such as "below 20 HP" or "it is asleep and you are slower".

use super::words::Token;
use super::{Reader, Result};
use crate::gen2::advice::plan::condition::{FACTS, STATS};
use crate::gen2::advice::plan::{Amount, Condition, Deed, Fact, Test};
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

impl Reader<'_> {
    /// The condition of a deed, or its end.
    pub(super) fn condition(&mut self, deed: Option<Deed>, is_end: bool) -> Result<Condition> {
        let (mut named, mut joins) = (None, None);
        let Some(first) = self.test(&mut named, deed, is_end)? else {
            let facts =
                FACTS.iter().flat_map(|row| row.0).chain(COMPARISONS.iter().flat_map(|row| row.0));
            return Err(self
                .words
                .expected("a condition, such as \"below 20 HP\" or \"asleep\"", facts.copied()));
        };
        let mut condition = Condition { tests: [Some(first), None, None, None], any: false };
        for index in 1.. {
            let at = self.words.at;
            let any = self.words.name([("and", false), ("or", true)].into_iter());
            let is_a_step = any.is_none() || self.is_at_a_deed();
            let Some(test) = (if is_a_step { None } else { self.test(&mut named, deed, is_end)? })
            else {
                self.words.at = at;
                break;
            };
            if index == condition.tests.len()
                || joins.replace(any).is_some_and(|earlier| earlier != any)
            {
                let cause =
                    "a condition has up to four parts, joined all by \"and\" or all by \"or\"";
                return Err(self.words.error_at(at, cause));
            }
            (condition.tests[index], condition.any) = (Some(test), any == Some(true));
        }
        Ok(condition)
    }

    /// Whether a condition on HP comes next, which needs no "if".
    pub(super) fn is_at_a_comparison(&mut self) -> bool {
        let at = self.words.at;
        self.words.phrase(&["HP"]);
        let is_one = if self.words.sign(">") {
            // "Leer > 2 Tackle" is a sequence.
            self.amount().is_some() && !self.is_at_a_deed()
        } else {
            self.comparison().is_some() || self.words.phrase(&["at"]) && self.amount().is_some()
        };
        self.words.at = at;
        is_one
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
    fn test(
        &mut self,
        named: &mut Option<(Who, Option<Members>)>,
        deed: Option<Deed>,
        is_end: bool,
    ) -> Result<Option<Test>> {
        let battle = &self.fight.battle;
        self.words.phrase(&["the"]);
        let who = self.words.name(spellings(&SUBJECTS));
        let about = if who == Some(Who::Player) { None } else { self.enemies(false)? };
        let is_own = about.is_none() && self.species_of(&battle.player.party).is_some();
        let who = about.map(|_| Who::Enemy).or(who).or(is_own.then_some(Who::Player));
        *named = who.map(|who| (who, about)).or(*named);
        self.words.skip(LINKS);
        let is = !self.words.phrase(&["not", "no", "isn't", "aren't", "no longer"]);
        self.words.skip(LINKS);
        let facts = FACTS
            .iter()
            .flat_map(|&(names, fact, is)| names.iter().map(move |&name| (name, (fact, is))));
        let found = match self.words.name(facts) {
            None => self.stage(deed)?.map(|fact| (fact, true)).or_else(|| self.hp(is_end, deed)),
            found => found,
        };
        let Some((fact, sense)) = found
            .or_else(|| (about.is_some() && self.is_at_a_break()).then_some((Fact::Out, true)))
        else {
            return Ok(None);
        };
        // A move is used until it has done something to the enemy.
        let is_its_effect = match fact {
            Fact::Stage(_, stage) => stage < 0,
            _ => {
                matches!(fact, Fact::Status(_) | Fact::Ailing | Fact::Has(_) | Fact::Fainted)
                    && sense == is
            }
        };
        let is_aimed =
            is_end && is_its_effect && matches!(deed, Some(Deed::Move(_) | Deed::Attack));
        let (who, about) = named.unwrap_or((if is_aimed { Who::Enemy } else { Who::Player }, None));
        Ok(Some(Test { who, about, fact, is: is == sense }))
    }

    fn hp(&mut self, is_end: bool, deed: Option<Deed>) -> Option<(Fact, bool)> {
        let comparison = self.comparison();
        self.words.phrase(&["at", "to"]);
        let amount = self.amount()?;
        let is_healing = is_end && matches!(deed, Some(Deed::Heal | Deed::Item(..)));
        let tails: [(&[&str], _); 2] = [
            (&["or less", "or lower", "or below", "or under", "or fewer"], Comparison::AtMost),
            (&["or more", "or higher", "or above"], Comparison::AtLeast),
        ];
        let comparison = comparison.or_else(|| self.words.name(spellings(&tails)));
        self.words.phrase(&["HP"]);
        Some(
            match comparison.unwrap_or(if is_healing {
                Comparison::AtLeast
            } else {
                Comparison::AtMost
            }) {
                Comparison::Below => (Fact::Below(amount), true),
                Comparison::AtLeast => (Fact::Below(amount), false),
                Comparison::Above => (Fact::Above(amount), true),
                Comparison::AtMost => (Fact::Above(amount), false),
            },
        )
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
