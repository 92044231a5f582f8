//! What moves get for their effects. A move that scores 102 or more beats the best attack.

use super::{FAILS, check_first, check_odds};

const COIN: &str = "100..103";
/// It is faster, and needs two hits.
const WINNING: &str = "player.hp = 40";

#[test]
fn sleep() {
    check_first(&[
        ("Hypnosis", "", "103"),
        ("Yawn", "LATER", COIN),
        ("Hypnosis, Hex 1", "LATER", "103"),
        ("Hypnosis, Dream Eater", "LATER", "103"),
        ("Hypnosis", "player.item = 'Chesto Berry'", "100"),
        ("Hypnosis", "ALSO 'Sleep Talk']", "100"),
        ("Sleep Talk", "enemy.status = 'sleep'", "103"),
        ("Snore 1", "enemy.status = 'sleep'", "103"),
        ("Sleep Talk", "enemy.status = 'sleep'; enemy.conditions = ['waking']", FAILS),
    ]);
    check_odds(&[("Spore, Pound 9", "LATER", "50 50"), ("Spore, Pound 100", "", "0 100")]);
}

#[test]
fn poison_burn_and_paralysis() {
    check_first(&[
        ("Toxic", "LATER; THREE_HITS", "103"),
        ("Toxic", "LATER; TWO_HITS", COIN),
        ("Toxic", "TWO_HITS", "103"),
        ("Toxic, Venoshock 1", "LATER; TWO_HITS", "103"),
        ("Toxic", WINNING, "100"),
        ("Toxic", "player.item = 'Lum Berry'", "100"),
        ("Will-O-Wisp", "LATER", "103"),
        ("Will-O-Wisp", "LATER; SLOWER", COIN),
        ("Will-O-Wisp", "LATER; ALSO 'Surf']", COIN),
        ("Will-O-Wisp, Hex 1", "LATER; SLOWER", "103"),
        ("Will-O-Wisp", "overrides.moves.Tackle.category = 'Special'", "100"),
        ("Will-O-Wisp", "player.item = 'Rawst Berry'", "100"),
        ("Thunder Wave", "THREE_HITS", "103"),
        ("Thunder Wave", "TWO_HITS", "100"),
        ("Thunder Wave", "TWO_HITS; SLOWER", "103"),
        ("Thunder Wave", "player.item = 'Cheri Berry'", "100"),
    ]);
}

#[test]
fn confusion_love_seeds_and_traps() {
    let couple = "COUPLE; player.gender = 'M'";
    check_first(&[
        ("Confuse Ray", "", "103"),
        ("Confuse Ray", "LATER", COIN),
        ("Confuse Ray", "LATER; player.status = 'paralysis'", "103"),
        ("Confuse Ray", WINNING, "100"),
        ("Confuse Ray", "player.item = 'Persim Berry'", "100"),
        ("Confuse Ray", "player.ability = 'Own Tempo'; enemy.ability = 'Mold Breaker'", "100"),
        ("Swagger", "player.ability = 'Contrary'", "104"),
        ("Attract", couple, "102"),
        ("Attract", &format!("{couple}; {WINNING}"), "100"),
        ("Leech Seed", "", "103"),
        ("Leech Seed", WINNING, "100"),
        ("Leech Seed", "ALSO 'Rapid Spin']", COIN),
        ("Mean Look", "", "102..103"),
        ("Mean Look", "THREE_HITS", "100"),
        ("Mean Look", "SLOWER; player.hp = 6; player.status = 'poison'", "100"),
        ("Curse", "enemy.types = ['Ghost']", "102"),
    ]);
    check_odds(&[
        ("Attract, Pound 9", &format!("{couple}; LATER"), "50..100 0..50"),
        ("Attract, Pound 9", "COUPLE", "0..100 0..100"),
        ("Mean Look, Pound 9", "player.conditions = ['trapped']", "0..100 0..100"),
    ]);
}

#[test]
fn setting_up() {
    let again = &format!("{WINNING}; enemy.stages.attack = 2");
    check_first(&[
        ("Swords Dance", "TWO_HITS", "103"),
        ("Swords Dance", "DOOMED", "100"),
        ("Swords Dance", "SLOWER; TWO_HITS", "100"),
        ("Swords Dance", "SLOWER; THREE_HITS", "103"),
        ("Swords Dance", WINNING, "103"),
        ("Swords Dance", again, "100"),
        ("Swords Dance", &format!("{again}; enemy.never_set_up = true"), "103"),
        ("Swords Dance", &format!("{WINNING}; enemy.last_move = 'Swords Dance'"), "100"),
        ("Swords Dance", "enemy.stages.attack = 2", "103"),
        ("Swords Dance", "player.ability = 'Unaware'", "100"),
        ("Swords Dance", "enemy.ability = 'Contrary'", "100"),
        ("Swords Dance", "enemy.hp = 12; enemy.status = 'poison'", "100"),
        ("Swords Dance", "enemy.hp = 12; enemy.status = 'burn'", "103"),
        ("Leaf Storm 9", "enemy.ability = 'Contrary'", "103"),
        ("Geomancy, Ember 1", "enemy.item = 'Power Herb'; ALSO 'Ember']", "103"),
        ("Geomancy, Ember 1", "enemy.item = 'Power Herb'; ALSO 'Ember']; DOOMED", "100"),
        ("Belly Drum", "SLOWER; TWO_HITS", "103"),
        ("Belly Drum", "DOOMED", FAILS),
        ("Belly Drum", "overrides.moves.Pound.category = 'Special'", "100"),
        ("Curse", "overrides.moves.Pound.category = 'Special'", FAILS),
        ("Belly Drum", "enemy.stages.attack = 4", "100"),
        ("Curse", "", "102"),
        ("Curse", "DOOMED", "100"),
        ("Focus Energy", "enemy.item = 'Scope Lens'", "103"),
        ("Focus Energy, Slash 1", "", "103"),
        ("Focus Energy, Slash 1", "TWO_HITS", "100"),
        ("Focus Energy", "", "100"),
    ]);
    let open = "0..100 0..100";
    check_odds(&[
        ("Iron Defense, Pound 9", "", "100 0"),
        ("Iron Defense, Pound 9", "DOOMED", open),
        ("Cosmic Power, Pound 9", "", open),
        ("Quiver Dance, Surf 60", "enemy.conditions = ['set up']", open),
    ]);
}

#[test]
fn speed_control() {
    check_first(&[
        ("Scary Face", "SLOWER", "103"),
        ("Tar Shot", "SLOWER", "100"),
        ("Scary Face", "BENCH", "100"),
        ("Scary Face", "player.stats.speed = 202", "100"),
        ("Agility", "player.stats.speed = 200", "103"),
        ("Agility", "player.stats.speed = 201", "100"),
        ("Agility", "", "100"),
        ("Flame Charge 9", "SLOWER; TWO_HITS", "102"),
        ("Flame Charge 9", "SLOWER", "100"),
        ("Flame Charge 9", "SLOWER; player.hp = 30", "102"),
        ("Flame Charge 9", "SLOWER; TWO_HITS; player.types = ['Water']", "100"),
        (
            "Hammer Arm 9",
            "SLOWER; TWO_HITS; enemy.ability = 'Contrary'; player.types = ['Water']",
            "102",
        ),
        ("Icy Wind 9", "SLOWER; TWO_HITS", "102"),
        ("Icy Wind 9", "TWO_HITS", "100"),
        ("Icy Wind 9", "SLOWER; TWO_HITS; player.ability = 'Clear Body'", "100"),
        ("Icy Wind 9", "SLOWER; TWO_HITS; player.item = 'Covert Cloak'", "100"),
        ("Tailwind", "SLOWER", "103"),
        ("Tailwind", "", "100"),
        ("Tailwind", "enemy.favours_field_moves = true", "115"),
        ("Trick Room", "SLOWER", "103..110"),
        ("Trick Room", "SLOWER; enemy.favours_field_moves = false", "103"),
        ("Trick Room", "enemy.favours_field_moves = false", FAILS),
        ("Trick Room", "enemy.favours_field_moves = true", "115"),
    ]);
}

#[test]
fn attacks_with_a_certain_effect() {
    check_first(&[
        ("Nuzzle 9", "", "102"),
        ("Nuzzle 9", "player.ability = 'Shield Dust'", "100"),
        ("Spark 9", "", "100"),
        ("Buzzy Buzz 9", "", "100"),
        ("Mortal Spin 9", "", "102"),
        ("Throat Chop 9", "ALSO 'Boomburst']", "102"),
        ("Throat Chop 9", "ALSO 'Boomburst']; SLOWER", "100"),
        ("Throat Chop 9", "", "100"),
        ("Fire Spin 9", "", "102"),
        ("Fire Spin 9", "THREE_HITS", "100"),
        ("Fire Spin 9", "ALSO 'Rapid Spin']", "100"),
        ("Stone Axe 9", "LONG", "102"),
        ("Ceaseless Edge 9", "LONG", "102"),
        ("Salt Cure 9, Recover", "", "102..103"),
        ("Salt Cure 9", "", COIN),
        ("Salt Cure 9", "TWO_HITS", "100"),
        ("Salt Cure 9", "player.conditions = ['salt cured']", "100"),
        ("Fake Out 9", "", "103"),
        ("Fake Out 9", "player.ability = 'Inner Focus'", "100"),
        ("Fake Out 9", "enemy.item = 'Choice Band'", "100"),
        ("Brick Break 9", "player.field = ['Reflect']", "102"),
        ("Brick Break 9", "player.field = ['Light Screen']", "100"),
        ("Scald 9", "enemy.status = 'freeze'", "103"),
        ("Giga Drain 20", "enemy.hp = 99", COIN),
        ("Giga Drain 20", "", "100"),
        ("Giga Drain 9", "enemy.hp = 99", "100"),
        ("Giga Drain 9", "enemy.hp = 8", "103"),
        ("Giga Drain 9", "enemy.hp = 7", "100"),
        ("Giga Drain 9", "enemy.hp = 8; player.ability = 'Liquid Ooze'", "100"),
        ("Future Sight", "", "100"),
        ("Future Sight", "DOOMED", "103"),
        ("Future Sight", "TWO_HITS", "100"),
        ("Future Sight", "TWO_HITS; SLOWER", "103"),
        ("Future Sight", "DOOMED; player.types = ['Dark']", COIN),
    ]);
}

#[test]
fn recovery() {
    let [heals, never] = ["90 10", "0 100"];
    let rows = [
        ("enemy.hp = 30", heals),
        ("enemy.hp = 40", "0..90 10..100"),
        ("enemy.hp = 41", never),
        ("enemy.hp = 50; SLOWER", heals),
        ("enemy.hp = 51; SLOWER", never),
        ("enemy.hp = 40; player.damage.Tackle = 33", heals),
        ("enemy.hp = 41; player.damage.Tackle = 33; player.status = 'burn'", never),
        ("enemy.hp = 70; player.damage.Tackle = 33; SLOWER", heals),
        ("enemy.hp = 50; THREE_HITS", heals),
        ("enemy.hp = 51; THREE_HITS", never),
        ("enemy.hp = 80; THREE_HITS; SLOWER", heals),
        ("enemy.hp = 50; TWO_HITS", never),
        ("enemy.hp = 80; TWO_HITS; player.status = 'burn'", heals),
        ("enemy.hp = 81; TWO_HITS; player.status = 'burn'", never),
        ("enemy.hp = 80; TWO_HITS; player.field = ['Magma Storm']", heals),
        ("enemy.hp = 80; TWO_HITS; weather = 'sandstorm'", heals),
        ("enemy.hp = 10; TWO_HITS; player.status = 'burn'", never),
        ("enemy.hp = 80; DOOMED; player.status = 'burn'", never),
        ("enemy.hp = 30; enemy.conditions = ['heal block']", never),
    ];
    check_first(&[("Recover", "", FAILS)]);
    check_odds(&rows.map(|(changes, odds)| ("Recover, Pound 9", changes, odds)));
    check_odds(&[
        ("Rest, Pound 9", "enemy.hp = 30", heals),
        ("Rest, Pound 9", "enemy.hp = 80; TWO_HITS; player.status = 'burn'", never),
        ("Shore Up, Pound 9", "enemy.hp = 30; weather = 'sandstorm'", "99 1"),
    ]);
}

#[test]
fn shields_and_revenge() {
    check_first(&[
        ("Protect", "", COIN),
        ("Detect", "enemy.last_move = 'Protect'", "80..93"),
        ("Endure, Reversal 1", "DOOMED", "103"),
        ("Endure", "DOOMED; enemy.item = 'Salac Berry'", "103"),
        ("Endure", "DOOMED", "100"),
        ("Endure, Reversal 1", "", "100"),
        ("Substitute", "", COIN),
        ("Substitute", "enemy.hp = 25", "100"),
        ("Substitute", "SLOWER; player.damage.Tackle = 75", "100"),
        ("Shed Tail", "BENCH", "103"),
        ("Shed Tail", "", "100"),
        ("Shed Tail", "BENCH; enemy.hp = 50", "100"),
        ("Shed Tail", "BENCH; SLOWER; TWO_HITS", "100"),
        ("Destiny Bond", "DOOMED", COIN),
        ("Destiny Bond", "DOOMED; SLOWER", "100"),
        ("Destiny Bond", "", "100"),
        ("Counter", "DOOMED", "100"),
        ("Mirror Coat", "", "100"),
        ("Magnet Rise", "ALSO 'Mud-Slap', 'Spark']", COIN),
        ("Magnet Rise", "ALSO 'Mud-Slap', 'Spark']; SLOWER", "100"),
        ("Magnet Rise", "ALSO 'Mud-Slap']", "100"),
    ]);
    check_odds(&[
        ("Counter, Pound 9", "", "50 50"),
        ("Counter, Pound 9", "ALSO 'Ember']", "0..50 50..100"),
    ]);
}

#[test]
fn hazards_screens_and_weather() {
    check_odds(&[
        ("Stealth Rock, Pound 9", "LONG", "100 0"),
        ("Stealth Rock, Pound 9", "LONG; enemy.fainted = [4]", "0 100"),
        ("Stealth Rock, Pound 9", "LONG; player.fainted = [4]", "0 100"),
        ("Spikes, Pound 9", "LONG; player.field = ['Spikes']", "0 100"),
        ("Stone Axe 5, Pound 9", "LONG; player.ability = 'Magic Bounce'", "0 100"),
        ("Sticky Web, Pound 9", "LONG; ALSO 'Defog']", "30 70"),
        ("Toxic Spikes, Pound 50", "LONG; ALSO 'Rapid Spin']", "0 100"),
        ("Reflect, Pound 9", "", "100 0"),
        ("Light Screen, Pound 9", "", "0 100"),
        ("Reflect, Pound 9", "ALSO 'Brick Break']", "30 70"),
        ("Reflect, Pound 50", "ALSO 'Brick Break']", "0 100"),
        ("Aurora Veil, Pound 9", "weather = 'snow'", "100 0"),
        ("Aurora Veil, Pound 9", "weather = 'snow'; enemy.field = ['Reflect']", "0 100"),
    ]);
    check_first(&[
        ("Sunny Day", "", "103"),
        ("Sunny Day", "weather = 'sun'", "100"),
        ("Sandstorm", "", "100"),
        ("Rain Dance", "enemy.item = 'Utility Umbrella'", "100"),
        ("Sandstorm", "enemy.types = ['Rock']", "102"),
        ("Snowscape, Blizzard 1", "", "103"),
        ("Psychic Terrain", "", "103"),
        ("Misty Terrain", "enemy.conditions = ['drowsy']", "106"),
    ]);
}

#[test]
fn other_status_moves() {
    check_first(&[
        ("Metal Sound", "", "103"),
        ("Metal Sound", "THREE_HITS", "101"),
        ("Metal Sound", "TWO_HITS", "100"),
        ("Tickle", "", "101"),
        ("Growl", "", "100"),
        ("Pain Split", "enemy.hp = 1", "100"),
        ("Taunt", "", "100"),
        ("Taunt", "ALSO 'Growl']", "102"),
        ("Taunt", "ALSO 'Growl']; player.last_move = 'Growl'", "103"),
        ("Encore", "player.last_move = 'Tackle'", "100"),
        ("Encore", "player.last_move = 'Growl'", COIN),
        ("Encore", "player.last_move = 'Growl'; player.item = 'Mental Herb'", "100"),
        ("Haze", "player.stages.attack = 2", "102"),
        ("Haze", "player.stages = {attack = 2, speed = 1}", "100"),
        ("Heal Bell", "enemy.status = 'burn'", "102"),
        ("Baton Pass", "BENCH; enemy.stages.speed = 1", "103"),
        ("Baton Pass", "BENCH; player.field = ['Reflect']", "103"),
        ("Baton Pass", "BENCH", "100"),
    ]);
}
