//! Switch-In AI and Post KO Switch-In AI.

use mindreader::prediction::ActionKind;

use super::{Fight, fight, pairs, percents};

/// One candidate, which is slower, does nothing and loses half its HP: it scores 0 after a KO.
fn one(keys: &str) -> Fight {
    let plain = fight("Pound").you("moves = 'Ember', damage.Ember = 100").bench("stats.speed = 99");
    plain.with("/enemy/party/0", keys)
}

fn doing(amount: u8) -> Fight {
    one(&format!("moves = 'Pound', damage.Pound = {amount}"))
}

fn taking(amount: u8) -> Fight {
    one("").you(&format!("damage.Ember = {amount}"))
}

fn after_a_ko(fight: Fight) -> [i16; 2] {
    fight.predict().candidates[0].score
}

/// What the candidate scores for a switch, beyond a neutral matchup's 15.
fn for_a_switch(fight: Fight) -> [i16; 2] {
    // A KO keeps it over the 31 that it needs, and is worth 90, or 105 if the tiers add up.
    let strong = fight.with("/enemy/party/0", "moves = ['Cut', 'Splash'], damage.Cut = 200");
    let [low, high] = strong.predict().choices()[1].score.unwrap();
    [low - 105, high - 120]
}

fn replacement(fight: &Fight) -> String {
    let next = fight.predict().replacement.into_iter();
    next.map(|it| format!("{}: {}", it.slot, percents([it.figure.bounds()].into_iter())))
        .collect::<Vec<_>>()
        .join(", ")
}

#[test]
fn after_a_ko_speed_and_damage_dealt_count() {
    assert_eq!(after_a_ko(one("")), [0, 0]);
    assert_eq!(after_a_ko(one("stats.speed = 100")), [20, 20]);
    let scores = [66, 67, 99, 100, 199, 200].map(|amount| after_a_ko(doing(amount)));
    assert_eq!(scores, [[0, 0], [15, 15], [15, 15], [30, 45], [30, 45], [90, 105]]);
}

#[test]
fn after_a_ko_damage_taken_counts() {
    let scores = [49, 50, 99, 120, 121, 200].map(|amount| after_a_ko(taking(amount)));
    assert_eq!(scores, [[35, 45], [10, 10], [10, 10], [0, 0], [-35, -35], [-135, -100]]);
}

#[test]
fn after_a_ko_eviolite_and_two_moves_count_for_their_owner() {
    let scores = ["item = 'Eviolite'", "moves = 'Sticky Web'", "moves = 'Parting Shot'"]
        .map(one)
        .map(after_a_ko);
    assert_eq!(scores, [[2, 2], [3, 3], [2, 2]]);
    assert_eq!(after_a_ko(one("").bench("moves = 'Sticky Web'")), [0, 0]);
}

#[test]
fn the_roll_and_the_hp_that_a_share_is_of_are_open() {
    assert_eq!(after_a_ko(one("moves = 'Pound', damage.Pound = [60, 70]")), [0, 15]);
    assert_eq!(after_a_ko(doing(60).you("hp = 180")), [0, 15]);
}

#[test]
fn the_top_score_comes_in_even_if_it_is_the_ace_or_weak() {
    assert_eq!(replacement(&one("").bench("species = 'Gengar-Mega', level = 100")), "3: 100");
    assert_eq!(replacement(&one("hp = 1")), "2: 100");
    assert_eq!(replacement(&one("").bench("hp = 0")), "2: 100");
}

#[test]
fn a_tie_or_the_foe_that_counts_is_open() {
    let tie = one("").bench("stats.speed = 99");
    assert_eq!(replacement(&tie), "2: 0-100, 3: 0-100");
    assert!(tie.asks("top score"));
    let each_beats_one =
        |target: u8| format!("moves = 'Cut', damage.Cut = {{ amount = 200, target = {target} }}");
    let doubles = pairs("Pound").bench(&each_beats_one(1)).bench(&each_beats_one(2)).it("hp = 0");
    assert_eq!(replacement(&doubles), "3: 0-100, 4: 0-100");
    assert!(doubles.asks("weigh its bench"));
}

#[test]
fn a_fainted_enemy_asks_only_for_its_replacement() {
    let prediction = one("").it("hp = 0").predict();
    assert_eq!((prediction.actions, prediction.replacement.len()), (None, 1));
}

#[test]
fn for_a_switch_types_count() {
    let scores = ["ability = 'Flash Fire'", "types = 'Water'", "", "types = 'Grass'"].map(|keys| {
        let calculated = fight("Pound").you("moves = 'Ember'").bench("stats.speed = 99");
        // Ember does under 25%, which is worth 45.
        for_a_switch(calculated.with("/enemy/party/0", keys))[0] - 45
    });
    assert_eq!(scores, [20, 10, 0, -45]);
    let two = one("types = 'Water'").you("moves = ['Ember', 'Pound']");
    assert_eq!(for_a_switch(two), [0, 25]);
}

#[test]
fn for_a_switch_speed_damage_and_two_moves_count() {
    assert_eq!(for_a_switch(one("stats.speed = 100")), [20, 20]);
    let scores = [49, 99, 120, 121].map(|amount| for_a_switch(taking(amount)));
    assert_eq!(scores, [[45, 60], [15, 15], [0, 0], [-35, -35]]);
    let score = |fight: Fight| {
        fight.with("/enemy/party/0", "stats.speed = 100").predict().choices()[1].score
    };
    assert_eq!(score(doing(200).you("damage.Ember = 200")), Some([15, 35]));
    assert_eq!([score(doing(67)), score(doing(100))], [Some([50, 50]), Some([65, 80])]);
    assert_eq!(
        score(one("moves = ['Sticky Web', 'Parting Shot'], item = 'Eviolite'")),
        Some([40, 40])
    );
}

#[test]
fn a_switch_needs_31_points_and_has_up_to_13_percent() {
    let thirty = doing(67);
    assert_eq!(thirty.odds(), "100");
    let more = thirty.with("/enemy/party/0", "moves = ['Pound', 'Parting Shot']");
    assert_eq!(more.odds(), "87-100 0-13");
    assert_eq!(more.predict().choices()[1].action.kind, ActionKind::Switch { slot: 2 });
    assert!(more.asks("bad enough matchup"));
    assert_eq!(pairs("Swift").its_partner("hp = 99").bench("").odds(), "84-100 0-16 50 50");
}

#[test]
fn only_the_best_candidate_is_switched_to() {
    let choices = doing(100).bench("moves = 'Cut', damage.Cut = 200").predict().actions.unwrap();
    assert_eq!(
        Vec::from_iter(choices[1..].iter().map(|it| it.action.kind)),
        [ActionKind::Switch { slot: 3 }]
    );
}

#[test]
fn hp_boosts_and_traps_forbid_a_switch() {
    let willing = fight("Pound").bench("");
    let switches = |fight: Fight| fight.odds() != "100";
    assert!(switches(willing.with("/enemy/party/0", "hp = 91")));
    assert!(!switches(willing.with("/enemy/party/0", "hp = 90")));
    assert!(switches(willing.it("hp = 100")) && !switches(willing.it("hp = 99")));
    assert!(
        switches(willing.it("stages.speed = -1")) && !switches(willing.it("stages.evasion = 1"))
    );
    assert!(
        !switches(willing.it("conditions = 'trapped'"))
            && !switches(willing.you("ability = 'Shadow Tag'"))
    );
    assert!(switches(willing.it("conditions = 'bound', item = 'Shed Shell'")));
}

#[test]
fn terrible_moves_may_make_it_switch_without_a_roll() {
    let useless = fight("Pound").you("types = 'Ghost'").bench("");
    assert_eq!(useless.odds(), "0-100 0-100");
    assert_eq!(useless.it("hp = 100").odds(), "87-100 0-13");
}
