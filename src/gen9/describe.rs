//! The part of a prediction that doesn't depend on whose AI it is.

use super::battle::{Battle, Fighter, Team};
use super::damage::Landing;
use super::data::MoveData;
use super::{gaps, naming};
use crate::game::{Basis, Game};
use crate::prediction::{Attack, Caveat, Combatant, Damage, Faster, Place, Prediction};

/// Who is fighting, the damage, and what is assumed or not modelled. The AI's answers are left out.
pub fn battle(game: Game, battle: &Battle) -> Prediction {
    let at = |team, position| battle.positions(team).nth(position).map(combatant);
    let enemy = at(Team::Enemy, 0).expect("a side has a Pokémon");
    Prediction {
        enemy_partner: at(Team::Enemy, 1),
        player: at(Team::Player, 0),
        player_partner: at(Team::Player, 1),
        weather: battle.field.weather.map(Into::into),
        damage: damage(battle),
        caveats: caveats(battle),
        ..Prediction::new(game, Basis::Published, battle.opponent.clone(), enemy)
    }
}

fn combatant(fighter: Fighter) -> Combatant {
    let tera = fighter.tera().map(|kind| format!("Tera {kind:?}"));
    let stages =
        fighter.stages().iter().map(|(stage, by)| format!("{} {by:+}", <&str>::from(stage)));
    let conditions = fighter.conditions.iter_names();
    let conditions = conditions.map(|(name, _)| name.to_lowercase().replace('_', " "));
    Combatant {
        name: fighter.species.name.to_string(),
        level: fighter.level,
        hp: fighter.hp,
        max_hp: fighter.max_hp(),
        status: fighter.status.map(Into::into),
        conditions: tera.into_iter().chain(stages).chain(conditions).collect(),
    }
}

fn damage(battle: &Battle) -> Option<Damage> {
    let [enemy, player] = [Team::Enemy, Team::Player].map(|team| battle.fighters(team).next());
    let (enemy, player) = (enemy?.speed(), player?.speed());
    let faster = match (enemy > player) != battle.field.trick_room {
        _ if enemy == player => Faster::Tie,
        true => Faster::Enemy,
        false => Faster::Player,
    };
    let attacks = |team| {
        let pairs = battle.fighters(team).flat_map(|user| user.foes().map(move |foe| (user, foe)));
        let attacks = pairs.flat_map(|(user, foe)| {
            let moves = (1..).zip(&user.pokemon().moves);
            moves.filter_map(move |(slot, data)| attack(user, slot, data, foe))
        });
        attacks.collect()
    };
    Some(Damage { enemy: attacks(Team::Enemy), player: attacks(Team::Player), faster })
}

fn attack(user: Fighter, slot: u8, data: &MoveData, target: Fighter) -> Option<Attack> {
    let [usual, lucky] = [false, true]
        .map(|critical| user.damage_if(data, target, Landing { critical, hits: None }));
    let has_a_figure = !usual.hits.is_empty() || data.is_attack() && usual.block.is_some();
    let [[min, max], [crit_min, crit_max]] =
        [&usual, &lucky].map(|damage| damage.hits.first().map_or([0; 2], |hit| [hit[0], hit[15]]));
    let note = match user.hit_range(data) {
        _ if usual.is_given => Some("as given".into()),
        [fewest, most] if fewest < most => Some(format!("hits {fewest}-{most} times").into()),
        _ if usual.hits.len() > 1 => {
            let (hits, least, most) = (usual.hits.len(), usual.min(), usual.max());
            Some(format!("hits {hits} times, for {least}-{most}").into())
        }
        _ => None,
    };
    let name = data.name.to_string();
    let place = naming::position(user)
        .map(|position| Place { position, target: Some(naming::target(target)) });
    has_a_figure.then_some(Attack {
        slot,
        name,
        place,
        min,
        max,
        crit_min,
        crit_max,
        ko: None,
        note,
    })
}

fn caveats(battle: &Battle) -> Vec<Caveat> {
    let guessed: Vec<_> = gaps::weighed(battle)
        .filter(|fighter| fighter.ability_is_assumed)
        .map(|fighter| format!("{} has {}", fighter.species.name, fighter.ability.name()))
        .collect();
    let guessed =
        (!guessed.is_empty()).then(|| format!("{}: no ability was given", guessed.join(", ")));
    let assumed = battle.assumptions.iter().cloned().chain(guessed);
    let unmodelled = gaps::unmodelled(battle).into_iter().map(|gap| Caveat::Unmodelled(gap.into()));
    unmodelled.chain(assumed.map(|text| Caveat::Condition(text.into()))).collect()
}
