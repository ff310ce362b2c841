//! The console, the board and the page's ops play the same steps, and hold the same game after
//! each. `web/tests/page.spec.js` plays them in a browser.
#![cfg(unix)]

mod common;

use common::server::Server;
use common::terminal::Terminal;
use serde_json::{Value, json};
use std::time::{Duration, Instant};

fn script() -> Value {
    serde_json::from_str(include_str!("data/one-game.json")).unwrap()
}

/// Each step, with the moves that stand after it.
fn steps() -> Vec<(String, String)> {
    serde_json::from_value(script()["steps"].take()).unwrap()
}

fn moves(saved: &str) -> String {
    Vec::from_iter(saved.split_once("moves:\n").unwrap().1.lines()).join(",")
}

/// The saved game after each step. `keys` gives what to wait for, and what then to type.
fn in_a_terminal(flags: &str, keys: fn(&str) -> Vec<(&'static str, String)>) -> Vec<String> {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game");
    let start = &script()["keys"];
    let [rows, rule, seed] = ["rows", "rule", "seed"].map(|key| start[key].as_str().unwrap());
    let args = format!("play {rows} --rule {rule} --seed {seed} {flags} --save {}", file.display());
    let mut terminal = Terminal::start(&args, "");
    let mut games = Vec::new();
    for (step, expected) in steps() {
        for (prompt, typed) in keys(&step) {
            terminal.wait_for_prompt(prompt);
            terminal.after(&typed, "");
        }
        let deadline = Instant::now() + Duration::from_secs(20);
        while moves(&std::fs::read_to_string(&file).unwrap()) != expected {
            assert!(Instant::now() < deadline, "{flags} {step}");
            std::thread::sleep(Duration::from_millis(10));
        }
        games.push(std::fs::read_to_string(&file).unwrap());
    }
    terminal.child.kill().unwrap();
    games
}

fn on_the_page() -> Vec<String> {
    let server = Server::start();
    let ask = |op: &str, request: Value| {
        let request = format!(r#"{{"op":"ui.page","ui":{}}}"#, json!({ op: request }));
        let (_, response) = server.ask("POST /api HTTP/1.1\nHost: {host}", &request);
        serde_json::from_str::<Value>(response.lines().last().unwrap()).unwrap()[op].take()
    };
    let act = |screen: &Value, action: Value| ask("act", json!([screen["snapshot"], action]));
    let mut screen = ask("link", json!([{ "view": "play", "keys": script()["keys"] }, null]));
    let mut games = Vec::new();
    for (step, _) in steps() {
        screen =
            act(&screen, if step.contains(' ') { json!({ "play": step }) } else { json!(step) });
        if screen["waits_for"] == "computer" {
            screen = act(&screen, json!("advance"));
        }
        games.push(screen["game"]["saved"].as_str().unwrap().into());
    }
    games
}

#[test]
fn the_same_actions_make_the_same_game_on_every_front_end() {
    let console = in_a_terminal("--plain", |step| match step {
        "retry" => vec![("move 1? (y/n) ", "y\r".into())],
        "rematch" => vec![("move? ", "swap\r".into())],
        _ => vec![("move? ", format!("{step}\r"))],
    });
    let board = in_a_terminal("", |step| {
        let keys = [("undo", "u"), ("redo", "r"), ("retry", "t"), ("rematch", "a")];
        let key = keys.into_iter().find(|(name, _)| *name == step);
        vec![("", key.map_or(format!("{step}\r"), |(_, key)| key.into()))]
    });
    assert_eq!(console, board);
    assert_eq!(console, on_the_page());
}
