//! Tests that need the games. They find the ROMs by hash in the folder `MINDREADER_ROMS`.

use std::collections::BTreeMap;

use fastrand::Rng;
use mindreader::game::{Basis, RomHash};
use mindreader::gen3::ai::{self, Vacancy};
use mindreader::gen3::battle::{Battle, Battler, Format, Position, Stat};
use mindreader::gen3::data::{Move, Version};
use mindreader::gen3::edition::Edition;
use mindreader::gen3::release::Release;
use mindreader::gen3::turns::{Tracker, TurnEvent};
use mindreader::gen3::{self, describe, scenario};
use mindreader::scenario::Scenario;
use mindreader::slots::PartySlot;
use mindreader::source::{AdvanceRam, Event};
use serde_json::json;

use super::autoplay::{Console, Fight, play};
use super::live::Recorder;
use crate::autoplay::console::find_rom;
use crate::support::{Sandbox, project_file};

macro_rules! releases {
    ($($name:ident: $crc:literal,)*) => {$(
        mod $name {
            use super::*;

            #[test]
            #[ignore = "needs MINDREADER_ROMS"]
            fn every_replacement_is_predicted_before_the_ko() {
                mash_buttons(RomHash($crc));
            }

            #[test]
            #[ignore = "needs MINDREADER_ROMS"]
            fn a_modified_rom_is_read_or_refused() {
                modify(RomHash($crc));
            }
        }
    )*};
}

releases! {
    ruby: 0xf081_5ee7,
    sapphire_1_2: 0x9cc4_410e,
    emerald: 0x1f1c_08fb,
    firered: 0xdd88_761c,
    leafgreen_1_1: 0xdaff_ecec,
}

const FORESEEN: &str = "foreseen at the menu";

fn rom(hash: RomHash) -> Vec<u8> {
    std::fs::read(find_rom(hash).unwrap_or_else(|| panic!("no ROM has the {hash}"))).unwrap()
}

/// Compares each replacement with what was said at the last menu before its KO.
struct Referee {
    edition: Edition,
    tracker: Tracker,
    menu: Option<Battle>,
    counts: BTreeMap<&'static str, usize>,
}

impl Referee {
    fn count(&mut self, what: &'static str, applies: bool) {
        *self.counts.entry(what).or_default() += usize::from(applies);
    }

    fn see(&mut self, ram: &AdvanceRam) {
        for event in self.tracker.observe(ram) {
            match event {
                TurnEvent::Opened => self.menu = Some(self.edition.map().battle(ram).unwrap()),
                TurnEvent::Replaced { position, slot, ram } => self.judge(position, slot, &ram),
                TurnEvent::Gap => panic!("a replacement went unseen"),
                _ => {}
            }
        }
    }

    fn judge(&mut self, position: Position, slot: PartySlot, ram: &AdvanceRam) {
        let (tables, map) = (self.edition.tables, self.edition.map());
        // As the game itself has it, with nothing assumed of what fainting does.
        let real =
            Vacancy { battle: map.battle(ram).unwrap(), position, last_move: map.last_move(ram) };
        assert!(real.odds(tables).of(slot) > 0.0, "{slot:?} is impossible in {real:?}");
        assert_eq!(gen3::read(self.edition, ram).unwrap().0[position], real.battle[position]);
        self.count("replacements", true);
        self.count("in doubles", real.battle.is_double());
        self.count("by a partner", position.is_players());

        let menu = self.menu.unwrap();
        let Some(shown) = self.shown(&menu, &real) else {
            return self.count("after a change", true);
        };
        assert!(shown.contains(&slot.number()), "{slot:?} was not foreseen in {menu:?}\n{real:?}");
        self.count(FORESEEN, true);
        self.count("foreseen as certain", shown.len() == 1);

        let expected = ai::after_ko(tables, &menu, position);
        let stats = |battle: &Battle| battle[Position::PlayerLeft].map(|it| (it.level, it.stats));
        if !menu.is_double() {
            assert_eq!(stats(&expected), stats(&real.battle));
        }
        let would_miss = |change: &dyn Fn(&mut Vacancy)| {
            let mut other = real;
            change(&mut other);
            other.odds(tables).of(slot) == 0.0
        };
        let left = Position::PlayerLeft;
        self.count("after a level-up", stats(&menu) != stats(&real.battle));
        self.count(
            "decided by that level-up",
            would_miss(&|it| it.battle[left].as_mut().unwrap().stats = menu[left].unwrap().stats),
        );
        self.count("decided by the last move", would_miss(&|it| it.last_move = None));
        self.count(
            "decided by the lost item or ability",
            would_miss(&|it| {
                it.battle[position] = menu[position]
                    .map(|was| Battler { types: it.battle[position].unwrap().types, ..was })
            }),
        );
    }

    /// The slots that the menu's prediction gave for this KO, unless the battle has changed since.
    fn shown(&self, menu: &Battle, real: &Vacancy) -> Option<Vec<u8>> {
        let tables = self.edition.tables;
        let Vacancy { battle, position, last_move } = real;
        let look = |battle: &Battle| {
            let defences = |it: Battler| {
                let stages =
                    [Stat::Defense, Stat::SpDefense].map(|stat| it.stages.0[stat as usize]);
                let sports = (it.mud_sport, it.water_sport);
                (
                    it.slot,
                    it.species,
                    it.absent,
                    it.types,
                    stages,
                    it.ability,
                    it.item,
                    it.identified,
                    sports,
                    it.status.is_some(),
                )
            };
            let others =
                Position::ALL.map(|at| battle[at].filter(|_| at != *position).map(defences));
            let bench: Vec<_> =
                battle.bench(*position).map(|(slot, member)| (slot, member.moves)).collect();
            let own = battle[*position].map(|it| (it.slot, it.species));
            (others, own, bench, battle.weather, battle.reflect, battle.light_screen)
        };
        let others_stand =
            Position::ALL.into_iter().all(|at| at == *position || !battle.is_down(at));
        (look(menu) == look(battle) && others_stand).then_some(())?;

        let prediction = describe::predict(self.edition, menu, None);
        let named = |id: Move| &tables.move_data(id).name;
        let ends_with = |name: &str| {
            prediction.knockouts.iter().find(|row| {
                row.name == name
                    || row.name.ends_with(&format!("'s {name}"))
                    || row.name == format!("Its own {name}")
            })
        };
        let end_of_turn = ends_with("End of turn");
        let row = match last_move.map(named) {
            None => end_of_turn,
            Some(name) => {
                ends_with(name).or(end_of_turn.filter(|_| tables.version == Version::RubySapphire))
            }
        };
        // With no row for it, the KO is covered only if the last move plays no part.
        let list = match row {
            _ if position.is_players() => &prediction.replacement,
            Some(row) => &row.replacement,
            None if end_of_turn.is_none() => &prediction.replacement,
            None => return None,
        };
        let number = menu.is_double().then_some([3, 1, 3, 2][*position as usize]);
        Some(list.iter().filter(|one| one.position == number).map(|one| one.slot).collect())
    }
}

/// A trainer's lead, as a scenario makes it, is the one that the game makes.
fn check_trainer(edition: Edition, number: u16, real: &Battle) {
    let titles = gen3::trainers(edition.game).into_iter().zip(edition.tables.trainers());
    let title = titles.into_iter().find(|(_, party)| party[0].number == number).unwrap().0.trainer;
    let text =
        json!({"player": {"species": "Mew", "level": 5}, "enemy": {"trainer": title}}).to_string();
    let typed =
        Scenario::parse(text.as_bytes()).unwrap().read(|top| scenario::read(edition.tables, top));
    let lead =
        |battle: &Battle| battle[Position::EnemyLeft].map(|it| (it.species, it.stats, it.item));
    let moves = |battle: &Battle| {
        battle.enemy_party.map(|it| it.map(|it| (it.species, it.level, it.moves)))
    };
    let typed = typed.unwrap().battle;
    assert_eq!((lead(&typed), moves(&typed)), (lead(real), moves(real)), "{title}");
}

fn mash_buttons(hash: RomHash) {
    let wanted =
        std::env::var("MINDREADER_REPLACEMENTS").map_or(100, |count| count.parse().unwrap());
    let release = Release::hashed(hash).unwrap();
    let edition = Edition::retail(release.game, Basis::Retail).unwrap();
    let (mut console, mut rng) =
        (Console::boot(release, &rom(hash)), Rng::with_seed(hash.0.into()));
    let mut referee = Referee {
        edition,
        tracker: Tracker::new(edition.map()),
        menu: None,
        counts: BTreeMap::new(),
    };
    // The second sees as little as RetroArch does at 20 times the speed.
    let mut recorders = [1, 20].map(|every| (every, Recorder::new(hash.0)));
    let mut frame = 0_u64;

    while referee.counts.get(FORESEEN).is_none_or(|&count| count < wanted) {
        let fight = Fight::random(&mut rng, edition.tables);
        let mut unchecked =
            fight.enemies.is_none() && matches!(fight.format, Format::Single | Format::Double);
        (referee.tracker, referee.menu) = (Tracker::new(edition.map()), None);
        for (_, recorder) in &mut recorders {
            recorder.take(Event::Frame(frame, AdvanceRam::blank().into()));
        }
        play(&mut console, &fight, &mut rng, |ram| {
            frame += 1;
            referee.see(ram);
            if let Some(first) = referee.menu.filter(|_| std::mem::take(&mut unchecked)) {
                check_trainer(edition, fight.trainers[0], &first);
            }
            for (_, recorder) in
                recorders.iter_mut().filter(|(every, _)| frame.is_multiple_of(*every))
            {
                recorder.take(Event::Frame(frame, Box::new(ram.clone()).into()));
            }
        });
        referee.count("fights", true);
    }

    let [every_frame, seldom] =
        recorders.map(|(_, recorder)| recorder.run(["verify", "--json"]).json_lines().remove(0));
    println!("{:?} {}: {frame} frames, {:#?}", release.game, release.revision, referee.counts);
    println!(
        "One frame in 20 shows {} of them, with {} gaps.",
        seldom["trainer_turns"], seldom["gaps"]
    );
    assert_eq!(every_frame["verdict"], "verified");
    assert_eq!(every_frame["trainer_turns"], referee.counts["replacements"]);
    assert_eq!(seldom["impossible"], 0);
    assert!(seldom["trainer_turns"] == every_frame["trainer_turns"] || seldom["gaps"] != 0);
}

fn modify(hash: RomHash) {
    let (release, retail, sandbox) = (Release::hashed(hash).unwrap(), rom(hash), Sandbox::new());
    sandbox.write("retail.gba", &retail);
    assert_eq!(sandbox.run(["tables", "retail.gba", "own"]).status, 0);
    let folder = ["ruby_sapphire", "firered_leafgreen", "emerald"][release.version as usize];
    for file in std::fs::read_dir(project_file("data/gen3").join(folder)).unwrap().flatten() {
        let name = file.file_name().into_string().unwrap();
        // Deoxys learns other moves in LeafGreen, and Dugtrio the same ones in another order.
        let rows = |bytes| {
            let text = String::from_utf8(bytes).unwrap();
            let shared = text
                .lines()
                .filter(|row| !row.starts_with("Deoxys") && !row.starts_with("Dugtrio"));
            shared.map(str::to_owned).collect::<Vec<_>>()
        };
        assert!(
            rows(sandbox.read(&format!("own/{name}"))) == rows(std::fs::read(file.path()).unwrap()),
            "{name}"
        );
    }

    let scenario =
        super::after_ko("Squirtle", "Zubat", &[("Rattata", &["Tackle"]), ("Meowth", &["Pound"])]);
    sandbox.write("fight.json", super::with(scenario, json!({"game": release.game})).to_string());
    let with_byte = |symbol, offset, value| {
        let mut rom = retail.clone();
        rom[release.symbol(symbol).address as usize % 0x100_0000 + offset] = value;
        sandbox.write("hack.gba", rom);
        sandbox.run(["predict", "--json", "--rom", "hack.gba", "fight.json"]).json_lines().remove(0)
    };
    let electric_pound = with_byte("gBattleMoves", 12 + 2, 13);
    assert_eq!(
        (super::sent(&electric_pound), &electric_pound["basis"]),
        ("Meowth".into(), &json!("modified"))
    );
    let own_ai = with_byte("TypeCalc", 0x20, 0x5a);
    assert!(own_ai["error"].as_str().unwrap().contains("TypeCalc has been changed"), "{own_ai}");
}
