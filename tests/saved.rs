mod common;

use common::{Run, command, finish, run};
use std::fs;
use tempfile::TempDir;

struct Folder(TempDir);

impl Folder {
    fn with(name: &str, text: impl AsRef<[u8]>) -> Self {
        let folder = TempDir::new().unwrap();
        fs::write(folder.path().join(name), text).unwrap();
        Self(folder)
    }

    fn feed(&self, args: &str, input: &str) -> Run {
        let mut command = command(args);
        command.current_dir(self.0.path());
        finish(command, input)
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }
}

#[test]
fn a_resumed_game_goes_on_as_if_it_had_never_stopped() {
    let folder = Folder::with("whole", "");
    folder.feed("play 9 9 9 --opponent simple --seed 3 --save whole", "1 1\n2 1\n3 1\n");
    folder.feed("play 9 9 9 --opponent simple --seed 3 --save parts", "1 1\n");
    assert_eq!(folder.read("parts").split_once("moves:\n").unwrap().1.lines().count(), 2);
    assert_eq!(folder.feed("play --resume parts", "2 1\n3 1\n").code, 0);
    assert_eq!(folder.read("parts"), folder.read("whole"));
    assert_eq!(fs::read_dir(folder.0.path()).unwrap().count(), 2);
}

#[test]
fn only_a_saved_game_is_overwritten_and_only_by_a_move() {
    let folder = Folder::with("notes", "milk, eggs\n");
    folder.feed("play --save notes", "4 1\n").refused("not overwritten");
    assert_eq!(folder.read("notes"), "milk, eggs\n");

    let folder = Folder::with("game", "Rows: 2 2\n");
    for args in ["play --save game", "play --resume game", "review game"] {
        assert_eq!(
            (folder.feed(args, "quit\n").code, folder.read("game").as_str()),
            (0, "Rows: 2 2\n")
        );
    }
    let missing = folder.feed("play --save no/such/folder", "");
    assert!(missing.code == 1 && missing.err.contains("Cannot write"), "{}", missing.err);
    run("play 1 2 --resume game").refused("cannot be used with");
}

#[cfg(unix)]
#[test]
fn a_write_that_fails_leaves_the_last_good_game() {
    let folder = Folder::with("game", "rows: 5 6\n");
    let mut shell = std::process::Command::new("sh");
    shell.args([
        "-c",
        "trap '' XFSZ; ulimit -f 0; exec \"$0\" play --resume game",
        env!("CARGO_BIN_EXE_marienbad"),
    ]);
    shell.current_dir(folder.0.path());
    let played = finish(shell, "1 1\n");
    assert!(played.code == 1 && played.err.contains("not saved"), "{}", played.err);
    assert!(played.out.contains("The computer takes"));
    assert_eq!(
        (folder.read("game").as_str(), fs::read_dir(folder.0.path()).unwrap().count()),
        ("rows: 5 6\n", 1)
    );
}

#[test]
fn a_review_judges_every_move_and_says_what_it_assumed() {
    let folder = Folder::with("game", "rows: 1 3 5\n1. 3 3\n2. 2 3\n3. 1 1\n4. 3 2\n");
    insta::assert_snapshot!(folder.feed("review game", "").out);
    let json = folder.feed("review game --json", "").json();
    let mistake = serde_json::json!({"player": 1, "row": 1, "take": 1, "leaves": [], "verdict": "mistake", "better": [{"row": 3, "take": 1, "leaves": [1]}]});
    assert_eq!(
        (&json["winner"], &json["last_stick"], &json["moves"][2]),
        (&2.into(), &"wins".into(), &mistake)
    );
}

#[test]
fn a_bad_file_is_refused_by_its_line_and_sends_no_control_code() {
    for (text, cause) in [
        ("rows: 1 3\n2 1\n2 3\n", "line 3: Row 2 has only 2"),
        ("marienbad game 2\n", "line 1"),
        ("rule: \x1b[2J\n", "\\u{1b}"),
    ] {
        for args in ["review game", "play --resume game"] {
            let refused = Folder::with("game", text).feed(args, "");
            refused.refused(cause);
            assert!(!refused.err.contains('\x1b'));
        }
    }
}
