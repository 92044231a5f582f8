//! Asks `@smogon/calc`, which gets the scenario's own words and works out the stats for itself.

use std::path::Path;

use anyhow::Result;
use mindreader::gen9::battle::Pokemon;
use serde_json::{Value, json};

use crate::trial::{Case, Figures};

const CALCULATE: &str = "cases => cases.map(([user, target, move, field]) => {
    const { calculate, Field, Move, Pokemon } = require('@smogon/calc');
    const use = (...move) => calculate(9, new Pokemon(9, ...user), new Pokemon(9, ...target),
        new Move(9, ...move), new Field(field));
    const { attacker, defender } = use('Splash');
    return [use(...move).damage, [attacker.stats.spe, defender.stats.spe]];
})";

/// The names of its species and moves.
pub fn names(folder: &Path) -> Result<Vec<String>> {
    let list =
        "() => ['SPECIES', 'MOVES'].flatMap(all => Object.keys(require('@smogon/calc')[all][9]))";
    Ok(serde_json::from_value(crate::node(folder, list, &Value::Null)?)?)
}

/// Fills in what each case expects.
pub fn answer(folder: &Path, cases: &mut [Case]) -> Result<()> {
    let answers = crate::node(folder, CALCULATE, &cases.iter().map(arguments).collect())?;
    for (case, (damage, speeds)) in
        cases.iter_mut().zip(serde_json::from_value::<Vec<(Value, _)>>(answers)?)
    {
        // It gives one number for fixed damage, and leaves out the outer list for one hit.
        let hits = match damage {
            Value::Array(hits) if hits.len() != 16 => hits,
            hit => vec![hit],
        };
        let rolls = hits.into_iter().filter(|hit| *hit != 0).map(|hit| match hit {
            Value::Array(_) => serde_json::from_value(hit),
            fixed => serde_json::from_value(fixed).map(|amount| [amount; 16]),
        });
        case.expected = Figures { rolls: rolls.collect::<Result<_, _>>()?, speeds };
    }
    Ok(())
}

fn arguments(case: &Case) -> Value {
    let (scenario, battle) = (&case.scenario, case.battle());
    let (enemy, player) = (&scenario["enemy"], &scenario["player"]);
    let anyone_has = |name: &str| [enemy, player].iter().any(|side| partner_has(side, name));
    let move_options = json!({
        "isCrit": case.critical,
        "hits": case.hits,
        "ability": enemy["ability"],
        "isStellarFirstUse": enemy["tera_type"] == "Stellar",
        "timesUsedWithMetronome": enemy["repeats"],
    });
    json!([
        pokemon(enemy, &battle.enemy.party[0]),
        pokemon(player, &battle.player.party[0]),
        [enemy["moves"][0], move_options],
        {
            "gameType": if battle.doubles { "Doubles" } else { "Singles" },
            "weather": scenario["weather"],
            "terrain": scenario["terrain"],
            "isGravity": scenario["gravity"],
            "isMagicRoom": scenario["magic_room"],
            "isWonderRoom": scenario["wonder_room"],
            "isAuraBreak": anyone_has("Aura Break"),
            "isDarkAura": anyone_has("Dark Aura"),
            "isFairyAura": anyone_has("Fairy Aura"),
            "isBeadsOfRuin": anyone_has("Beads of Ruin"),
            "isSwordOfRuin": anyone_has("Sword of Ruin"),
            "isTabletsOfRuin": anyone_has("Tablets of Ruin"),
            "isVesselOfRuin": anyone_has("Vessel of Ruin"),
            "attackerSide": side(enemy),
            "defenderSide": side(player),
        },
    ])
}

fn pokemon(side: &Value, read: &Pokemon) -> Value {
    let ability_is_on = match side["ability"].as_str().unwrap_or_default() {
        "Intimidate" | "Intrepid Sword" | "Dauntless Shield" => true,
        "Electromorphosis" | "Teraform Zero" => false,
        "Plus" | "Minus" => partner_has(side, "Plus") || partner_has(side, "Minus"),
        _ => side["ability_active"] == true,
    };
    let stages = [
        ("atk", "attack"),
        ("def", "defense"),
        ("spa", "sp_attack"),
        ("spd", "sp_defense"),
        ("spe", "speed"),
    ];
    let stages = stages.map(|(theirs, ours)| (theirs, side["stages"][ours].as_i64().unwrap_or(0)));
    let party = side["party"].as_array().into_iter().flatten();
    let options = json!({
        "level": side["level"],
        "nature": side["nature"],
        "ivs": side["ivs"],
        "evs": side["evs"],
        "boosts": Value::from_iter(stages),
        "ability": side["ability"],
        "abilityOn": ability_is_on,
        "item": side["item"],
        "gender": if read.species.gender.is_some() { &Value::Null } else { &side["gender"] },
        "originalCurHP": read.hp,
        "status": side["status"],
        "teraType": side["tera_type"],
        "alliesFainted": party.filter(|member| member["hp"] == 0).count(),
        "boostedStat": "auto",
    });
    json!([side["species"], options])
}

fn side(side: &Value) -> Value {
    json!({
        "isReflect": side["field"] == "Reflect",
        "isLightScreen": side["field"] == "Light Screen",
        "isAuroraVeil": side["field"] == "Aurora Veil",
        "isTailwind": side["field"] == "Tailwind",
        "isCharge": side["conditions"] == "charged",
        "isHelpingHand": side["conditions"] == "helping hand",
        "isForesight": side["conditions"] == "identified",
        "isBattery": partner_has(side, "Battery"),
        "isPowerSpot": partner_has(side, "Power Spot"),
        "isFlowerGift": partner_has(side, "Flower Gift"),
        "isSteelySpirit": partner_has(side, "Steely Spirit"),
        "isFriendGuard": partner_has(side, "Friend Guard"),
    })
}

fn partner_has(side: &Value, ability: &str) -> bool {
    side["party"][0]["ability"] == ability
}
