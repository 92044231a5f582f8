//! What attacks get for their damage.

use super::{check_odds, check_scores};

const CRITS: &str = "enemy.damage.'Stone Edge' = {amount = 75, critical = 112}";

#[test]
fn the_worked_examples_hold() {
    let kills = "Overheat 130, Flamethrower 105, Knock Off 101, Thunderbolt 40";
    let no_kill = "Overheat 80, Flamethrower 55, Knock Off 52";
    let pivot = "U-turn 60, Earthquake 90";
    let luck = "Stone Edge, Earthquake 85, Aqua Jet 30";
    let cornered = &format!("{CRITS}; SLOWER; DOOMED");
    check_scores(&[
        (kills, "", "106 106 107 100"),
        (no_kill, "", "100 101 100"),
        (no_kill, "player.stats.hp = 120", "101 100 100"),
        (pivot, "player.hp = 50; BENCH", "107..109 107"),
        (luck, CRITS, "100..102 101 100"),
        (luck, cornered, "100..102 101 110"),
    ]);
    check_odds(&[
        (kills, "", "0 0 100 0"),
        (no_kill, "", "0 100 0"),
        (no_kill, "player.stats.hp = 120", "100 0 0"),
        (pivot, "player.hp = 50; BENCH", "75 25"),
        (luck, CRITS, "50 50 0"),
        (luck, cornered, "0 0 100"),
    ]);
}

#[test]
fn bonuses_for_a_ko_add_up() {
    check_scores(&[
        ("Pound 100, Scratch 99", "SLOWER", "105 100"),
        ("Pound 100, Scratch 99", "", "107 100"),
        ("Pound 100, Aqua Jet 100", "SLOWER", "105 107"),
        ("Pound 100, Dragon Tail 100", "", "106 108"),
        ("U-turn 100", "", "107"),
        ("U-turn 99", "BENCH", "101"),
        ("Aqua Jet 100", "SLOWER; DOOMED", "117"),
        ("Aqua Jet 9, Pound 50", "SLOWER; TWO_HITS", "100 101"),
        ("Aqua Jet 9, Pound 50", "DOOMED", "100 101"),
        ("Fake Out 100, Pound 100", "", "107 107"),
        ("Fake Out 9, Pound 50", "SLOWER; DOOMED", "110 101"),
    ]);
}

#[test]
fn palafin_always_pivots() {
    check_scores(&[
        ("Flip Turn 9, Pound 100", "enemy.species = 'Palafin'; BENCH", "110 107"),
        ("Flip Turn 100, Pound 100", "enemy.species = 'Palafin'; BENCH", "111 107"),
        ("Flip Turn 9, Pound 100", "enemy.species = 'Palafin'", "100 107"),
        ("Flip Turn 9, Pound 100", "enemy.species = 'Palafin-Hero'; BENCH", "100 107"),
    ]);
}

#[test]
fn only_a_high_ratio_counts_on_a_critical_hit() {
    check_scores(&[
        ("Stone Edge, Pound 100", CRITS, "100..102 107"),
        ("Stone Edge", &format!("{CRITS}; player.stats.hp = 113"), "101"),
        ("Stone Edge", &format!("{CRITS}; player.item = 'Focus Sash'"), "101"),
        ("Pound", "enemy.damage.Pound = {amount = 75, critical = 112}", "101"),
    ]);
}

#[test]
fn with_no_ko_the_strongest_without_a_drawback_wins() {
    check_scores(&[
        ("Pound 60, Scratch 60, Knock Off 59", "", "101 101 100"),
        ("Overheat 80, Take Down 70", "", "101 100"),
        ("Overheat 80, Take Down 70, Pound 55, Scratch 60", "", "100 100 100 101"),
        ("Overheat 60, Pound 60", "", "101 101"),
    ]);
}

/// Whether a KO by this move beats a plain one, loses to it, or ties.
#[track_caller]
fn check_rank(rows: &[(&str, &str, &str)]) {
    let rank = |name: &str, changes: &str| {
        let odds = super::odds(&super::predict(&format!("{name} 100, Pound 100"), changes));
        let names = [("100 0", "better"), ("0 100", "worse"), ("50 50", "same")];
        names.iter().find(|(it, _)| *it == odds).map_or(odds, |(_, name)| (*name).into())
    };
    super::check(rank, rows);
}

#[test]
fn perks_win_among_kos() {
    check_rank(&[
        ("Hyper Voice", "enemy.item = 'Throat Spray'", "better"),
        ("Hyper Voice", "", "same"),
        ("Fire Spin", "", "better"),
        ("Anchor Shot", "", "better"),
        ("Brick Break", "player.field = ['Light Screen']", "better"),
        ("Brick Break", "", "same"),
        ("Fell Stinger", "", "better"),
        ("Fell Stinger", "enemy.stages.attack = 6", "same"),
        ("Pursuit", "", "better"),
        ("Knock Off", "", "better"),
        ("Stone Axe", "", "better"),
        ("Icy Wind", "", "better"),
        ("Icy Wind", "trick_room = true", "same"),
        ("Bubble Beam", "", "same"),
        ("Power-Up Punch", "", "better"),
        ("Power-Up Punch", "enemy.stages.attack = 6", "same"),
        ("Flame Charge", "trick_room = true", "same"),
        ("Charge Beam", "", "same"),
        ("Charge Beam", "enemy.ability = 'Serene Grace'", "better"),
        ("Meteor Beam", "enemy.item = 'Power Herb'", "better"),
        ("Leaf Storm", "enemy.ability = 'Contrary'", "better"),
        ("Slash", "", "same"),
        ("Giga Drain", "", "same"),
    ]);
}

#[test]
fn drawbacks_lose_among_kos() {
    check_rank(&[
        ("Take Down", "", "worse"),
        ("Take Down", "enemy.item = 'White Herb'", "worse"),
        ("Take Down", "enemy.ability = 'Rock Head'", "same"),
        ("Take Down", "enemy.ability = 'Magic Guard'", "same"),
        ("Take Down", "enemy.ability = 'Fiery Charge'", "same"),
        ("High Jump Kick", "", "worse"),
        ("Steel Beam", "", "worse"),
        ("Explosion", "", "worse"),
        ("Final Gambit", "BENCH", "worse"),
        ("Superpower", "", "worse"),
        ("Superpower", "enemy.item = 'White Herb'", "same"),
        ("Superpower", "enemy.ability = 'Contrary'", "same"),
        ("Hammer Arm", "", "worse"),
        ("Hammer Arm", "enemy.ability = 'Contrary'", "worse"),
        ("Hammer Arm", "trick_room = true", "same"),
        ("Hyper Beam", "", "0..50 50..100"),
    ]);
}

#[test]
fn scale_shot_ranks_between_a_perk_and_a_drawback() {
    check_odds(&[
        ("Scale Shot 100, Overheat 100", "", "100 0"),
        ("Scale Shot 100, Knock Off 100", "", "0 100"),
        ("Scale Shot 100, Pound 100", "", "50 50"),
    ]);
}

#[test]
fn sucker_punch_is_doubted_half_the_time_once_used() {
    check_odds(&[
        ("Sucker Punch 60, Pound 30, Scratch 20", "", "100 0 0"),
        (
            "Sucker Punch 60, Pound 30, Scratch 20",
            "enemy.conditions = ['used sucker punch']",
            "50 50 0",
        ),
        ("Thunderclap 60, Pound 30", "enemy.last_move = 'Thunderclap'", "50 50"),
    ]);
}

#[test]
fn a_move_that_it_cannot_choose_is_never_chosen() {
    check_odds(&[
        ("Pound 100, Scratch 9", "enemy.pp = [0, 5]", "0 100"),
        (
            "Pound 100, Scratch 9",
            "enemy.item = 'Choice Band'; enemy.last_move = 'Scratch'",
            "0 100",
        ),
        ("Pound 100", "enemy.pp = [0]", "100"),
        (
            "Pound 100, Outrage 9",
            "enemy.conditions = ['locked']; enemy.last_move = 'Outrage'",
            "100",
        ),
    ]);
}
