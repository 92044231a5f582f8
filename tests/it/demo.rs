//! `mindreader demo`.

use crate::support::Sandbox;

#[test]
fn each_decision_is_followed_by_an_outcome_that_it_allowed() {
    let run = Sandbox::new().run(["demo", "--json"]);
    let events = run.json_lines();
    assert!(run.status == 0 && events.len() >= 12 && events.len().is_multiple_of(2));
    for [decision, outcome] in events.as_chunks().0 {
        assert_eq!([&decision["event"], &outcome["event"]], ["decision", "outcome"]);
        let mut actions = decision["actions"].as_array().unwrap().iter();
        let chosen = actions
            .find(|action| ["kind", "slot"].iter().all(|f| action[f] == outcome["action"][f]));
        assert_eq!(chosen.unwrap()["probability"], outcome["probability"]);
        assert!(outcome["probability"].as_f64().unwrap() > 0.0);
    }
}

#[test]
fn with_no_terminal_it_prints_the_fight() {
    let run = Sandbox::new().run(["demo"]);
    assert!(run.out.contains("Miltank Lv20") && run.out.contains("It chose:"), "{}", run.out);
    assert!(run.status == 0 && !run.out.contains('\x1b'));
}

#[cfg(unix)]
mod in_a_terminal {
    use super::*;
    use crate::support::terminal::Terminal;

    #[test]
    fn the_keys_work_the_panel() {
        let sandbox = Sandbox::new();
        let mut terminal = Terminal::run(&sandbox, &["demo"], (80, 24));
        terminal.wait_for("YOUR MOVE");
        terminal.press(" ");
        terminal.wait_for("paused");
        assert!(!terminal.text().contains("Already rolled"));
        terminal.press("r");
        terminal.wait_for("Already rolled");
        terminal.press("?");
        terminal.wait_for("Reading the panel");
        terminal.press("?\t");
        terminal.wait_for("That was the demo");
        terminal.press("q");
        terminal.assert_exits_and_restores();
    }

    #[test]
    fn advice_follows_the_odds_and_the_battle_can_be_exported() {
        let sandbox = Sandbox::new();
        sandbox.write("clefairy-1.toml", "mine");
        let mut terminal = Terminal::run(&sandbox, &["demo"], (80, 40));
        terminal.wait_for("YOUR MOVE");
        terminal.press(" ");
        terminal.wait_for("The odds next change");
        terminal.wait_for("★");
        terminal.press("d");
        terminal.wait_for("KO in 1-4");
        terminal.press("e");
        terminal.wait_for("Exported to");
        let exported = &sandbox.run(["predict", "--json", "clefairy-2.toml"]).json_lines()[0];
        let shown = &sandbox.run(["demo", "--json"]).json_lines()[0];
        assert_eq!(
            (&exported["actions"], &exported["damage"]),
            (&shown["actions"], &shown["damage"])
        );
        assert_eq!(sandbox.read("clefairy-1.toml"), b"mine");
    }

    #[test]
    fn every_way_out_restores_the_terminal() {
        let sandbox = Sandbox::new();
        for way in ["Ctrl+C", "TERM", "INT", "HUP", "QUIT"] {
            let mut terminal = Terminal::run(&sandbox, &["demo"], (45, 24));
            terminal.wait_for("Leader Whitney");
            if way == "Ctrl+C" {
                terminal.press("\x03")
            } else {
                terminal.signal(way)
            }
            terminal.assert_exits_and_restores();
        }
    }
}
