//! Hazards, screens, weather, terrain and the order of moves.

use crate::gen9::battle::{Conditions, Terrain, Weather};
use crate::gen9::data::{Ability, Category, Item, Move, Type};
use crate::lucid::ai::judge::{ALWAYS, BEST, Case, Check, GOOD, Judge, not_if};
use crate::lucid::ai::moves::{HAZARDS, SCREEN_BREAKERS, SCREENS, SPINS, has_category, knows_any};
use crate::lucid::questions;

pub fn score(j: &mut Judge) {
    match j.data.id {
        Move::Tailwind => j.award(BEST, |j| {
            not_if(!j.has_the_slower_side(), "its side is not slower").and(Ok("its side is slower"))
        }),
        Move::TrickRoom => trick_room(j),
        Move::ChillyReception => {}
        id => {
            if let Some(weather) = Weather::of_move(id) {
                j.award(if weather == Weather::Sand { GOOD } else { BEST }, |j| wants(j, weather));
            } else if let Some(terrain) = Terrain::of_move(id) {
                let wakes = matches!(terrain, Terrain::Electric | Terrain::Misty);
                if wakes && j.me.is(Conditions::DROWSY) && j.me.is_grounded() {
                    j.add(BEST, "it would stay awake");
                }
                j.add(BEST, "it always wants its terrain");
            }
        }
    }
}

/// `AI_PowerfulStatus`.
pub fn is_powerful(j: &mut Judge) -> bool {
    let (id, field, side) = (j.data.id, j.me.battle().field, j.me.side());
    let is_wanted = match id {
        Move::Tailwind => !side.tailwind && !field.trick_room,
        Move::TrickRoom => !field.trick_room && !j.foe.knows(id),
        Move::Safeguard => !side.safeguard,
        Move::ChillyReception => false,
        _ if SCREENS.contains(&id) => screen(j).is_ok(),
        _ if HAZARDS.contains(&id) => hazard(j, id).is_ok(),
        _ => {
            Terrain::of_move(id).is_some_and(|terrain| Some(terrain) != field.terrain)
                || Weather::of_move(id).is_some_and(|weather| Some(weather) != j.me.weather())
        }
    };
    is_wanted && !j.thinks_partner_uses(|data| data.id == id)
}

/// Whether it asks which side is slower, as a trainer does who doesn't favour field moves.
pub fn weighs_trick_room(j: &mut Judge) -> bool {
    let stated = j.memory.favours_field_moves.map(|favours| !favours);
    stated.unwrap_or_else(|| j.read(questions::TRICK_ROOM, [true, false]))
}

fn trick_room(j: &mut Judge) {
    let is_up = j.me.battle().field.trick_room;
    if weighs_trick_room(j) {
        if j.has_the_slower_side() != is_up {
            j.add(BEST, "its side would then move first");
        }
    } else if j.memory.favours_field_moves.is_none() && !is_up {
        j.add(ALWAYS, "Trick Room is down");
    }
}

/// `AI_ShouldSetUpHazards`.
pub fn hazard(j: &mut Judge, id: Move) -> Case {
    not_if(j.foe.ability() == Ability::MagicBounce, "it would bounce back")?;
    not_if(j.me.side().bench().count() < 3, "it has fewer than three on its bench")?;
    not_if(j.foe.side().bench().count() < 3, "you have fewer than three on your bench")?;
    let side = j.foe.side();
    let is_laid = match id {
        Move::Spikes => side.spikes > 0,
        Move::ToxicSpikes => side.toxic_spikes > 0,
        Move::StickyWeb => side.sticky_web,
        _ => side.stealth_rock,
    };
    not_if(is_laid, "one layer is enough for it")?;
    despite(j, SPINS).and(Ok("both sides have a long bench"))
}

/// `ShouldSetScreen`.
pub fn screen(j: &mut Judge) -> Case {
    let side = j.me.side();
    let (is_up, has_a_use) = match j.data.id {
        Move::Reflect => (side.reflect, has_category(j.foe, Category::Physical)),
        Move::LightScreen => (side.light_screen, has_category(j.foe, Category::Special)),
        _ => {
            let is_up = side.reflect || side.light_screen || side.aurora_veil;
            (is_up, j.me.weather().is_some_and(Weather::is_icy))
        }
    };
    not_if(is_up, "it has a screen up")?;
    not_if(!has_a_use, "it would stop none of your moves")?;
    despite(j, SCREEN_BREAKERS).and(Ok("it would weaken your attacks"))
}

/// If the player can undo its work, it goes on 30% of the time, and never while it is winning.
fn despite(j: &mut Judge, removers: &[Move]) -> Check {
    let can_undo = j.me.foes().any(|foe| knows_any(foe, removers) || foe.knows(Move::Defog));
    not_if(can_undo && (j.wins_the_race() || j.rolls(70)), "you could remove it")
}

pub fn break_screens(j: &mut Judge) {
    let side = j.foe.side();
    // Game bug: for Light Screen it asks whether the target has a special move.
    if side.reflect
        || side.aurora_veil
        || side.light_screen && has_category(j.foe, Category::Special)
    {
        j.add(GOOD, "it would break your screen");
    }
}

/// `ShouldSetSun` and its kin.
fn wants(j: &Judge, weather: Weather) -> Case {
    use Ability::*;
    let me = j.me;
    let is_like = |now: Weather| now == weather || now.is_icy() && weather.is_icy();
    not_if(me.weather().is_some_and(is_like), "that is already the weather")?;
    let (abilities, types, helped): (&[Ability], &[Type], &[Move]) = match weather {
        // Game bug: any Fire or Water move counts, even Sunny Day or Rain Dance itself.
        Weather::Sun | Weather::Rain => {
            not_if(me.item() == Item::UtilityUmbrella, "it has an umbrella")?;
            return Ok("it always wants its weather");
        }
        Weather::Sand => (
            &[SandVeil, SandRush, SandForce, Overcoat, MagicGuard],
            &[Type::Rock, Type::Ground, Type::Steel],
            &[Move::ShoreUp, Move::WeatherBall],
        ),
        _ => (
            &[SnowCloak, IceBody, Forecast, SlushRush],
            &[Type::Ice],
            &[Move::Blizzard, Move::AuroraVeil, Move::WeatherBall],
        ),
    };
    let profits = abilities.contains(&me.ability())
        || types.iter().any(|&kind| me.has_type(kind))
        || knows_any(me, helped)
        || weather == Weather::Sand && me.item() == Item::SafetyGoggles;
    not_if(!profits, "it would not profit by it").and(Ok("it profits by that weather"))
}
