//! Tests that need the games. They find the ROMs by hash in the folder `MINDREADER_ROMS`.

use std::collections::BTreeMap;

use fastrand::Rng;
use mindreader::game::RomHash;
use mindreader::gen2::ai::{self, Action};
use mindreader::gen2::battle::{Battle, Conditions, Opponent};
use mindreader::gen2::data::{Species, Tables, Version};
use mindreader::gen2::edition::Edition;
use mindreader::gen2::ram::RamMap;
use mindreader::gen2::turns::TurnEvent;
use mindreader::source::Wram;
use mindreader::source::embedded::Buttons;

use crate::autoplay::console::{Console, find_rom};
use crate::autoplay::fights::Fight;
use crate::autoplay::{masher, play};
use crate::support::follower::Follower;
use crate::support::{Sandbox, project_file};

macro_rules! releases {
    ($($name:ident: $crc:literal,)*) => {$(
        mod $name {
            use super::*;

            #[test]
            #[ignore = "needs MINDREADER_ROMS"]
            fn every_turn_is_predicted_and_judged() {
                mash_buttons(RomHash($crc));
            }

            #[test]
            #[ignore = "needs MINDREADER_ROMS"]
            fn the_built_in_tables_are_the_roms() {
                compare_tables(RomHash($crc));
            }
        }
    )*};
}

releases! {
    crystal: 0xee6f_5188,
    crystal_1_1: 0x3358_e30a,
    crystal_australia: 0xbb6d_d80c,
    gold: 0x6bde_3c3e,
    silver: 0x8ad4_8636,
}

#[test]
#[ignore = "needs MINDREADER_ROMS"]
fn a_gold_state_at_the_menu_survives_a_visit_to_the_pack() {
    let mut console = Console::boot(RomHash(0x6bde_3c3e));
    let map = RamMap::of(Version::GoldSilver);
    Fight::random(&mut Rng::with_seed(3), Version::GoldSilver).begin(&mut console);
    let press = |console: &mut Console, buttons: &[Buttons]| {
        for (&button, frame) in
            buttons.iter().flat_map(|button| std::iter::repeat(button).zip(0..60))
        {
            console.core.run_frame(if frame < 4 { button } else { Buttons::empty() });
        }
    };
    press(&mut console, &[Buttons::B; 20]);
    let (state, menus) =
        (console.core.save_state().unwrap(), console.core.battery()[0x1800..0x2000].to_vec());
    assert!(map.at_menu(console.core.wram()));

    press(&mut console, &[Buttons::DOWN, Buttons::A, Buttons::A]);
    assert!(console.core.battery()[0x1800..0x2000] != menus, "the Pack didn't open");
    assert!(console.core.load_state(&state, &map.cartridge_scratch));
    assert!(console.core.battery()[0x1800..0x2000] == menus);
    press(&mut console, &[Buttons::A, Buttons::B]);
    assert!(map.at_menu(console.core.wram()));
}

#[test]
#[ignore = "needs MINDREADER_ROMS"]
fn a_soft_reset_at_the_menu_gives_no_outcome() {
    for (hash, seed) in [0xee6f_5188, 0x6bde_3c3e]
        .into_iter()
        .flat_map(|crc| std::iter::repeat(RomHash(crc)).zip(0..6))
    {
        let mut console = Console::boot(hash);
        Fight::random(&mut Rng::with_seed(seed), console.version()).begin(&mut console);
        let mut follower = Follower::new(console.game, 1);
        let reset = Buttons::A | Buttons::B | Buttons::START | Buttons::SELECT;
        for frame in 0..1_700 {
            console.core.run_frame(match frame {
                ..1_500 if frame % 8 < 4 => Buttons::B,
                1_520..1_530 => reset,
                _ => Buttons::empty(),
            });
            follower.observe(console.core.wram());
        }
        assert_eq!(
            (console.memory().get("wBattleMode"), follower.turns),
            (0, vec![None]),
            "{hash}, {seed}"
        );
    }
}

fn compare_tables(hash: RomHash) {
    let sandbox = Sandbox::new();
    let rom = find_rom(hash).unwrap_or_else(|| panic!("no ROM has {hash}"));
    assert_eq!(sandbox.run(["tables", rom.to_str().unwrap(), "."]).status, 0);
    let crystal = Version::from(hash.game().unwrap()) == Version::Crystal;
    let folder = project_file(if crystal { "data/crystal" } else { "data/gold_silver" });
    for file in std::fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let regenerated = sandbox.read(file.file_name().to_str().unwrap());
        assert!(regenerated == std::fs::read(file.path()).unwrap(), "{file:?} differs");
    }
}

fn mash_buttons(hash: RomHash) {
    let wanted = std::env::var("MINDREADER_TURNS").map_or(1000, |turns| turns.parse().unwrap());
    let mut console = Console::boot(hash);
    let version = console.version();
    let mut rng = Rng::with_seed(hash.0.into());
    let mut seen = Coverage::default();

    while seen.count("turns") < wanted {
        let fight = Fight::random(&mut rng, version);
        let mut followers = [1, 2, 6, 12].map(|every| Follower::new(console.game, every));
        let truth = play(&mut console, &fight, masher(rng.fork()), |wram, referee| {
            let events = followers.each_mut().map(|follower| follower.observe(wram));
            seen.note(version, wram, &events[0]);
            seen.check_snapshot(wram, followers[0].odds_are_current);
            assert!(!(referee.has_committed() && followers[0].odds_are_current), "stale odds");
        });
        let truth: Vec<_> = truth.iter().map(|turn| turn.action).collect();
        for follower in followers {
            assert_eq!(
                follower.turns, truth,
                "every {} frames, after {:?}",
                follower.every, seen.counts
            );
        }
        seen.add("fights", true);
    }
    println!("{hash}: {:#?}", seen.counts);
    let missing: Vec<_> = seen.counts.iter().filter(|(_, count)| **count == 0).collect();
    assert!(missing.is_empty(), "the play never reached {missing:?}");
}

/// Counts the kinds of turn that the play has reached.
#[derive(Default)]
struct Coverage {
    counts: BTreeMap<&'static str, usize>,
    battle: Option<Battle>,
}

impl Coverage {
    fn count(&self, kind: &str) -> usize {
        self.counts.get(kind).copied().unwrap_or(0)
    }

    fn add(&mut self, kind: &'static str, happened: bool) {
        *self.counts.entry(kind).or_default() += usize::from(happened);
    }

    fn note(&mut self, version: Version, wram: &Wram, events: &[TurnEvent]) {
        for event in events {
            match event {
                TurnEvent::Opened { battle, .. } => {
                    self.add("turns", true);
                    self.battle = Some(**battle);
                }
                TurnEvent::Settled(outcome) => self.note_outcome(version, wram, outcome.action),
                _ => {}
            }
        }
    }

    /// A save state from any frame must name the right game and give this turn's odds, or no odds.
    fn check_snapshot(&mut self, wram: &Wram, player_is_choosing: bool) {
        let Ok((edition, battle)) = Edition::read(None, wram) else { return };
        assert!(player_is_choosing, "{} was found mid-turn", edition.game);
        let odds = |battle| ai::odds(edition.tables, battle).unwrap();
        assert_eq!(odds(&battle), odds(&self.battle.unwrap()));
        self.add("frames in the move list, the Pack or the party", !edition.map.at_menu(wram));
    }

    fn note_outcome(&mut self, version: Version, wram: &Wram, action: Action) {
        let (battle, map) = (self.battle.unwrap(), RamMap::of(version));
        let wild = battle.opponent == Opponent::Wild;
        self.add("wild turns", wild);
        self.add("enemy items", matches!(action, Action::Item(_)));
        self.add("enemy switches", matches!(action, Action::Switch(_)));
        self.add("flights", action == Action::Flee);
        self.add("locked moves", action == Action::Locked);
        self.add("Struggles", action == Action::Struggle);
        self.add("turns under Encore", battle.enemy.is(Conditions::ENCORED));
        let roams = wild && matches!(battle.enemy.species, Species::RAIKOU | Species::ENTEI);
        self.add("trapped roamers", roams && battle.player.is(Conditions::TRAPPING));
        let was_certain_to_flee =
            ai::odds(Tables::of(version), &battle).unwrap().only() == Some(Action::Flee);
        self.add(
            "certain flights that the player prevented",
            was_certain_to_flee && action != Action::Flee,
        );

        let Some(now) = map.signals(wram) else { return };
        let switched = now.activity.player_switching;
        self.add("player switches", switched);
        self.add("player items", now.player_used_no_move && !switched && !wild);
        self.add("wild Pokémon knocked out before moving", wild && now.activity.enemy.hp == 0);
    }
}
