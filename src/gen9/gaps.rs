//! What bears on damage or Speed in a battle, and is not modelled.

use super::battle::{Battle, Fighter, Team};
use super::data::{Ability, Item, Move, MoveData, Species};

/// Each such thing, for everyone that an AI weighs: both sides' Pokémon on the field, and its bench.
pub fn unmodelled(battle: &Battle) -> Vec<String> {
    let gaps = weighed(battle).flat_map(|fighter| {
        let own = fighter.pokemon().unmodelled.iter();
        let own = own.map(|name| format!("{name}, which is taken to do nothing"));
        let moves = fighter.pokemon().moves.iter().filter_map(move |data| in_move(fighter, data));
        let all = own.chain(in_ability(fighter)).chain(in_item(fighter)).chain(moves);
        all.map(move |gap| format!("{}'s {gap}", fighter.species.name))
    });
    gaps.collect()
}

/// Both sides' Pokémon on the field, and the enemy's bench.
pub fn weighed(battle: &Battle) -> impl Iterator<Item = Fighter<'_>> {
    battle
        .fighters(Team::Enemy)
        .chain(battle.fighters(Team::Player))
        .chain(battle.benched(Team::Enemy))
}

fn in_ability(fighter: Fighter) -> Option<String> {
    let is_on_the_field = fighter.side().active.contains(&fighter.slot());
    let lacks_gender =
        || fighter.gender.is_none() || fighter.foes().any(|foe| foe.gender.is_none());
    let meets_a_breakable_ability =
        || is_on_the_field && fighter.foes().any(|foe| foe.ability().is_breakable());
    let why = match fighter.ability {
        ability if fighter.battle().accounted_for.contains(&ability) => return None,
        Ability::Trace if is_on_the_field => "give the ability that it traced",
        Ability::Imposter if is_on_the_field => "give the Pokémon that it became",
        Ability::Illusion if fighter.team() == Team::Player => "the AI is taken to see through it",
        Ability::StanceChange => "it is taken to keep the form given",
        Ability::Rivalry if lacks_gender() => "give both sides a gender",
        Ability::Truant if fighter.team() == Team::Enemy && fighter.last_move().is_some() => {
            "it is taken not to loaf"
        }
        Ability::MyceliumMight if fighter.team() == Team::Enemy && meets_a_breakable_ability() => {
            "its status moves are taken to meet your ability"
        }
        Ability::Commander
            if fighter.ally().is_some_and(|ally| ally.species.family == "Dondozo") =>
        {
            "it is taken to stay outside Dondozo"
        }
        Ability::LightningRod | Ability::StormDrain if fighter.ally().is_some() => {
            "it is taken not to draw moves from its partner"
        }
        _ => return None,
    };
    Some(format!("{}: {why}", fighter.ability.name()))
}

fn in_item(fighter: Fighter) -> Option<String> {
    let (item, species) = (fighter.item, &fighter.species);
    let why = match item.form_of(species.family) {
        Some(form) if !species.is_mega() && Species::names_a_mega(form) => {
            format!("it is taken not to become {form} (mega = true says that it does)")
        }
        _ if item.is_z_crystal() => "Z-Moves are left out".into(),
        _ if item == Item::RoomService && fighter.battle().field.trick_room => {
            "give the Speed stage that it lowered".into()
        }
        _ => return None,
    };
    Some(format!("{}: {why}", item.name()))
}

fn in_move(user: Fighter, data: &MoveData) -> Option<String> {
    if !data.is_attack() || user.has_given_damage(&data.name) {
        return None;
    }
    let has_no_figure = |foe| {
        let damage = user.damage(data, foe);
        damage.hits.is_empty() && damage.block.is_none()
    };
    let taken_as = match data.id {
        id if data.power > 0 || user.battle().moves_accounted_for.contains(&id) => return None,
        Move::Magnitude => "power 70",
        Move::Present | Move::TrumpCard => "power 40",
        _ if user.foes().any(has_no_figure) => "no damage",
        _ => return None,
    };
    Some(format!("{}: it is taken as {taken_as}, unless you give its damage", data.name))
}
