//! What makes it at home on a runner's computer: the config file, completions and man pages.

#[cfg(target_os = "linux")]
mod config;

use crate::support::Sandbox;

#[test]
fn completions_and_man_pages_come_from_the_arguments() {
    let sandbox = Sandbox::new();
    for shell in ["bash", "zsh", "fish", "powershell"] {
        let script = sandbox.run(["completions", shell]).out;
        assert!(script.contains("predict") && script.contains("retroarch"), "{shell}");
    }
    assert_eq!(sandbox.run(["man", "pages"]).status, 0);
    let page = String::from_utf8(sandbox.read("pages/mindreader-predict.1")).unwrap();
    assert!(page.contains(r"\-\-vary"), "{page}");
}
