//! A plan in words that leave nothing open, and that read back as the same plan.

use super::condition::{FACTS, STATS};
use super::{Aim, Amount, Condition, Deed, Fact, Guard, Join, Plan, Span, Step, Test};
use crate::gen2::battle::{Party, Who};
use crate::gen2::data::Tables;
use crate::gen2::fight::{Fight, Members};
use crate::slots::PartySlot;

impl Plan {
    /// Its steps, in order of precedence.
    pub fn write(&self, tables: &Tables, fight: &Fight) -> Vec<String> {
        let start = self.start_hp.map(|hp| format!("start at {hp} HP"));
        start.into_iter().chain(self.steps.iter().map(|one| step(tables, fight, one))).collect()
    }
}

fn step(tables: &Tables, fight: &Fight, step: &Step) -> String {
    let mut words = vec![deed(tables, &fight.battle.player.party, step.deed)];
    match step.span {
        Span::Times(1) => words.push("once".into()),
        Span::Times(2) => words.push("twice".into()),
        Span::Times(times) => words.push(format!("{times} times")),
        Span::Until(end) => words.push(format!("until {}", condition(tables, fight, &end))),
        Span::Always if matches!(step.deed, Deed::Repeat(_)) => {}
        Span::Always if step.is_rule() && step.deed.span_as_a_rule() == Span::Always => {}
        Span::Always => words.push("every turn".into()),
    }
    words.extend(step.against.map(|some| format!("against {}", enemies(tables, fight, some))));
    match step.guard {
        Guard::None => {}
        Guard::Whenever(when) => words.push(format!("when {}", condition(tables, fight, &when))),
        Guard::Unless(when) => words.push(format!("unless {}", condition(tables, fight, &when))),
    }
    words.join(" ")
}

fn deed(tables: &Tables, party: &Party, deed: Deed) -> String {
    let name = |id| &tables.move_data(id).name;
    match deed {
        Deed::Move(id) => name(id).clone(),
        Deed::Attack => "strongest attack".into(),
        Deed::Item(item, aim) => {
            let item = &tables.item(item).name;
            match aim {
                Aim::Obvious => item.clone(),
                Aim::Member(slot) => format!("{item} on my {}", member(tables, party, slot)),
                Aim::Move(id) => format!("{item} on {}", name(id)),
            }
        }
        Deed::Heal => "heal".into(),
        Deed::Cure => "cure".into(),
        Deed::Switch(slot) => format!("switch to {}", member(tables, party, slot)),
        Deed::Run => "run".into(),
        Deed::Learn { id, over: None } => format!("learn {}", name(id)),
        Deed::Learn { id, over: Some(old) } => format!("learn {} over {}", name(id), name(old)),
        Deed::Repeat(steps) => format!("repeat the last {steps}"),
    }
}

/// Its species, with its slot if another has the same.
pub fn member(tables: &Tables, party: &Party, slot: PartySlot) -> String {
    let Some(species) = party.get(slot).map(|one| one.species) else { return String::new() };
    let name = &tables.species(species).name;
    if party.iter().filter(|(_, other)| other.species == species).count() > 1 {
        format!("{name} #{}", slot.number())
    } else {
        name.clone()
    }
}

fn enemies(tables: &Tables, fight: &Fight, some: Members) -> String {
    let party = &fight.battle.enemy.party;
    some.iter().map(|slot| member(tables, party, slot)).collect::<Vec<_>>().join(" and ")
}

fn condition(tables: &Tables, fight: &Fight, condition: &Condition) -> String {
    let tests: Vec<_> = condition.tests().map(|&one| test(tables, fight, one)).collect();
    tests.join(match condition.join {
        Join::And => " and ",
        Join::Or => " or ",
    })
}

fn test(tables: &Tables, fight: &Fight, Test { who, about, fact, is }: Test) -> String {
    let subject = match (who, about, fact) {
        (Who::Player, _, Fact::Fainted) => "you have".into(),
        (Who::Player, ..) => "you are".into(),
        _ => {
            let name = about.map_or("it".into(), |some| enemies(tables, fight, some));
            name + if fact == Fact::Fainted { " has" } else { " is" }
        }
    };
    let named =
        |sense| FACTS.iter().find(|row| (row.1, row.2) == (fact, sense)).map(|row| row.0[0]);
    let amount = |amount| match amount {
        Amount::Points(points) => format!("{points} HP"),
        Amount::Percent(percent) => format!("{percent}%"),
    };
    let not = if is { "" } else { "not " };
    match (fact, named(is)) {
        (_, Some(name)) => format!("{subject} {name}"),
        (Fact::Below(hp), _) => {
            format!("{subject} {} {}", if is { "below" } else { "at least" }, amount(hp))
        }
        (Fact::Above(hp), _) => {
            format!("{subject} {} {}", if is { "above" } else { "at most" }, amount(hp))
        }
        (Fact::Stage(stat, stage), _) => {
            format!("{subject} {not}at {stage:+} {}", STATS[stat as usize][0])
        }
        _ => format!("{subject} not {}", named(true).unwrap_or_default()),
    }
}
