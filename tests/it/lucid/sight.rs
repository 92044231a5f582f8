//! The damage, the hits and the order of moves that the AI sees.

use mindreader::prediction::Prediction;

use super::{FAILS, check, check_first, check_odds, check_scores, predict};

/// The damage and the hits that it sees in its first move.
fn seen(prediction: &Prediction) -> [u16; 2] {
    let words = prediction.choices()[0].reasons[0].why.split(' ');
    let numbers: Vec<_> = words.filter_map(|word| word.parse::<u16>().ok()).collect();
    numbers.try_into().unwrap_or([0; 2])
}

fn damage(name: &str, changes: &str) -> u16 {
    seen(&predict(name, changes))[0]
}

#[test]
fn it_sees_the_eighth_roll() {
    // Power 100, even stats and no bonus make 46 before the roll, and 92% of that is 42.
    assert_eq!(damage("Earthquake", ""), 42);
    assert_eq!(damage("Earthquake", "enemy.damage.Earthquake = [85, 100]"), 92);
}

#[test]
fn it_has_its_own_figures_for_fixed_damage() {
    for (name, alone, paired) in [
        ("Psywave", 50, 100),
        ("Seismic Toss", 50, 100),
        ("Sonic Boom", 20, 40),
        ("Super Fang", 50, 75),
    ] {
        let seen = ["", "enemy.ability = 'Parental Bond'"].map(|change| damage(name, change));
        assert_eq!(seen, [alone, paired], "{name}");
    }
}

#[test]
fn it_counts_hits_as_the_game_does() {
    let hits = |moves: &str, changes: &str| seen(&predict(moves, changes))[1].to_string();
    check(
        hits,
        &[
            ("Pound 34", "", "3"),
            ("Pound 50", "", "2"),
            ("Pound 2", "player.hp = 12", "5"),
            ("Pound 100", "player.item = 'Focus Sash'", "2"),
            ("Pound 50", "player.item = 'Focus Sash'", "2"),
            ("Pound 100", "player.item = 'Focus Sash'; player.hp = 99", "1"),
            ("Pound 100", "player.ability = 'Sturdy'", "2"),
            ("Pound 100", "player.ability = 'Sturdy'; enemy.ability = 'Mold Breaker'", "1"),
            ("Pound 100", "player.item = 'Focus Sash'; enemy.ability = 'Mold Breaker'", "2"),
            ("Surf 100", "player.species = 'Mimikyu'", "2"),
            ("Surf 100", "player.species = 'Mimikyu'; player.hp = 99", "1"),
            ("Surf 100", "player.species = 'Mimikyu'; player.conditions = ['busted']", "1"),
            ("Bullet Seed 100", "player.ability = 'Sturdy'", "1"),
            ("Dragon Darts 100", "player.item = 'Focus Sash'", "1"),
        ],
    );
}

#[test]
fn it_multiplies_one_hit() {
    let one = |power: u16| damage("Pound", &format!("overrides.moves.Pound.power = {power}"));
    assert_eq!(damage("Bullet Seed", ""), 3 * one(25));
    assert_eq!(damage("Bullet Seed", "enemy.item = 'Loaded Dice'"), 4 * one(25));
    assert_eq!(damage("Bullet Seed", "enemy.ability = 'Skill Link'"), 5 * one(25));
    assert_eq!(damage("Double Hit", ""), 2 * one(35));
    assert_eq!(damage("Double Hit", "player.ability = 'Multiscale'"), 2 * (one(35) / 2));
    assert_eq!(damage("Population Bomb", "enemy.item = 'Loaded Dice'"), 10 * one(20));
    assert_eq!(damage("Triple Axel", ""), one(20) + one(40) + one(60));
}

#[test]
fn it_sees_a_critical_hit_only_when_that_is_certain() {
    assert_eq!(damage("Frost Breath", ""), 38);
    let pumped = "enemy.conditions = ['focus energy']";
    assert_eq!(damage("Earthquake", pumped), 42);
    assert_eq!(damage("Earthquake", &format!("{pumped}; enemy.item = 'Scope Lens'")), 63);
}

#[test]
fn it_misses_the_boost_before_a_meteor_beam() {
    assert_eq!(damage("Meteor Beam", "enemy.item = 'Power Herb'"), damage("Mega Kick", ""));
}

#[test]
fn it_takes_its_own_tera_for_granted_and_waits_for_yours() {
    assert_eq!(damage("Earthquake", "enemy.tera_type = 'Ground'"), 63);
    assert_eq!(damage("Earthquake", "player.tera_type = 'Fire'"), 42);
    assert_eq!(damage("Earthquake", "player.tera_type = 'Fire'; player.terastallized = true"), 84);
    let cornered = "SLOWER; enemy.hp = 20; ALSO 'Earthquake']";
    check_first(&[
        ("Aqua Jet 9", cornered, "110"),
        ("Aqua Jet 9", &format!("{cornered}; enemy.tera_type = 'Flying'"), "100"),
    ]);
}

#[test]
fn it_sees_no_damage_in_what_would_do_none() {
    check_first(&[
        ("Thunderbolt", "player.ability = 'Volt Absorb'", FAILS),
        ("Thunderbolt", "player.types = ['Ground']", "60..70"),
        ("Earthquake", "player.ability = 'Levitate'", "60..70"),
        ("Solar Beam", "", FAILS),
        ("Solar Beam", "weather = 'sun'", "101"),
        ("Electro Shot", "weather = 'rain'", "101"),
        ("Sky Attack", "enemy.item = 'Power Herb'", "101"),
        ("Fly", "", "101"),
        ("First Impression 50", "", "101"),
        ("First Impression 50", "LATER", FAILS),
        ("Belch", "", FAILS),
        ("Belch", "enemy.conditions = ['ate berry']", "101"),
        ("Last Resort", "", FAILS),
        ("Last Resort", "enemy.last_move = 'Pound'", "101"),
        ("Last Resort", "enemy.conditions = ['used every move']", "101"),
        ("Burn Up", "", FAILS),
        ("Burn Up", "enemy.types = ['Fire']", "101"),
    ]);
    // It matters only when every move is bad.
    check_odds(&[
        ("Thunderbolt, Pound", "player.ability = 'Volt Absorb'", "0 100"),
        ("Thunderbolt, Thunder Wave", "player.ability = 'Volt Absorb'; TWO_HITS", "50..100 0..50"),
    ]);
}

#[test]
fn psychic_terrain_is_open_where_source_and_book_differ() {
    check_odds(&[
        ("Aqua Jet 60, Pound 30", "terrain = 'psychic'", "0 100"),
        ("Aqua Jet 60, Pound 30", "terrain = 'psychic'; enemy.types = ['Flying']", "0..100 0..100"),
        (
            "Aqua Jet 60, Pound 30",
            "terrain = 'psychic'; player.types = ['Flying']",
            "0..100 0..100",
        ),
        ("Aqua Jet 60, Pound 30, Scratch 20", "terrain = 'psychic'", "0 50..100 0..50"),
    ]);
}

#[test]
fn it_judges_speed_in_its_own_favour() {
    let [faster, slower] = ["107", "105"];
    check_scores(&[
        ("Pound 100", "player.stats.speed = 100", faster),
        ("Pound 100", "player.stats.speed = 101", slower),
        ("Pound 100", "player.stats.speed = 100; trick_room = true", faster),
        ("Pound 100", "trick_room = true", slower),
        ("Pound 100", "SLOWER; trick_room = true", faster),
        ("Pound 100", "SLOWER; enemy.item = 'Quick Claw'", faster),
        ("Pound 100", "SLOWER; enemy.ability = 'Quick Draw'", faster),
        ("Pound 100", "player.item = 'Quick Claw'; ALSO 'Extreme Speed']", faster),
        ("Pound 100", "enemy.item = 'Lagging Tail'; enemy.ability = 'Quick Draw'", slower),
        ("Pound 100", "SLOWER; player.item = 'Lagging Tail'", faster),
    ]);
}

#[test]
fn the_hacks_moves_and_abilities_are_its_own() {
    assert_eq!(damage("Needle Arm", ""), damage("Pound", "overrides.moves.Pound.power = 95"));
    assert_eq!(damage("Covet", "player.types = ['Dragon']"), 2 * damage("Swift", ""));
    let scenario = serde_json::json!({
        "game": "lucid",
        "player": {"species": "Gengar", "level": 50, "moves": ["Lick"]},
        "enemy": {"species": "Nidoking", "level": 50, "moves": ["Pound"]},
    });
    // Its first ability is Acid Coat, which makes Pound a Poison move.
    assert!(seen(&super::run(&scenario))[0] > 0);
}
