//! Scenarios that FireRed's and Ruby's own routines have answered.

use serde_json::Value;

use crate::support::{Sandbox, corpus};

#[test]
fn every_case_gets_the_games_answer() {
    let lines = String::from_utf8(corpus::unpack("gen3-switch-in.jsonl.xz")).unwrap();
    let cases: Vec<Value> = lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let sandbox = Sandbox::new();
    let names: Vec<_> = (0..cases.len()).map(|index| index.to_string()).collect();
    cases
        .iter()
        .zip(&names)
        .for_each(|(case, name)| sandbox.write(name, case["scenario"].to_string()));

    let run =
        sandbox.run(["predict", "--json"].into_iter().chain(names.iter().map(String::as_str)));
    let answers = run.json_lines();
    assert_eq!((run.status, answers.len()), (0, 2000), "{}", run.err);
    for (case, answer) in cases.iter().zip(answers) {
        let [only] = &answer["replacement"].as_array().unwrap()[..] else { panic!("{answer}") };
        assert!(answer["actions"].is_null() && only["probability"] == 1.0);
        assert_eq!(case["replacement"][only["slot"].to_string()], "1", "{case}\n{answer}");
    }
}
