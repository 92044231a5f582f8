//! How plans are read.

use fastrand::Rng;
use mindreader::gen2::advice::{self, Plan, Questions};

use super::routes;

/// Each plan as it may be written, and then as it is understood.
#[rustfmt::skip]
const WHITNEY: &[(&str, &str)] = &[
    ("WATERGUN", "Water Gun every turn"),
    ("Guard Spec., X Speed, X Attack twice, then Strength; heal to 54 first",
     "start at 54 HP; Guard Spec. once; X Speed once; X Attack twice; Strength every turn"),
    ("guard spec -> x atk x2 -> strength", "Guard Spec. once; X Attack twice; Strength every turn"),
    ("Guard Spec. 2 X Attacks, Strength.", "Guard Spec. once; X Attack twice; Strength every turn"),
    ("Use two X Attacks and an X Speed, then sweep with Strength", "X Attack twice; X Speed once; Strength every turn"),
    ("1. X Attack (twice)\n2. Leer for 3 turns\n3. spam Rage", "X Attack twice; Leer 3 times; Rage every turn"),
    ("Strength, but X Attack first", "X Attack once; Strength every turn"),
    ("Rage x2", "Rage twice; Rage every turn"),
    ("heal to 20 first, Rage", "start at 40 HP; Rage every turn"),
    ("start at 50%, Rage", "start at 28 HP; Rage every turn"),
    ("Strength; Super Potion below 20 HP", "Super Potion when you are below 20 HP; Strength every turn"),
    ("if hp<=20 then Super Potion else Strength", "Super Potion when you are at most 20 HP; Strength every turn"),
    ("Rage; heal at half or less with Super Potion up to 2 times",
     "Super Potion twice when you are at most 50%; Rage every turn"),
    ("attack; heal if in crit range and not confused",
     "heal when you are in crit range and you are not confused; strongest attack every turn"),
    ("X Speed if slower; Rage", "X Speed once when you are slower; Rage every turn"),
    ("Leer until -2, X Attack to +2, Strength",
     "Leer until it is at -2 Defense; X Attack until you are at +2 Attack; Strength every turn"),
    ("Rage until Miltank comes out, then Strength", "Rage until Miltank is out; Strength every turn"),
    ("Rage until it faints, then Strength", "Rage until it has fainted; Strength every turn"),
    ("Water Gun if Miltank is under 10; Strength", "Water Gun when Miltank is below 10 HP; Strength every turn"),
    ("Clefairy: X Attack x2, Rage; vs. Miltank use Strength",
     "X Attack twice against Clefairy; Rage every turn against Clefairy; Strength every turn against Miltank"),
    ("Miltank:\n  Leer\nStrength", "Leer once against Miltank; Strength every turn"),
    ("Strength; 1: Rage", "Rage every turn against Clefairy; Strength every turn"),
    ("Rage on Clefairy, then Strength for the rest", "Rage every turn against Clefairy; Strength every turn"),
    ("Rage; heal to 54 before Miltank", "heal until you are at least 54 HP against Miltank; Rage every turn"),
    ("each: Leer, Strength", "Leer once against Clefairy and Miltank; Strength every turn against Clefairy and Miltank"),
    ("(Leer, Rage) x2, Strength", "Leer once; Rage once; Leer once; Rage once; Strength every turn"),
    ("X Speed, alternate Leer and Rage", "X Speed once; Leer once; Rage once; repeat the last 2"),
    ("learn Bite over Leer; Bite when it is in range; Rage",
     "learn Bite over Leer; Bite when it is in range; Rage every turn"),
];

#[rustfmt::skip]
const MORTY: &[(&str, &str)] = &[
    ("second Haunter: switch to Pidgey, Tackle; Bite",
     "switch to Pidgey once against Haunter #4; Tackle every turn against Haunter #4; Bite every turn"),
    ("Bite; cure when asleep or frozen; Super Potion on Pidgey",
     "cure when you are asleep or you are frozen; Bite once; Super Potion on my Pidgey once; Bite every turn"),
];

#[test]
fn natural_wordings_are_understood_and_read_back_the_same() {
    for (name, cases) in [("whitney", WHITNEY), ("morty", MORTY)] {
        let (_, tables, fight) = routes::read(&routes::text(name));
        for (typed, meant) in cases {
            let plan = Plan::read(tables, &fight, typed)
                .unwrap_or_else(|error| panic!("{typed}: {error}"));
            assert_eq!(plan.write(tables, &fight).join("; "), *meant, "{typed}");
            assert_eq!(Plan::read(tables, &fight, meant), Ok(plan), "{meant}");
        }
    }
}

#[test]
fn a_mistake_is_pointed_at() {
    let (_, tables, fight) = routes::read(&routes::text("whitney"));
    let plans = [
        "",
        "X Atack, Strength",
        "Strength twise",
        "Miltnak: Strength",
        "Rage; Pikachu: Strength",
        "Leer, Surf",
        "Rage; Potion below 20",
        "X Attack x2, X Attack x2",
        "Rage x0",
        "Rage if purple",
        "Super Potion below",
        "heal to 540 first, Rage",
        "Rage until +9",
        "Rage until +2",
        "(Leer, Rage",
        "Leer twice forever",
        "Bicycle",
        "run",
        "cure",
        "switch to Miltank",
        "repeat",
        "(Leer, Rage) x99",
        "learn Surf over Leer",
        "learn Bite",
        "learn Bite over Strength",
        "Rage \u{1b}[2J",
    ];
    let refusal =
        |plan| format!("{plan:?}\n    {}\n", Plan::read(tables, &fight, plan).unwrap_err());
    insta::assert_snapshot!(plans.map(refusal).concat());
}

#[test]
fn any_jumble_of_its_words_is_refused_or_played() {
    let (_, tables, fight) = routes::read(&routes::text("morty"));
    let words: Vec<_> = "Bite|Bite|Tackle|X Special|heal|cure|attack|switch to Pidgey|Haunter|Gengar:|each:|\
        ,|,|,|;|;|(|)|repeat|repeat the last|alternate|and|then|first|twice|x|2|300|-1|+|until|if|unless|\
        below|20 HP|asleep|it faints|on|to|forever|#|\n|é|%|.".split('|').collect();
    let (rng, mut played) = (&mut Rng::with_seed(1), 0);
    for _ in 0..3000 {
        let text: Vec<_> = (0..rng.u8(1..8)).map(|_| *rng.choice(&words).unwrap()).collect();
        let text = format!("Bite {}", text.join(" "));
        if let Ok(plan) = Plan::read(tables, &fight, &text) {
            let asked = Questions { playouts: Some(2), wanted: None };
            let report = advice::judge(tables, &fight, &plan, asked).unwrap();
            assert!(Plan::read(tables, &fight, &report.steps.join("; ")).is_ok(), "{text}");
            played += 1;
        }
    }
    assert!(played > 100, "{played}");
}
