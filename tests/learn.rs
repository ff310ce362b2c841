//! The course in the console. Only Linux lets a test choose the data folder.
#![cfg(target_os = "linux")]

mod common;

use common::{Run, command, finish};
use std::fs;
use tempfile::TempDir;

fn learn(folder: &TempDir, args: &str, typed: &str) -> Run {
    let mut command = command(&format!("learn --plain --seed 1 {args}"));
    command.env("XDG_DATA_HOME", folder.path());
    finish(command, typed)
}

/// Every move of up to 7 sticks in three rows. A wrong one is not played, so one of them ends a task.
fn every_move() -> String {
    (1..=3).flat_map(|row| (1..=7).map(move |take| format!("{row} {take}\n"))).collect()
}

#[test]
fn a_stage_is_shown_then_used_and_a_wrong_move_is_taken_back() {
    let folder = TempDir::new().unwrap();
    insta::assert_snapshot!(learn(&folder, "--stage 5", "9 9\n1 1\nhint\nwhy\nmap\n").out);
    learn(&folder, "--stage 11", "").refused("1 to 10");
}

#[test]
fn progress_is_kept_in_the_data_folder() {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("marienbad/progress.json");
    fs::create_dir(file.parent().unwrap()).unwrap();
    fs::write(&file, include_str!("../crates/coach/tests/data/progress-v1.json")).unwrap();
    let resumed = learn(&folder, "", "").out;
    assert!(resumed.contains(">  3  Single sticks") && !resumed.contains("Watch"), "{resumed}");

    let rows = resumed
        .lines()
        .filter_map(|line| Some(line.split_once("= ")?.1.trim().parse::<u64>().unwrap()));
    let rows = Vec::from_iter(rows.rev());
    let long = rows.iter().position(|&row| row > 1).unwrap();
    let take = rows[long] - (rows.len() as u64 + 1) % 2;
    assert!(
        learn(&folder, "", &format!("{} {take}\n", long + 1))
            .out
            .contains("You learned: Odd and even.")
    );
    assert!(learn(&folder, "", "").out.contains(">  4  Three small rows"));
}

#[test]
fn progress_that_cannot_be_read_is_left_alone() {
    for (text, cause) in [("{", "damaged"), (r#"{"version":2}"#, "newer")] {
        let folder = TempDir::new().unwrap();
        let file = folder.path().join("marienbad/progress.json");
        fs::create_dir(file.parent().unwrap()).unwrap();
        fs::write(&file, text).unwrap();
        let learned = learn(&folder, "--stage 5", &every_move());
        assert!(learned.code == 0 && learned.err.contains(cause) && learned.out.contains("Right."));
        assert_eq!(fs::read_to_string(&file).unwrap(), text);

        // What was learned meanwhile is there, with that file and without it.
        let kept = fs::read_to_string(file.with_file_name("progress-1.json")).unwrap();
        assert!(kept.contains("groups"), "{kept}");
        let stage = learn(&folder, "--stage 5", "").out;
        assert_ne!(stage, learn(&TempDir::new().unwrap(), "--stage 5", "").out);
        fs::remove_file(file).unwrap();
        assert_eq!(learn(&folder, "--stage 5", "").out, stage);
    }
}
