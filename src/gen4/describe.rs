//! Names the model's answers, as a [`Prediction`].

use super::ai::{Rules, Scan};
use super::battle::{Battle, Pokemon, Position};
use super::data::Trigger;
use super::explain;
use crate::game::{Basis, Game};
use crate::prediction::{
    Action, ActionKind, Caveat, Choice, Combatant, Figure, ItemFate, ItemSlot, Place, Prediction,
    Reason, Words,
};

pub fn predict(game: Game, battle: &Battle) -> Prediction {
    let rules = Rules::of(game);
    let enemy = combatant(&battle.enemies[0].pokemon);
    let mut prediction = Prediction {
        enemy_partner: battle.enemies.get(1).map(|position| combatant(&position.pokemon)),
        player: battle.players.first().map(combatant),
        player_partner: battle.players.get(1).map(combatant),
        weather: battle.weather,
        caveats: caveats(game, battle),
        ..Prediction::new(game, Basis::Retail, battle.opponent.clone(), enemy)
    };

    let mut actions = Vec::new();
    for (number, position) in (1..).zip(&battle.enemies).filter(|(_, one)| one.pokemon.hp > 0) {
        let place = (battle.enemies.len() > 1).then_some(number);
        let (action, why) = if battle.has_partner {
            // `BATTLE_TYPE_NO_AI_ITEMS`: the lists are never loaded.
            (fight(), "no trainer has items while you have a partner".into())
        } else {
            let scan = rules.scan(position);
            let slots = explain::slots(rules, position, scan, place);
            let decision = decision(position, scan, &slots);
            prediction.items.extend(slots);
            prediction.heal_ranges.extend(explain::heal_ranges(rules, position, place));
            prediction.caveats.extend(mixed_list(position, scan));
            decision
        };
        actions.push(Choice {
            place: place.map(|position| Place { position, target: None }),
            reasons: vec![Reason { layer: None, change: None, odds: 1.0, why }],
            ..Choice::new(action, Figure::textbook(1.0))
        });
    }
    Prediction { actions: Some(actions), ..prediction }
}

fn decision(position: &Position, scan: Scan, slots: &[ItemSlot]) -> (Action, Words) {
    if let Some((used, slot)) = scan.used().and_then(|used| Some((used, position.slots[used]?))) {
        let kind = ActionKind::Item { id: slot.item.id as u8 };
        return (Action { kind, name: slot.item.name.clone() }, slots[used].why.clone());
    }
    let any = |fate| slots.iter().any(|slot| slot.fate == fate);
    let why = match (any(ItemFate::Open), any(ItemFate::Closed)) {
        (false, false) => "the trainer has no item to use",
        (false, true) => "the remaining items are kept for later Pokémon",
        (true, _) if position.pokemon.condition.embargo => "it is under Embargo",
        (true, _) => "no open item is triggered",
    };
    (fight(), why.into())
}

fn fight() -> Action {
    Action { kind: ActionKind::Fight, name: "No item".into() }
}

/// The game runs the script of one item with the data of another.
fn mixed_list(position: &Position, scan: Scan) -> Option<Caveat> {
    let [trigger, used] =
        [position.slots[scan.trigger()?]?.item, position.slots[scan.used()?]?.item];
    let heals = |trigger| matches!(trigger, Trigger::LowHp | Trigger::LostHp);
    let is_alike = trigger.trigger == used.trigger || heals(trigger.trigger) && heals(used.trigger);
    let (trigger, used) = (&trigger.name, &used.name);
    let text = || format!("what the {used} does, since it is the {trigger} that triggers it.");
    (!is_alike).then(|| Caveat::Unmodelled(text().into()))
}

fn caveats(game: Game, battle: &Battle) -> Vec<Caveat> {
    let mut conditions: Vec<Words> = Vec::new();
    if battle.enemies.iter().any(|position| position.has_bench) {
        let text = "this holds if the trainer doesn't switch. Switches, and who comes in after a \
            KO, are not predicted.";
        conditions.push(text.into());
    }
    if battle.has_partner && matches!(game, Game::Diamond | Game::Pearl) {
        conditions.push(format!("{game} is taken to treat partners as Platinum does.").into());
    }
    if let Some(position) = battle.enemies.iter().find(|position| position.party_is_cut) {
        let left = position.pokemon_left;
        let text =
            format!("the party given replaces the trainer's, so it has {left} Pokémon left.");
        conditions.push(text.into());
    }
    let assumed = |pokemon: &Pokemon| pokemon.max_hp_is_assumed;
    for pokemon in battle.enemies.iter().map(|position| position.pokemon).filter(assumed) {
        let (name, max_hp) = (&pokemon.species.name, pokemon.max_hp);
        let text = format!("{name}'s max HP is taken to be {max_hp}. Give stats.hp to be sure.");
        conditions.push(text.into());
    }
    conditions.into_iter().map(Caveat::Condition).collect()
}

fn combatant(pokemon: &Pokemon) -> Combatant {
    let condition = pokemon.condition;
    let conditions = [(condition.confused, "confused"), (condition.embargo, "Embargo")];
    Combatant {
        name: pokemon.species.name.clone(),
        level: pokemon.level,
        hp: pokemon.hp,
        max_hp: pokemon.max_hp,
        status: condition.status.map(Into::into),
        conditions: conditions.iter().filter(|(has, _)| *has).map(|&(_, it)| it.into()).collect(),
    }
}
