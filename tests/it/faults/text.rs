//! The small languages: plans, `--vary` and the config file.

use mindreader::game::{Basis, Game};
use mindreader::gen2::advice::{self, Plan, Questions};
use mindreader::gen2::describe;
use mindreader::gen2::edition::Edition;
use mindreader::gen2::setup::Setup;
use mindreader::gen2::sweep::Sweep;
use mindreader::output::sweep;
use mindreader::scenario::Scenario;

use super::checks::{accepted, assert_plain, assert_plain_lines, assert_sound};
use super::fuzz;
use super::mutate::{self, number, pick, quoted_in, read};
use super::ram::damaged;
use crate::advice::routes::{self, ROUTES};
use crate::support::Sandbox;

#[test]
fn plans() {
    let phrases = quoted_in("advice");
    let words = phrases.iter().flat_map(|phrase| phrase.split(' ')).map(str::to_owned);
    let vocabulary: Vec<_> = words.chain(phrases.clone()).collect();
    fuzz(12, |rng, fuzzer| {
        let (name, start) = pick(rng, &ROUTES);
        let scenario = Scenario::parse(routes::text(name).as_bytes()).unwrap();
        let edition = Edition::retail(routes::read(&routes::text(name)).0, Basis::Retail);
        let tables = edition.tables;
        let Setup { battle, fight, .. } =
            mindreader::gen2::scenario::read(tables, &scenario, None).unwrap();
        let mut text = start.to_string();
        for _ in 0..100 {
            let changed = mutate::words(rng, &text, &vocabulary);
            let is_accepted = fuzzer.feed((name, &changed), || {
                let plan = accepted(Plan::read(tables, &fight, &changed))?;
                plan.write(tables, &fight).iter().for_each(|step| assert_plain(step));
                let asked = Questions { playouts: Some(rng.u32(1..20)), wanted: None };
                let mut prediction = describe::typed(edition, &battle).unwrap();
                prediction.plan = advice::judge(tables, &fight, &plan, asked);
                assert_sound(&prediction);
                Some(())
            });
            if is_accepted {
                text = changed;
            }
        }
    });
}

#[test]
fn values_to_vary() {
    let paths =
        ["hp", "level", "rage", "dvs.attack", "dvs.speed", "stages.defense"].map(String::from);
    fuzz(400, |rng, fuzzer| {
        let (edition, wram) = damaged(rng);
        let (side, low) = (pick(rng, &["player", "enemy"]), number(rng));
        let text = format!("{side}.{}={low}..{}", pick(rng, &paths), low.saturating_add(2));
        let text = if rng.bool() { mutate::words(rng, &text, &paths) } else { text };
        fuzzer.feed(&text, || {
            let (varied, setup) = (accepted(text.parse::<Sweep>())?, Setup::of_ram(edition, &wram));
            let setups = accepted(varied.over(edition.tables, &setup.ok()?))?;
            let rows: Vec<_> = (setups.iter().take(5))
                .map(|(value, it)| Some((*value, describe::typed(edition, &it.battle).ok()?)))
                .collect::<Option<_>>()?;
            rows.iter().for_each(|(_, prediction)| assert_sound(prediction));
            let mut printed = Vec::new();
            sweep::text(&mut printed, &varied.path, &rows).unwrap();
            sweep::markdown(&mut printed, &varied.path, &rows).unwrap();
            sweep::csv(&mut printed, &varied.path, &rows).unwrap();
            assert_plain_lines(&printed);
            Some(())
        });
    });
}

#[test]
fn config_files() {
    let (sandbox, vocabulary) =
        (Sandbox::new(), [quoted_in("config"), quoted_in("panel")].concat());
    let page = read("docs/config.md");
    let example = page.split("```").find_map(|part| part.strip_prefix("toml")).unwrap();
    fuzz(60, |rng, fuzzer| {
        // An escape is the only way for a control character to get past the syntax.
        let text = mutate::words(rng, example, &vocabulary).replace('\x1b', "\\u001b");
        sandbox.write("config.toml", &text);
        fuzzer.feed(&text, || {
            let game = Game::Diamond.to_string();
            let mut command = sandbox.command(["trainers", "roark", "--game", &game]);
            let run = command.env("MINDREADER_CONFIG", "config.toml").output().unwrap();
            assert!(matches!(run.status.code(), Some(0 | 2)), "{run:?}");
            assert_plain_lines(&run.stderr);
            run.status.success().then_some(())
        });
    });
}
