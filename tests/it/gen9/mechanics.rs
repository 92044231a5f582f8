//! What `@smogon/calc` leaves out, each against a battle that it does cover.

use mindreader::gen9::battle::{Battle, Team};
use mindreader::gen9::damage::{Block, Damage};
use mindreader::gen9::data::{Ability, Item, Stage};

/// Mew against Mew. Each side's keys are those of an inline table.
fn battle(top: &str, enemy: &str, player: &str) -> Battle {
    let side = |keys: &str| format!("{{ species = 'Mew', level = 50, {keys} }}");
    super::read(&format!("{top}\nenemy = {}\nplayer = {}", side(enemy), side(player))).unwrap()
}

fn damage(top: &str, enemy: &str, player: &str) -> Damage {
    let battle = battle(top, enemy, player);
    let user = battle.fighters(Team::Enemy).next().unwrap();
    user.damage(&user.moves[0], user.foes().next().unwrap())
}

/// Asserts that the move does what it would if it simply had this power.
#[track_caller]
fn has_power(name: &str, keys: &str, power: u16) {
    let data = &battle("", &format!("moves = '{name}'"), "").enemy.party[0].moves[0];
    let (kind, category) = (data.kind, data.category);
    let plain = format!(
        "overrides.moves.Plain = {{ type = '{kind:?}', category = '{category:?}', power = {power} }}"
    );
    let found = damage("", &format!("moves = '{name}', {keys}"), "types = 'Water'");
    assert_eq!(found.hits[0], damage(&plain, "moves = 'Plain'", "types = 'Water'").hits[0]);
}

#[test]
fn power_follows_the_history() {
    has_power("Fury Cutter", "last_move = 'Fury Cutter', repeats = 3", 160);
    has_power("Fury Cutter", "last_move = 'Fury Cutter', last_move_failed = true", 40);
    has_power("Rollout", "last_move = 'Rollout', repeats = 2", 120);
    has_power("Echoed Voice", "last_move = 'Echoed Voice'", 80);
    has_power("Rage Fist", "times_hit = 2", 150);
    has_power("Stomping Tantrum", "last_move = 'Tackle', last_move_failed = true", 150);
    has_power("Spit Up", "stockpile = 2", 200);
    has_power("Frustration", "friendship = 0", 102);
    has_power("Return", "friendship = 100", 40);
    has_power("Magnitude", "", 70);
    has_power("Fling", "item = 'Venusaurite'", 80);
    has_power("Last Respects", "party = { species = 'Mew', level = 5, hp = 0 }", 100);
}

#[test]
fn beat_up_hits_once_for_each_healthy_member() {
    has_power("Beat Up", "", 15);
    let party = "party = [{ species = 'Rampardos', level = 5 }, { species = 'Mew', level = 5, status = 'burn' }]";
    let hits = damage("", &format!("moves = 'Beat Up', {party}"), "").hits;
    assert!(hits.len() == 2 && hits[1][0] > hits[0][0], "{hits:?}");
}

#[test]
fn some_damage_comes_from_hp_or_level() {
    let range = |enemy, player| {
        let damage = damage("", enemy, player);
        [damage.min(), damage.max()]
    };
    assert_eq!(range("moves = 'Super Fang'", "hp = 101"), [50, 50]);
    assert_eq!(range("moves = 'Ruination'", "hp = 1"), [1, 1]);
    assert_eq!(range("moves = 'Endeavor', hp = 30", "hp = 100"), [70, 70]);
    assert_eq!(range("moves = 'Endeavor'", "hp = 100"), [0, 0]);
    let unaimed = "overrides.moves.Endeavor.target = 'user'";
    assert_eq!(damage(unaimed, "moves = 'Endeavor'", "hp = 100").max(), 0);
    assert_eq!(range("moves = 'Psywave'", ""), [25, 75]);
    assert_eq!(range("moves = 'Fissure'", "hp = 99"), [99, 99]);
}

#[test]
fn what_stops_a_move_is_named() {
    let by = |ability| Some(Block::Ability(ability));
    let dark = "types = 'Dark'";
    for (top, enemy, player, block) in [
        ("", "moves = 'Fissure'", "ability = 'Sturdy'", by(Ability::Sturdy)),
        ("", "moves = 'Explosion'", "ability = 'Damp'", by(Ability::Damp)),
        ("", "moves = 'Spore'", "ability = 'Overcoat'", by(Ability::Overcoat)),
        ("", "moves = 'Spore'", "item = 'Safety Goggles'", Some(Block::Item(Item::SafetyGoggles))),
        ("", "moves = 'Spore'", "types = 'Grass'", Some(Block::Type)),
        ("", "moves = 'Growl'", "ability = 'Good as Gold'", by(Ability::GoodAsGold)),
        ("", "moves = 'Growl'", "ability = 'Magic Bounce'", by(Ability::MagicBounce)),
        ("", "moves = 'Growl', ability = 'Mold Breaker'", "ability = 'Magic Bounce'", None),
        ("", "moves = 'Growl', ability = 'Prankster'", dark, Some(Block::Type)),
        ("", "moves = 'Hypnosis'", dark, None),
        ("", "moves = 'Thunder Wave'", "types = 'Ground'", Some(Block::Type)),
        ("", "moves = 'Dig'", "conditions = 'magnet rise'", Some(Block::Field)),
        ("", "moves = 'Dig'", "types = 'Flying', conditions = 'grounded'", None),
        ("", "moves = 'Struggle'", "ability = 'Wonder Guard'", None),
        (
            "",
            "moves = 'Peck', ability = 'Gale Wings'",
            "ability = 'Dazzling'",
            by(Ability::Dazzling),
        ),
        ("terrain = 'psychic'", "moves = 'Absorb', ability = 'Triage'", "", Some(Block::Field)),
        (
            "terrain = 'grassy'",
            "moves = 'Grassy Glide'",
            "ability = 'Armor Tail'",
            by(Ability::ArmorTail),
        ),
    ] {
        assert_eq!(damage(top, enemy, player).block, block, "{enemy} on {player}");
    }
}

#[test]
fn telepathy_dodges_only_a_partner() {
    let telepath = "species = 'Mew', level = 50, ability = 'Telepathy', moves = 'Pound'";
    let enemy = format!("moves = 'Surf', party = {{ {telepath} }}");
    let battle = battle("doubles = true", &enemy, "ability = 'Telepathy'");
    let user = battle.fighters(Team::Enemy).next().unwrap();
    let blocks = user.everyone().skip(1).map(|target| user.damage(&user.moves[0], target).block);
    assert_eq!(Vec::from_iter(blocks), [Some(Block::Ability(Ability::Telepathy)), None]);
}

#[test]
fn a_spread_move_with_one_target_left_is_not_weakened() {
    let surf = "moves = 'Surf'";
    assert_eq!(damage("doubles = true", surf, "").hits, damage("", surf, "").hits);
}

#[test]
fn loaded_dice_hits_at_least_four_times() {
    assert_eq!(damage("", "moves = 'Bullet Seed', item = 'Loaded Dice'", "").hits.len(), 4);
}

#[test]
fn mimicry_takes_the_terrains_type() {
    let on = |player| damage("terrain = 'electric'", "moves = 'Dig'", player).hits;
    assert_eq!(on("ability = 'Mimicry'"), on("types = 'Electric'"));
}

#[test]
fn lucids_abilities_work_like_their_models() {
    let with = |ability: &str, name: &str| {
        damage("", &format!("moves = '{name}', ability = '{ability}'"), "types = 'Water'").hits
    };
    assert_eq!(with("Fiery Charge", "Double-Edge"), with("Reckless", "Double-Edge"));
    assert_eq!(with("Striker", "Mega Kick"), with("Tough Claws", "Mega Kick"));
    assert_eq!(with("Striker", "Tackle"), with("none", "Tackle"));
    assert_eq!(with("Acid Coat", "Tackle"), with("Pixilate", "Tackle"));
    let eclipsed = damage("", "moves = 'Tackle', ability = 'Eclipsate'", "");
    assert_eq!(
        eclipsed.hits,
        damage("", "moves = 'Tackle', ability = 'Pixilate'", "types = 'Dark'").hits
    );
}

#[test]
fn hidden_power_follows_the_ivs() {
    let fire = damage("", "moves = 'Hidden Power', ivs = { atk = 30, spa = 30, spe = 30 }", "");
    assert_eq!(fire.kind, damage("", "moves = 'Hidden Power [Fire]'", "").kind);
}

#[test]
fn neutralizing_gas_reaches_speed_and_partners() {
    let speed = |player: &str| {
        let battle = battle(
            "weather = 'rain'\ndoubles = true",
            "moves = 'Surf', ability = 'Swift Swim'",
            player,
        );
        battle.fighters(Team::Enemy).next().unwrap().speed()
    };
    let gas = "party = { species = 'Weezing', level = 5, ability = 'Neutralizing Gas' }";
    assert_eq!([speed(""), speed(gas)], [240, 120]);
}

#[test]
fn a_seed_sets_off_unburden() {
    let battle = battle(
        "terrain = 'grassy'",
        "moves = 'Surf', ability = 'Unburden', item = 'Grassy Seed'",
        "",
    );
    assert_eq!(battle.fighters(Team::Enemy).next().unwrap().speed(), 240);
}

#[test]
fn parental_bond_meets_a_berry_once_and_never_repeats_an_explosion() {
    let bond = |name: &str, player| {
        damage("", &format!("moves = '{name}', ability = 'Parental Bond'"), player).hits
    };
    let [plain, berry] = ["", "item = 'Colbur Berry'"].map(|player| bond("Bite", player));
    assert!(berry[0] < plain[0] && berry[1] == plain[1]);
    assert_eq!(bond("Explosion", "").len(), 1);
}

#[test]
fn on_entry_the_slowest_weather_stays_and_intimidate_is_answered() {
    let slow = "moves = 'Surf', ability = 'Drought', stats.speed = 1";
    let weather =
        |player| battle("entry_effects = true", slow, player).field.weather.map(<&str>::from);
    assert_eq!(weather("ability = 'Drizzle'"), Some("Sun"));
    assert_eq!(weather("ability = 'Primordial Sea'"), Some("Heavy Rain"));

    let mirrored = battle(
        "entry_effects = true",
        "moves = 'Surf', ability = 'Intimidate'",
        "ability = 'Mirror Armor'",
    );
    let attack =
        [&mirrored.enemy, &mirrored.player].map(|side| side.party[0].stages[Stage::Attack]);
    assert_eq!(attack, [-1, 0]);
}
