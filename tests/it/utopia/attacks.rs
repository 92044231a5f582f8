//! The attacks that have a rule of their own.

use super::{Fight, fight};

/// A move beside a stronger one, so that only its own rule adds to it.
fn weaker(name: &str) -> Fight {
    fight(&format!("{name}, Swift")).it("damage.Swift = 30")
}

#[test]
fn pursuit() {
    let pursuit = weaker("Pursuit").slower();
    assert_eq!(pursuit.you("hp = 80").gain(), "+0");
    assert_eq!(weaker("Pursuit").gain(), "+4");
    assert_eq!(pursuit.you("hp = 79").rolls(), [(10, 50)]);
    assert_eq!(pursuit.you("hp = 40").gain(), "+0 to +10");
    assert_eq!(pursuit.you("hp = 39").gain(), "+18 to +28");
    assert_eq!(pursuit.you("hp = 21").gain(), "+18 to +28");
    assert_eq!(pursuit.you("hp = 20").gain(), "+30 to +58");
    assert_eq!(pursuit.it("damage = { Pursuit = 200, Swift = 201 }").gain(), "+23 to +25");
}

#[test]
fn future_sight() {
    let sight = fight("Future Sight").it("types = 'Psychic'");
    let doomed = sight.you("moves = 'Pound', damage.Pound = 200");
    assert_eq!([sight.gain(), doomed.gain(), doomed.slower().gain()], ["+6", "+8", "+6"]);
    assert_eq!(fight("Pound, Future Sight").gain(), "+10");
}

#[test]
fn moves_that_lower_speed() {
    for name in ["Icy Wind", "Electroweb", "Mud Shot", "Low Sweep"] {
        assert_eq!([weaker(name).gain(), weaker(name).slower().gain()], ["+2", "+6"]);
    }
    for ability in ["Contrary", "Clear Body", "White Smoke"] {
        assert_eq!(weaker("Icy Wind").you(&format!("ability = '{ability}'")).gain(), "never");
    }
}

#[test]
fn knowing_destiny_bond_or_grudge_costs_an_attack_15() {
    for name in ["Destiny Bond", "Grudge"] {
        let pound = weaker("Pound").you(&format!("moves = '{name}'"));
        assert_eq!(pound.gain(), "-15 to +0");
        let fatal = pound.it("damage = { Pound = 200, Swift = 201 }");
        assert_eq!(fatal.first().reasons.last().unwrap().change, Some(-15));
    }
}

#[test]
fn a_ko_just_after_destiny_bond_or_grudge() {
    let fatal = weaker("Pound").it("damage = { Pound = 200, Swift = 201 }").slower();
    let after = |name: &str| fatal.you(&format!("moves = '{name}', last_move = '{name}'"));
    // 8 to 10 for the KO, and the 15 for knowing it may come on top.
    assert_eq!(after("Destiny Bond").bench("").gain(), "-27 to -10");
    assert_eq!(after("Destiny Bond").gain(), "-37 to -20");
    assert_eq!(after("Grudge").bench("").gain(), "-22 to -5");
    assert_eq!(after("Grudge").gain(), "-29 to -12");
    assert_eq!(after("Grudge").it("stats.speed = 100").gain(), "-5 to +12");
}

#[test]
fn darkest_lariat_and_bullet_punch_against_destiny_bond() {
    let lariat = weaker("Darkest Lariat").you("moves = 'Grudge'");
    assert_eq!(lariat.you("hp = 25").gain(), "-95 to +0");
    assert_eq!(lariat.you("hp = 26").gain(), "-15 to +0");
    let punch = weaker("Bullet Punch").you("moves = 'Destiny Bond', last_move = 'Destiny Bond'");
    assert_eq!([punch.bench("").gain(), punch.gain()], ["-35 to +0", "-50 to +0"]);
}

#[test]
fn fake_out() {
    assert_eq!(weaker("Fake Out").gain(), "+22");
    assert_eq!(weaker("Fake Out").it("first_turn = false").gain(), "never");
}

#[test]
fn terrain_pulse() {
    let pulse = weaker("Terrain Pulse").top("terrain = 'electric'");
    let on_water = pulse.you("types = 'Water'");
    assert_eq!([pulse.gain(), on_water.slower().gain(), on_water.gain()], ["+0", "+32", "+37"]);
}

#[test]
fn fishious_rend_and_bolt_beak() {
    for (name, weak) in [("Fishious Rend", "Fire"), ("Bolt Beak", "Water")] {
        let on =
            |kind: &str| weaker(name).it("damage.Swift = 99").you(&format!("types = '{kind}'"));
        assert_eq!(["Grass", "Normal", weak].map(|kind| on(kind).gain()), ["+3", "+25", "+47"]);
        assert_eq!(on("Normal").slower().gain(), "+0");
    }
}

#[test]
fn binding_moves() {
    let all = "Bind,Clamp,Fire Spin,Infestation,Magma Storm,Sand Tomb,Snap Trap,Thunder Cage,Whirlpool,Wrap";
    for name in all.split(',') {
        assert_eq!(weaker(name).gain(), "+10", "{name}");
    }
    assert_eq!(weaker("Whirlpool").you("types = 'Fire'").gain(), "+12");
    let later = weaker("Wrap").it("first_turn = false");
    assert_eq!([later.gain(), later.you("conditions = 'freed'").gain()], ["+0", "+5"]);
}

#[test]
fn sucker_punch() {
    let again = weaker("Sucker Punch").it("last_move = 'Sucker Punch'");
    assert_eq!(again.rolls(), [(-10, 50)]);
    assert_eq!(again.it("last_move_failed = true").gain(), "+0");
    assert_eq!(
        [19, 20].map(|hp| weaker("Sucker Punch").you(&format!("hp = {hp}")).gain()),
        ["+8", "+0"]
    );
}

#[test]
fn ancient_power_and_its_kin() {
    for (name, weak) in
        [("Ancient Power", "Fire"), ("Silver Wind", "Grass"), ("Ominous Wind", "Ghost")]
    {
        let resists = if name == "Ominous Wind" { "Dark" } else { "Steel" };
        let on = |kind: &str| weaker(name).you(&format!("types = '{kind}'")).gain();
        assert_eq!([weak, "Water", resists].map(on), ["+32", "+7", "-20"]);
    }
}

#[test]
fn belch_and_last_resort_wait_for_their_time() {
    for (moves, condition) in
        [("Belch, Pound", "ate berry"), ("Last Resort, Pound", "used every move")]
    {
        assert_eq!(fight(moves).odds(), "0 100");
        assert_eq!(fight(moves).it(&format!("conditions = '{condition}'")).odds(), "100 0");
    }
}
