//! The status moves that have a rule of their own, and Setup AI.

use super::{Fight, fight};

const PHYSICAL: &str = "moves = 'Pound'";
const SPECIAL: &str = "moves = 'Ember'";

/// The first move's gain at each HP, out of 200.
fn by_hp<const N: usize>(fight: &Fight, all: [u8; N]) -> [String; N] {
    all.map(|hp| fight.it(&format!("hp = {hp}")).gain())
}

#[test]
fn imprison() {
    let imprison = fight("Imprison, Pound");
    assert_eq!([imprison.you(PHYSICAL).gain(), imprison.you(SPECIAL).gain()], ["+5", "-15"]);
}

#[test]
fn trick_and_switcheroo() {
    for name in ["Trick", "Switcheroo"] {
        let holding = |item: &str| fight(name).it(&format!("item = '{item}'")).gain();
        let harmful =
            ["Toxic Orb", "Flame Orb", "Black Sludge", "Iron Ball", "Lagging Tail", "Sticky Barb"];
        assert_eq!(harmful.map(holding), ["+7"; 6]);
        assert_eq!(holding("Leftovers"), "+3");
    }
}

#[test]
fn recovery() {
    let all = "Recover,Slack Off,Heal Order,Soft-Boiled,Roost,Strength Sap,Morning Sun,Synthesis,Moonlight";
    for (index, name) in all.split(',').enumerate() {
        assert_eq!(by_hp(&fight(name), [200, 170, 169]), ["-20 to -14", "-10 to -4", "+0 to +6"]);
        let in_the_sun = fight(name).it("hp = 50").top("weather = 'sun'").gain();
        assert_eq!(in_the_sun, if index < 6 { "+0 to +6" } else { "+0 to +13" });
    }
}

#[test]
fn will_o_wisp() {
    let [with, without] = [PHYSICAL, SPECIAL].map(|moves| fight("Will-O-Wisp").you(moves));
    assert_eq!((with.gain(), with.rolls()), ("+2 to +5".into(), vec![(3, 37)]));
    assert_eq!((without.gain(), without.rolls()), ("-3 to +2".into(), vec![(-5, 37)]));
}

#[test]
fn its_own_destiny_bond() {
    let bond = fight("Destiny Bond");
    assert_eq!(by_hp(&bond, [51, 50]), ["+0", "+20"]);
    let again = bond.it("last_move = 'Destiny Bond'");
    assert_eq!(by_hp(&again, [101, 100, 50]), ["+0", "-55 to +0", "-55 to +0"]);
    assert_eq!(again.it("hp = 100").rolls(), [(-55, 50)]);
}

#[test]
fn sleep_moves() {
    for name in
        "Spore,Sleep Powder,Lovely Kiss,Hypnosis,Sing,Grass Whistle,Dark Void,Yawn".split(',')
    {
        assert_eq!(by_hp(&fight(name), [161, 159, 101, 99]), ["+35", "+20", "+20", "+0"]);
        assert_eq!(fight(name).you("ability = 'Insomnia'").gain(), "never");
    }
    assert_eq!(by_hp(&fight("Spore").slower(), [161, 159, 99]), ["+45", "+30", "+15"]);
    assert_eq!(by_hp(&fight("Spore"), [160, 100]), ["+20 to +35", "+0 to +20"]);
}

#[test]
fn screens() {
    for (name, weakened, other) in
        [("Reflect", PHYSICAL, SPECIAL), ("Light Screen", SPECIAL, PHYSICAL)]
    {
        let [plain, clay] = [fight(name), fight(name).it("item = 'Light Clay'")];
        let gains = [plain.you(weakened), clay.you(weakened), clay.you(other)].map(|it| it.gain());
        assert_eq!(gains, ["+15", "+23", "+0"]);
    }
}

#[test]
fn hazards() {
    for name in ["Stealth Rock", "Spikes", "Toxic Spikes", "Sticky Web"] {
        let (first, later) = (fight(name), fight(name).it("first_turn = false"));
        assert_eq!((first.gain(), first.rolls()), ("+12 to +15".into(), vec![(3, 75)]));
        assert_eq!((later.gain(), later.rolls()), ("+3 to +4".into(), vec![(1, 75)]));
        for keys in ["ability = 'Sturdy'", "item = 'Focus Sash'"] {
            assert_eq!(by_hp(&first.it(keys), [200, 199]), ["+32 to +35", "+12 to +15"]);
            assert_eq!(later.it(keys).gain(), "+3 to +4");
        }
    }
}

#[test]
fn more_spikes_against_rapid_spin() {
    let fears = |name: &str, last: &str, yours: &str| {
        let fight =
            fight(name).it(&format!("last_move = '{last}'")).you(&format!("moves = '{yours}'"));
        fight.rolls().contains(&(-35, 50))
    };
    assert!(
        fears("Spikes", "Toxic Spikes", "Rapid Spin")
            && fears("Toxic Spikes", "Spikes", "Rapid Spin")
    );
    assert!(!fears("Spikes", "Spikes", "Pound") && !fears("Spikes", "Pound", "Rapid Spin"));
    assert!(!fears("Stealth Rock", "Spikes", "Rapid Spin"));
}

#[test]
fn tailwind_and_trick_room() {
    for name in ["Tailwind", "Trick Room"] {
        assert_eq!([fight(name).slower().gain(), fight(name).gain()], ["+20", "+0"]);
    }
}

#[test]
fn protect_and_kings_shield() {
    for name in ["Protect", "Kings Shield"] {
        let later = fight(name).it("first_turn = false");
        assert_eq!([fight(name).gain(), later.gain()], ["-3", "+0"]);
        assert_eq!(fight(name).top("turn = 5").it("first_turn = true").gain(), "-3 to +0");
        for status in ["status = 'poison'", "status = 'toxic'", "status = 'burn'"] {
            assert_eq!([later.it(status).gain(), later.you(status).gain()], ["-5", "+2"]);
        }
        assert_eq!(fight("Protect").it(&format!("last_move = '{name}'")).rolls(), [(-20, 50)]);
    }
}

#[test]
fn leech_seed_and_its_kin() {
    for name in
        "Leech Seed,Attract,Confuse Ray,Thunder Wave,Fake Tears,Tickle,Focus Energy".split(',')
    {
        let fight = fight(name).it("species = 'Tauros'").you("species = 'Miltank'");
        assert_eq!(by_hp(&fight, [101, 100]), ["+8", "+5"], "{name}");
        assert_eq!(fight.slower().gain(), "+3");
        assert_eq!(fight.it("last_move = 'Tickle'").gain(), "+0");
    }
}

#[test]
fn substitute() {
    let doll = fight("Substitute");
    assert_eq!(by_hp(&doll, [101, 100]), ["+0", "-80"]);
    assert_eq!(doll.it("last_move = 'Substitute'").rolls(), [(-25, 50)]);
    assert_eq!(doll.you("status = 'sleep'").gain(), "+3");
    let seeded = doll.you("conditions = 'seeded'");
    assert_eq!([seeded.gain(), seeded.slower().gain()], ["+3", "+0"]);
}

#[test]
fn encore() {
    let after = |name: &str| fight("Encore").you(&format!("last_move = '{name}'"));
    assert_eq!(
        [after("Growl").gain(), after("Pound").gain(), fight("Encore").gain()],
        ["+7", "+0", "never"]
    );
    let slower = after("Growl").slower();
    assert_eq!((slower.gain(), slower.rolls()), ("+5 to +6".into(), vec![(1, 50)]));
}

#[test]
fn setting_up() {
    for name in ["Swords Dance", "Shell Smash", "Curse", "Belly Drum"] {
        assert_eq!([fight(name).gain(), fight(name).slower().gain()], ["+10", "+0"], "{name}");
    }
    let later = fight("Swords Dance").it("first_turn = false");
    assert_eq!(by_hp(&later, [101, 100, 81, 80, 21, 20]), ["+0", "-2", "-2", "-5", "-5", "never"]);
    assert_eq!(
        [100, 101].map(|hp| later.it(&format!("damage_taken = {hp}")).gain()),
        ["+0", "-30"]
    );
    assert_eq!(later.you("ability = 'Unaware'").gain(), "never");
}

#[test]
fn setting_up_against_haze_or_after_the_lead_is_open() {
    let dance = fight("Swords Dance, Pound");
    assert_eq!(dance.odds(), "50 50");
    assert_eq!(dance.you("moves = 'Haze'").odds(), "0-50 50-100");
    assert_eq!(dance.bench("hp = 0").odds(), "0-50 50-100");
}

#[test]
fn a_status_move_that_would_fail_is_ruled_out() {
    for (name, its, yours) in [
        ("Reflect", "field = 'reflect'", ""),
        ("Tailwind", "field = 'tailwind'", ""),
        ("Stealth Rock", "", "field = 'stealth rock'"),
        ("Toxic Spikes", "", "field = ['toxic spikes', 'toxic spikes']"),
        ("Substitute", "conditions = 'substitute'", ""),
        ("Swords Dance", "stages.attack = 6", ""),
        ("Baton Pass", "", ""),
        ("Helping Hand", "", ""),
        ("Rest", "", ""),
        ("Trick", "", ""),
        ("Spore", "", "status = 'burn'"),
        ("Spore", "", "field = 'safeguard'"),
        ("Spore", "", "conditions = 'substitute'"),
        ("Will-O-Wisp", "", "types = 'Fire'"),
        ("Thunder Wave", "", "types = 'Electric'"),
        ("Toxic", "", "types = 'Steel'"),
        ("Leech Seed", "", "types = 'Grass'"),
        ("Confuse Ray", "", "ability = 'Own Tempo'"),
        ("Attract", "", ""),
        ("Tickle", "", "ability = 'Clear Body'"),
    ] {
        assert_eq!(fight(name).it(its).you(yours).gain(), "never", "{name} {its} {yours}");
    }
    assert_eq!(fight("Spore").top("terrain = 'electric'").gain(), "never");
    assert_eq!(fight("Rain Dance").top("weather = 'rain'").gain(), "never");
    assert_eq!(fight("Toxic Spikes").you("field = 'toxic spikes'").gain(), "+12 to +15");
}
