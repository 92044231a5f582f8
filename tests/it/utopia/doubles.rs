//! Double Battle AI. The odds list the first Pokémon's actions, and then its partner's.

use super::{Fight, gain, pairs};

fn weaker(name: &str) -> Fight {
    pairs(&format!("{name}, Swift")).it("damage.Swift = 30")
}

#[test]
fn each_move_is_scored_at_each_target() {
    assert_eq!(pairs("Ember").your_partner("types = 'Grass'").odds(), "0 100 50 50");
}

#[test]
fn a_spread_move_is_one_action_that_is_scored_twice() {
    let both = pairs("Swift, Pound").it("damage = { Swift = 9, Pound = 9 }");
    assert_eq!(both.odds(), "50 25 25 50 50");
    assert_eq!(both.first().place.unwrap().target, None);
}

#[test]
fn how_a_tie_across_targets_is_drawn_is_open() {
    let uneven = pairs("Pound, Ember").your_partner("types = 'Ghost'");
    assert_eq!(uneven.odds(), "25-33.33 0 25-33.33 33.33-50 100 0");
    assert!(uneven.asks("target first"));
}

#[test]
fn an_equal_ko_on_each_foe_is_even() {
    assert_eq!(pairs("Pound").it("damage.Pound = 200").odds(), "50 50 50 50");
}

#[test]
fn only_the_faster_partner_attacks_at_random() {
    let weak =
        pairs("Ember, Pound").it("damage = { Ember = 50, Pound = 40 }").your_partner("hp = 1");
    assert_eq!(weak.it("stats.speed = 101").odds(), "0 50 0 50 0 100");
    assert_eq!(weak.slower().odds(), "0 100 0 0 0 100");
    assert_eq!(weak.odds(), "0 50-100 0 0-50 0 100");
}

#[test]
fn earthquake_minds_its_partner() {
    for name in ["Earthquake", "Magnitude"] {
        let beside = |keys: &str| weaker(name).its_partner(keys).gain();
        assert_eq!(beside(""), "+0");
        assert_eq!(beside("item = 'Air Balloon'"), "+15");
        assert_eq!(beside("ability = 'Levitate'"), "+15");
        assert_eq!(beside("ability = 'Levitate', stats.speed = 101"), "+6 to +21");
        assert_eq!(beside("conditions = 'magnet rise', stats.speed = 101"), "+6 to +21");
        assert_eq!(beside("types = 'Flying'"), "+5 to +20");
        for kind in ["Fire", "Poison", "Electric", "Rock"] {
            assert_eq!(beside(&format!("types = '{kind}'")), "-35");
        }
        assert_eq!(beside("types = 'Steel'"), "+0");
        assert_eq!(beside("types = ['Fire', 'Flying']"), "-15 to +20");
    }
}

#[test]
fn moves_that_lower_speed_gain_8() {
    assert_eq!([weaker("Mud Shot").gain(), weaker("Icy Wind").slower().gain()], ["+8", "+8"]);
    assert_eq!(weaker("Mud Shot").you("ability = 'Contrary'").gain(), "never");
}

#[test]
fn helping_hand_and_follow_me() {
    let (hand, follow) = (pairs("Helping Hand"), pairs("Follow Me"));
    assert_eq!((hand.gain(), hand.rolls()), ("+10 to +45".into(), vec![(35, 20)]));
    assert_eq!(hand.it("last_move = 'Helping Hand'").gain(), "+5");
    assert_eq!([follow.gain(), follow.it("last_move = 'Follow Me'").gain()], ["+17", "+7"]);
}

#[test]
fn a_partners_status_move_bans_both_if_it_is_chosen_first() {
    let follow = pairs("Follow Me, Pound").its_partner("moves = 'Protect'");
    assert_eq!(follow.odds(), "0-100 0-50 0-50 100");
    assert!(follow.asks("chooses first"));
    let hand = pairs("Helping Hand, Pound").it("types = 'Normal'");
    let partner = "moves = ['Helping Hand', 'Pound'], types = 'Normal'";
    assert_eq!(hand.its_partner(partner).odds(), "16-20 40-42 40-42 16-20 40-42 40-42");
}

#[test]
fn will_o_wisp() {
    let wisp = pairs("Will-O-Wisp");
    let physical = wisp.you("moves = 'Pound'");
    assert_eq!((physical.gain(), physical.rolls()), ("+1 to +3".into(), vec![(2, 37)]));
    assert_eq!((wisp.gain(), wisp.rolls()), ("-3 to +1".into(), vec![(-4, 37)]));
    assert_eq!(physical.its_partner("moves = 'Hex'").gain(), "+7 to +9");
}

#[test]
fn tailwind_and_trick_room_gain_25_if_either_is_slower() {
    for name in ["Tailwind", "Trick Room"] {
        let even = pairs(name);
        let gains =
            [even.gain(), even.slower().gain(), even.its_partner("stats.speed = 99").gain()];
        assert_eq!(gains, ["+0", "+25", "+25"]);
        assert_eq!(even.your_partner("stats.speed = 101").gain(), "+0 to +25");
    }
}

#[test]
fn one_of_two_is_drawn_to_use_trick_room() {
    let room = pairs("Trick Room, Pound").slower();
    assert_eq!(room.odds(), "100 0 0 50 50");
    assert_eq!(room.its_partner("moves = ['Trick Room', 'Pound']").odds(), "50 25 25 50 25 25");
}

#[test]
fn swagger_at_its_partner() {
    let at_the_partner = |fight: &Fight| gain(&fight.predict().choices()[2]);
    let tempo = pairs("Swagger").its_partner("ability = 'Own Tempo'");
    let misty = pairs("Swagger").top("terrain = 'misty'");
    assert_eq!([&tempo, &misty].map(at_the_partner), ["+27", "+27"]);
    assert_eq!(at_the_partner(&tempo.it("first_turn = false")), "+12");
    let flying =
        [&tempo, &misty].map(|fight| at_the_partner(&fight.its_partner("types = 'Flying'")));
    assert_eq!(flying, ["+27", "-53"]);
    assert_eq!(pairs("Swagger").predict().choices().len(), 4);
}

#[test]
fn fake_out_gains_55_under_40_percent() {
    let doing =
        |amount: &str| pairs("Fake Out").it(&format!("damage.'Fake Out' = {amount}")).gain();
    assert_eq!([doing("79"), doing("80")], ["+65", "+10"]);
    assert_eq!(doing("[{ amount = 79, target = 1 }, { amount = 80 }]"), "+10 to +65");
    assert_eq!(weaker("Fake Out").it("damage.Swift = 80").gain(), "+0 to +55");
}

#[test]
fn priority_gains_12_set_up_loses_10_and_protect_nothing() {
    assert_eq!(weaker("Quick Attack").slower().it("hp = 59").gain(), "+12");
    assert_eq!(pairs("Swords Dance").it("hp = 100, first_turn = false").gain(), "-10");
    assert_eq!(pairs("Protect").gain(), "+0");
}
