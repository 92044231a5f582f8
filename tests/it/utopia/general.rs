//! General AI and Priority AI. Mega Punch is there to be the strongest attack.

use super::fight;

#[test]
fn a_move_starts_at_90_and_the_strongest_gains_10() {
    assert_eq!(fight("Pound, Mega Punch").gain(), "+0");
    assert_eq!(fight("Mega Punch, Pound").gain(), "+10");
    assert_eq!(fight("Pound, Mega Punch").odds(), "0 100");
}

#[test]
fn a_tie_is_drawn_evenly() {
    assert_eq!(fight("Pound, Tackle, Scratch, Constrict").odds(), "33.33 33.33 33.33 0");
}

#[test]
fn the_strongest_is_found_on_the_top_roll_and_is_not_capped() {
    let two = fight("Pound, Cut");
    assert_eq!(two.it("damage = { Pound = [1, 50], Cut = 49 }").odds(), "100 0");
    assert_eq!(two.it("damage = { Pound = 300, Cut = 400 }").odds(), "0 100");
    assert_eq!(fight("Pound, Mega Punch").it("pp = [1, 0]").gain(), "+10");
}

#[test]
fn its_own_type_gains_12() {
    let pound = fight("Pound, Mega Punch");
    assert_eq!(pound.it("types = 'Normal'").gain(), "+12");
    assert_eq!(pound.it("tera_type = 'Normal', terastallized = true").gain(), "+12");
    assert_eq!(fight("Encore").it("types = 'Normal'").you("last_move = 'Pound'").gain(), "+0");
}

#[test]
fn super_effective_gains_12_and_resisted_loses_17_once_each() {
    let ember = fight("Ember, Mega Punch").it("damage.'Mega Punch' = 99");
    for (types, gain) in [
        ("'Grass'", "+12"),
        ("['Grass', 'Bug']", "+12"),
        ("'Water'", "-17"),
        ("['Water', 'Fire']", "-17"),
    ] {
        assert_eq!(ember.you(&format!("types = {types}")).gain(), gain);
    }
}

#[test]
fn a_high_critical_ratio_gains_5_if_super_effective() {
    let leaf = fight("Razor Leaf, Mega Punch").it("damage.'Mega Punch' = 99");
    assert_eq!(leaf.you("types = 'Water'").gain(), "+17");
    assert_eq!(leaf.gain(), "+0");
}

#[test]
fn a_ko_gains_more_if_it_is_faster_and_a_tie_is_faster() {
    let pound = fight("Pound").it("damage.Pound = [1, 200]");
    assert_eq!(pound.gain(), "+20 to +22");
    assert_eq!(pound.slower().gain(), "+18 to +20");
    assert_eq!(pound.slower().it("field = 'tailwind'").gain(), "+20 to +22");
    assert_eq!(pound.it("damage.Pound = 199").gain(), "+10");
}

#[test]
fn whether_it_sees_a_sash_is_open() {
    let both = fight("Pound, Ember").it("types = 'Fire', damage.Pound = 200");
    assert_eq!(both.odds(), "100 0");
    for keys in [
        "item = 'Focus Sash'",
        "ability = 'Sturdy'",
        "ability = 'Disguise'",
        "conditions = 'substitute'",
    ] {
        assert_eq!(both.you(keys).odds(), "0-100 0-100");
    }
    assert_eq!(both.you("item = 'Focus Sash', hp = 199").odds(), "100 0");
}

#[test]
fn speed_in_trick_room_is_open() {
    let beak = fight("Bolt Beak, Mega Punch")
        .it("damage.'Mega Punch' = 99")
        .slower()
        .top("trick_room = true");
    assert_eq!(beak.odds(), "0-100 0-100");
    assert!(beak.asks("Trick Room"));
}

#[test]
fn a_multi_hit_move_counts_3_to_5_hits() {
    // A hit of Bullet Seed does at most 3.
    let seed = |other: u8| fight("Bullet Seed, Pound").it(&format!("damage.Pound = {other}"));
    assert_eq!([8, 12, 16].map(|other| seed(other).odds()), ["100 0", "0-100 0-100", "0 100"]);
    assert!(seed(12).asks("3 hits") && !seed(8).asks("3 hits"));
    assert_eq!(seed(12).it("ability = 'Skill Link'").odds(), "100 0");
}

#[test]
fn a_one_hit_ko_is_open() {
    assert_eq!(fight("Fissure, Pound").odds(), "0-100 0-100");
}

#[test]
fn at_16_percent_any_attack_that_lands_is_drawn() {
    let all =
        fight("Ember, Water Gun, Pound, Spore").it("damage = { Ember = 50, 'Water Gun' = 40 }");
    assert_eq!(all.you("types = 'Ghost', hp = 32").odds(), "50 50 0 0");
    assert_eq!(all.you("types = 'Ghost', hp = 33").odds(), "0 0 0 100");
}

#[test]
fn at_16_percent_an_attack_that_wont_ko_or_has_a_rule_is_open() {
    let weak = fight("Ember, Pound").it("damage.Ember = 50").you("hp = 32");
    assert_eq!(weak.odds(), "50-100 0-50");
    let pursuit =
        fight("Pursuit, Pound").it("damage = { Pursuit = 40, Pound = 50 }").you("hp = 32");
    assert_eq!(pursuit.odds(), "50-100 0-50");
    assert!(pursuit.asks("own rule") && weak.asks("won't KO"));
}

#[test]
fn priority_gains_99_when_it_is_slower_and_under_30_percent() {
    let quick = fight("Quick Attack, Mega Punch").slower();
    assert_eq!(quick.it("hp = 59").rolls(), [(99, 90)]);
    assert_eq!(quick.it("hp = 60").gain(), "+0");
    assert_eq!(quick.it("hp = 59, stats.speed = 100").gain(), "+0");
}

#[test]
fn whether_two_priority_moves_share_the_roll_is_open() {
    let two = fight("Quick Attack, Aqua Jet, Mega Punch").slower().it("hp = 59");
    assert_eq!(two.odds(), "45-49.5 45-49.5 1-10");
}

#[test]
fn a_move_that_does_nothing_is_used_only_as_a_last_resort() {
    let ghost = "types = 'Ghost'";
    assert_eq!(fight("Mega Punch, Imprison").you(ghost).odds(), "0 100");
    assert_eq!(fight("Mega Punch, Pound").you(ghost).odds(), "50 50");
    assert_eq!(fight("Ember").you("ability = 'Flash Fire'").gain(), "never");
}

#[test]
fn a_move_that_cant_be_chosen_is_not() {
    let two = fight("Mega Punch, Pound");
    for keys in [
        "disabled = 'Mega Punch'",
        "item = 'Choice Band', last_move = 'Pound'",
        "ability = 'Gorilla Tactics', last_move = 'Pound'",
        "conditions = 'encore', last_move = 'Pound'",
        "conditions = 'torment', last_move = 'Mega Punch'",
    ] {
        assert_eq!(two.it(keys).odds(), "0 100", "{keys}");
    }
    assert_eq!(two.you("moves = 'Mega Punch', conditions = 'imprison'").odds(), "0 100");
    assert_eq!(fight("High Jump Kick, Pound").top("gravity = true").odds(), "0 100");
    for keys in ["conditions = 'taunt'", "item = 'Assault Vest'"] {
        assert_eq!(fight("Spore, Pound").it(keys).odds(), "0 100");
    }
    let kind = |keys| <&str>::from(two.it(keys).predict().choices().last().unwrap().action.kind);
    assert_eq!(kind("pp = [0, 0]"), "struggle");
    assert_eq!(kind("conditions = 'locked', last_move = 'Outrage'"), "locked");
}

#[test]
fn a_status_move_with_no_rule_is_open() {
    let growl = fight("Growl, Pound");
    assert_eq!((growl.gain(), growl.odds()), ("-10 to +10".into(), "0-50 50-100".into()));
    assert!(growl.asks("vanilla"));
    assert_eq!(growl.it("types = 'Normal'").odds(), "0 100");
}
