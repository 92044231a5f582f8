//! Targets, spread moves and partners.

use mindreader::gen9::data::Dex;
use mindreader::prediction::{Caveat, Prediction, Target};
use serde_json::{Value, json};

use super::fights::assert_sums_to_one;
use super::{amend, check, moveset, percent, plain, run};

/// Two of the plain battle's Pokémon on each side. Moves are "the first's / the second's", and a
/// change may be to `ally` or to `other`, the two second Pokémon.
fn predict(moves: &str, changes: &str) -> Prediction {
    let (first, second) = moves.split_once(" / ").unwrap();
    let mut scenario = plain(first);
    scenario["other"] = scenario["player"].clone();
    scenario["ally"] = scenario["enemy"].clone();
    let keys = moveset(second).as_object().unwrap().clone();
    scenario["ally"].as_object_mut().unwrap().extend(keys);
    amend(&mut scenario, changes);
    for (side, key) in [("enemy", "ally"), ("player", "other")] {
        let second = scenario.as_object_mut().unwrap().remove(key).unwrap();
        let bench = scenario[side]["party"].as_array().cloned().unwrap_or_default();
        scenario[side]["party"] = std::iter::once(second).chain(bench).collect::<Value>();
        scenario[side]["active"] = json!([1, 2]);
    }
    run(&scenario)
}

/// What may happen, such as "Pound>1 50, Pound>2 50 / Surf 100".
fn plans(moves: &str, changes: &str) -> String {
    let prediction = predict(moves, changes);
    let of = |position| {
        let choices = prediction.choices().iter().filter(|choice| choice.figure.is_possible());
        let plans =
            choices.filter(|choice| choice.place.unwrap().position == position).map(|choice| {
                let target = match choice.place.unwrap().target {
                    Some(Target::Player(foe)) => format!(">{foe}"),
                    Some(Target::Ally) => ">ally".into(),
                    None => String::new(),
                };
                format!("{}{target} {}", choice.action.name, percent(choice.figure))
            });
        plans.collect::<Vec<_>>().join(", ")
    };
    format!("{} / {}", of(1), of(2))
}

fn first(moves: &str, changes: &str) -> String {
    plans(moves, changes).split(" / ").next().unwrap().into()
}

fn second(moves: &str, changes: &str) -> String {
    plans(moves, changes).split(" / ").nth(1).unwrap().into()
}

const EITHER: &str = "Pound>1 50, Pound>2 50";

#[test]
fn a_ko_in_sight_gives_each_its_own_foe() {
    let (straight, crossed) = ("Pound>1 100 / Pound>2 100", "Pound>2 100 / Pound>1 100");
    // For each of the pair, the damage on each foe.
    let rows = [
        ([[100, 100], [9, 9]], straight),
        ([[9, 9], [100, 100]], straight),
        ([[100, 100], [100, 100]], straight),
        ([[100, 9], [100, 9]], straight),
        ([[9, 100], [9, 100]], straight),
        ([[100, 100], [100, 9]], crossed),
        ([[9, 100], [100, 100]], crossed),
        ([[9, 100], [100, 9]], crossed),
        ([[9, 100], [9, 9]], crossed),
        ([[9, 9], [9, 9]], &format!("{EITHER} / {EITHER}")),
    ];
    for (damage, expected) in rows {
        let changes = ["enemy", "ally"].into_iter().zip(damage).map(|(who, [one, two])| {
            format!("{who}.damage.Pound = [{{amount = {one}, target = 1}}, {{amount = {two}, target = 2}}]")
        });
        check(plans, &[("Pound / Pound", &changes.collect::<Vec<_>>().join(";"), expected)]);
    }
}

#[test]
fn it_draws_a_move_for_each_target_and_then_a_target() {
    let uneven = "Pound>1 25, Ember>1 25, Ember>2 50";
    check(
        first,
        &[
            (
                "Pound, Ember 18 / Splash",
                "other.types = ['Ghost']; enemy.damage.Pound = {amount = 18, target = 1}",
                uneven,
            ),
            ("Pound 100 / Splash", "ally.hp = 0", EITHER),
            ("Pound 50 / Splash", "ally.hp = 0; other.hp = 50", "Pound>2 100"),
            ("Reflect, Pound 9 / Pound 100", "", "Reflect 100"),
        ],
    );
}

#[test]
fn spread_kos_come_first() {
    let single = "Pound>1 100";
    check(
        first,
        &[
            ("Hyper Voice 100, Pound 100 / Splash", "", "Hyper Voice 100"),
            ("Hyper Voice 100, Knock Off 100 / Splash", "", "Hyper Voice 100"),
            ("Surf 100, Pound 100 / Splash", "", "Surf 50, Pound>1 50"),
            ("Surf 100, Knock Off 100 / Splash", "ally.hp = 0", "Surf 100"),
            ("Aqua Jet 9, Pound 100 / Splash", "SLOWER; DOOMED", single),
        ],
    );
}

#[test]
fn wide_guard_is_feared_one_time_in_five() {
    let moves = "Hyper Voice 100, Pound 100 / Splash";
    let (knows, used) = ("ALSO 'Wide Guard']", "player.field = ['used Wide Guard']");
    check(
        first,
        &[
            (moves, &format!("{knows}; {used}"), "Hyper Voice 80, Pound>1 20"),
            (moves, knows, "Hyper Voice 100"),
            (moves, used, "Hyper Voice 100"),
        ],
    );
}

#[test]
fn the_other_foe_bears_on_damage() {
    let sashes = "player.item = 'Focus Sash'; other.item = 'Focus Sash'";
    let darts = "Dragon Darts 100, Reflect / Splash";
    check(
        first,
        &[
            (darts, sashes, "Reflect 100"),
            (darts, &format!("{sashes}; other.hp = 0"), "Dragon Darts>1 100"),
            (
                "Spark 50, Pound 9 / Splash",
                "other.ability = 'Lightning Rod'; enemy.damage.Spark = {amount = 50, target = 1}",
                EITHER,
            ),
        ],
    );
}

#[test]
fn protect_is_for_when_it_is_slower_and_in_ko_range() {
    let moves = "Protect, Pound 9 / Splash";
    check(
        first,
        &[
            (moves, "SLOWER; DOOMED", "Protect 100"),
            (moves, "SLOWER; DOOMED; LATER", "Protect 50, Pound>1 25, Pound>2 25"),
            (moves, "SLOWER", EITHER),
            (moves, "DOOMED", EITHER),
            (moves, "SLOWER; DOOMED; ALSO 'Encore']", EITHER),
        ],
    );
}

#[test]
fn it_aims_at_its_partner_only_to_help() {
    let settled = "LATER; ally.first_turn = false";
    let policy = "ally.item = 'Weakness Policy'; ally.stats.hp = 400";
    let justified = "ally.ability = 'Justified'";
    let bite = "Bite>1 50, Bite>2 50";
    check(
        first,
        &[
            ("Bite 9 / Splash", policy, "Bite>ally 100"),
            ("Bite 9 / Splash", &format!("{policy}; {settled}"), bite),
            ("Bite 9 / Splash", &format!("{policy}; ally.stats.speed = 101"), bite),
            ("Bite 9 / Splash", &format!("{policy}; ally.hp = 100"), bite),
            ("Pound 9 / Splash", policy, EITHER),
            ("Bite 9 / Splash", justified, "Bite>ally 100"),
            ("Bite 9 / Splash", &format!("{justified}; {settled}"), bite),
            ("Beat Up 9 / Rage Fist", "", "Beat Up>ally 100"),
            ("Skill Swap, Pound 9 / Splash", "ally.ability = 'Truant'", "Skill Swap>ally 100"),
            ("Decorate, Pound 9 / Splash", "", "Decorate>ally 100"),
            ("Decorate, Pound 9 / Splash", "LATER", "Decorate>ally 30, Pound>1 35, Pound>2 35"),
            ("Swagger, Pound 9 / Splash", "ally.item = 'Lum Berry'", "Swagger>ally 100"),
            ("Follow Me, Pound 9 / Splash", "DOOMED", "Follow Me 100"),
            ("Follow Me, Pound 9 / Splash", "", EITHER),
            ("Helping Hand, Pound 9 / Pound 67", "", "Helping Hand>ally 100"),
            ("Helping Hand, Pound 9 / Pound 66", "", EITHER),
            ("Helping Hand, Pound 9 / Pound 100", "", "Pound>1 100"),
            ("Tailwind, Pound 9 / Splash", "player.stats.speed = 200", "Tailwind 100"),
            ("Tailwind, Pound 9 / Splash", "player.stats.speed = 200; ally.hp = 0", EITHER),
        ],
    );
}

#[test]
fn the_second_minds_what_the_first_does() {
    let round = "Round>1 50, Round>2 50";
    check(
        second,
        &[
            ("Follow Me / Follow Me, Pound 9", "DOOMED", EITHER),
            ("Round 5, Pound 9 / Round 5, Pound 9", "", round),
            ("Round 5, Fake Out 9 / Round 5, Pound 9", "enemy.pp = [0, 5]", EITHER),
            (
                "Fire Pledge 5, Pound 9 / Grass Pledge 5, Pound 9",
                "",
                "Grass Pledge>1 50, Grass Pledge>2 50",
            ),
            ("Reflect / Reflect, Pound 9", "", EITHER),
            ("Sunny Day / Rain Dance, Pound 9", "ally.ability = 'Swift Swim'", EITHER),
            ("Misty Terrain / Grassy Terrain, Pound 9", "", EITHER),
            (
                "Pound 9, Reflect / Reflect, Pound 9",
                "",
                "Reflect 0..100, Pound>1 0..50, Pound>2 0..50",
            ),
            ("Block / Mean Look, Pound 9", "other.hp = 0", "Mean Look>1 0..100, Pound>1 0..100"),
            (
                "Sweet Kiss / Supersonic, Pound 9",
                "other.hp = 0",
                "Supersonic>1 0..100, Pound>1 0..100",
            ),
            (
                "Taunt / Taunt, Pound 9",
                "other.hp = 0; ALSO 'Growl']",
                "Taunt>1 0..100, Pound>1 0..100",
            ),
            ("Heal Bell / Aromatherapy, Pound 9", "enemy.status = 'burn'", EITHER),
            ("Splash / Haze, Pound 9", "player.stages.attack = 2", "Haze 100"),
            ("Splash / Haze, Pound 9", "player.stages.attack = 2; enemy.stages.attack = 1", EITHER),
            ("Spore / Toxic, Pound 9", "other.hp = 0", "Toxic>1 0..100, Pound>1 0..100"),
        ],
    );
    check(first, &[("Reflect, Pound 9 / Reflect", "ally.last_move = 'Reflect'", EITHER)]);
}

#[test]
fn every_move_gives_odds_that_sum_to_one() {
    for name in Dex::standard_moves().iter().map(|data| &data.name).filter(|&name| name != "Tackle")
    {
        let (moves, yours) = (format!("{name}, Tackle"), format!("ALSO \"{name}\"]; LATER; LONG"));
        let changes = format!("{yours}; enemy.hp = 40; enemy.stages.speed = -6");
        // "Conversion 2" would read as a move with its damage.
        let moves = moves.replace(" 2,", "2,");
        assert_sums_to_one(&super::predict(&moves, &changes));
        assert_sums_to_one(&predict(&format!("{moves} / {moves}"), &changes));
    }
}

#[test]
fn it_never_switches() {
    let sturdy = "enemy.party = [{species = 'Mew', level = 99, moves = ['Surf']}]";
    check(first, &[("Growl / Growl", sturdy, "Growl 100")]);
}

#[test]
fn a_replacement_is_open_where_the_two_foes_call_for_different_ones() {
    let member = |foe| {
        format!(
            "{{species = 'Mew', level = 5, moves = ['Pound'], item = 'Quick Claw', damage.Pound = {{amount = 100, target = {foe}}}}}"
        )
    };
    let figures = |foes: [u8; 2], changes: &str| {
        let bench = format!("enemy.party = [{}]; {changes}", foes.map(member).join(", "));
        let prediction = predict("Pound / Pound", &bench);
        let is_open = prediction.caveats.iter().any(|caveat| matches!(caveat, Caveat::Open(_)));
        let figures = prediction
            .replacement
            .iter()
            .map(|next| format!("{} {}", next.slot, percent(next.figure)));
        (figures.collect::<Vec<_>>().join(", "), is_open)
    };
    assert_eq!(figures([1, 1], ""), ("3 100, 3 100".into(), false));
    assert_eq!(figures([1, 1], "enemy.hp = 0; ally.hp = 0"), ("3 100, 4 100".into(), false));
    assert_eq!(figures([1, 2], ""), ("3 0..100, 4 0..100, 3 0..100, 4 0..100".into(), true));
}
