mod common;

use common::{command, feed, run};
use std::io::{Read, Write};
use std::process::Stdio;

/// The dialogue as a person would see it, with what was typed after each prompt.
fn transcript(args: &str, typed: &[&str]) -> String {
    let played = feed(args, typed.join("\n") + "\n");
    assert_eq!((played.code, played.err.as_str()), (0, ""));
    let mut typed = typed.iter();
    let lines =
        played.out.lines().map(|line| match line.ends_with("? ") || line.ends_with("(y/n) ") {
            true => format!("{line}{}\n", typed.next().unwrap_or(&"^D")),
            false => format!("{line}\n"),
        });
    let dialogue: String = lines.collect();
    assert_eq!(typed.next(), None, "{dialogue}");
    format!("$ marienbad {args}\n{dialogue}")
}

#[test]
fn two_people_play_the_classroom_game() {
    let game =
        transcript("play --preset classroom --opponent human", &["3 3", "2 3", "1 1", "3 2"]);
    assert!(game.ends_with("\nPlayer 2 wins.\n"));
    insta::assert_snapshot!(game);
}

#[test]
fn losing_the_classic_game_brings_an_offer_to_go_second() {
    insta::assert_snapshot!(transcript("play --seed 1", &["4 7", "2 3", "y", "quit"]));
}

#[test]
fn hints_come_in_steps_and_undo_takes_a_slip_back() {
    let typed = [
        "undo", "help", "hint", "hint", "hint", "1 1", "hint", "undo", "redo", "undo", "why",
        "2 1", "quit",
    ];
    insta::assert_snapshot!(transcript("play 3 4 --misere --seed 1", &typed));
}

#[test]
fn bad_input_gets_one_line_the_same_board_and_the_prompt() {
    let board = "\n(2)  | | |\n(1)  |\n\n";
    let long = "1".repeat(100_000);
    let bad: [&[u8]; 11] = [
        b"3 1",
        b"0 1",
        b"2 4",
        b"2 0",
        b"2 -1",
        b"2 99999999999999999999",
        b"two",
        b"",
        b"\xff\xfe",
        b"\x1b[2J 1",
        long.as_bytes(),
    ];
    for line in bad {
        let played = feed("play 1 3", [line, b"\n"].concat());
        let parts: Vec<&str> = played.out.split("move? \n").collect();
        let refusal = parts[1].strip_suffix(board).unwrap_or_else(|| panic!("{}", played.out));
        assert_eq!(
            (played.code, parts.len(), refusal.lines().count()),
            (0, 3, 1),
            "{}",
            played.out
        );
        assert!(!refusal.contains('\x1b'));
    }
}

#[test]
fn a_row_too_long_to_draw_shows_its_count() {
    assert!(
        run("play 0 18446744073709551615")
            .out
            .contains("\n(2)  18446744073709551615 sticks\n(1)\n")
    );
}

#[test]
fn another_program_can_play_through_pipes() {
    let mut child = command("play 2 --opponent human")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut input, mut output) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let mut read_to = |end: &str| {
        let mut seen = Vec::new();
        while !seen.ends_with(end.as_bytes()) {
            let mut byte = [0];
            output.read_exact(&mut byte).unwrap();
            seen.extend(byte);
        }
    };
    for _ in 0..2 {
        read_to("move? ");
        input.write_all(b"1 1\n").unwrap();
    }
    read_to("Player 2 wins.\n");
    assert!(child.wait().unwrap().success());
}

#[test]
fn contradicting_options_are_refused() {
    run("play 1 2 --preset classroom").refused("cannot be used with");
    run("play --opponent human --first computer").refused("between two people");
    run("play --opponent best").refused("not an opponent");
}

#[test]
fn a_lost_game_is_judged_and_can_be_tried_again_from_the_mistake() {
    insta::assert_snapshot!(transcript(
        "play 1 1 4 --misere --seed 1",
        &["3 4", "y", "why", "3 3", "3 1"]
    ));
}

#[test]
fn practice_explains_a_wrong_answer_and_repeats_with_its_seed() {
    insta::assert_snapshot!(transcript(
        "practice --seed 1",
        &["9 9", "none", "hint", "hint", "hint", "quit"]
    ));
}

#[test]
fn practice_shows_a_full_streak_and_points_to_the_course_only_after_a_wrong_answer() {
    let out = feed("practice --seed 7", "1 1\nnone\n1 1\n").out;
    assert!(out.contains("3 of 3 in a row, 3 of 3 right.\n\nDrills, level 2"), "{out}");
    assert!(!out.contains("learn"));
    assert!(feed("practice --seed 7", "none\n").out.ends_with("run: marienbad learn\n"));
}

#[test]
fn a_worksheet_has_its_key_on_its_own_page() {
    let sheet = run("practice --print 4 --seed 1").out;
    let (questions, key) = sheet.split_once('\x0c').unwrap();
    assert!(!questions.contains("leaving") && key.starts_with("Answer key"));
    insta::assert_snapshot!(sheet.replace('\x0c', "<new page>\n"));
    run("practice --print 1001").refused("1..=1000");
    run("practice --rule subtract:100").refused("no small position");
}

#[test]
fn rows_or_options_without_a_command_start_a_game() {
    for args in ["--opponent easy --seed 1", "1 3 5 --seed 1", "--misere --plain --seed 1"] {
        let played = feed(args, "1 1\n");
        assert_eq!((played.code, &played.out), (0, &feed(&format!("play {args}"), "1 1\n").out));
        assert!(played.out.contains("The computer takes"));
    }
    run("slove 1 3").refused("'solve'");
}

#[test]
fn the_presets_bring_their_rule_and_their_ending() {
    for (preset, rows, rule) in
        [("21", "[21]", "max:3"), ("twenty-one", "[21]", "max:3"), ("pearls", "[3,4,5]", "nim")]
    {
        let start = format!(r#"{{"rule":"{rule}","last_stick":"loses","rows":{rows},"#);
        assert!(run(&format!("solve --json --preset {preset}")).out.starts_with(&start));
    }
    assert_eq!(run("solve 21 --json").json()["rule"], "nim");
}

#[test]
fn grundys_game_says_split_and_never_take() {
    let played =
        feed("play 3 5 --rule grundy --seed 1", "help\nhint\nhint\nhint\nwhy\n1 1 1\n1 1\n3 1\n")
            .out;
    assert!(
        played.contains("splits the 5 in row 3 into")
            && !played
                .to_lowercase()
                .replace("take back", "")
                .replace("mistake", "")
                .contains("take"),
        "{played}"
    );
}

#[test]
fn a_worksheet_as_html_has_its_key_on_its_own_page() {
    let sheet = run("practice --print 12 --seed 1 --format html").out;
    let (questions, key) = sheet.split_once(r#"<section class="key">"#).unwrap();
    assert_eq!(
        (questions.matches(r#"class="question""#).count(), key.matches("<li>").count()),
        (12, 12)
    );
    assert!(!questions.contains("leaving") && sheet.contains("break-before: page"));
    run("practice --format html").refused("--print");
}
