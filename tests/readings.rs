//! A file is read in one way, or refused.

mod common;

use common::{Run, batch, feed};
use fastrand::Rng;

const SEVERAL: &str = "more than one way";

/// Each answer's rows, with its game unless that is the first one's usual: `1 2/error/4 (kayles)`.
fn rows(answers: &Run, flags: &str) -> String {
    let rows = answers.out.lines().map(|line| {
        let answer: serde_json::Value = serde_json::from_str(line).unwrap();
        let Some(rows) = answer["rows"].as_array() else { return "error".into() };
        let game = [&answer["rule"], &answer["last_stick"]].map(|word| word.as_str().unwrap());
        let own = game.iter().filter(|word| flags.is_empty() && !["nim", "wins"].contains(word));
        let words = rows.iter().map(ToString::to_string).chain(own.map(|word| format!("({word})")));
        Vec::from_iter(words).join(" ")
    });
    Vec::from_iter(rows).join("/")
}

/// What a refusal offers.
fn choices(refusal: &Run) -> Vec<&str> {
    refusal.err.lines().filter_map(|line| line.strip_prefix("    ")).collect()
}

#[test]
fn each_case_is_read_alike_from_a_file_and_from_a_pipe() {
    let cases = include_str!("data/readings.txt").lines();
    let mut wrong = Vec::new();
    for case in cases.filter(|line| !line.is_empty() && !line.starts_with('%')) {
        let (asked, expected) = case.split_once(" =>").unwrap();
        let (text, flags) = asked.split_once(" <= ").unwrap_or((asked, ""));
        let text = text.replace('⏎', "\n").replace('⇥', "\t");
        let named = batch(&format!("--json {flags}"), &text);
        let piped = feed(&format!("solve --batch --json {flags}"), &text);
        let is_right = match Vec::from_iter(expected.trim().split(" | ")).split_first().unwrap() {
            (&"refused", offered) => {
                let shown = choices(&named);
                let works = |choice: &&str| {
                    // An ending that was given is replaced.
                    let chosen =
                        batch(&format!("{} {choice}", flags.replace("--misere", "")), &text);
                    !chosen.out.is_empty() && !chosen.err.contains(SEVERAL)
                };
                (named.code, piped.code, &*named.out) == (2, 2, "")
                    && piped.err.contains(SEVERAL)
                    && shown.len() == offered.len()
                    && shown.iter().zip(offered).all(|(shown, offered)| shown.contains(offered))
                    && shown
                        .into_iter()
                        .filter(|choice| choice.starts_with("--"))
                        .all(|choice| works(&choice))
            }
            (expected, _) => [&named, &piped].iter().all(|answers| {
                let code = if expected.contains("error") { 2 } else { 0 };
                rows(answers, flags) == *expected && answers.code == code
            }),
        };
        if !is_right {
            wrong.push(format!("{case}\n{}\n{}{}", rows(&named, flags), named.err, piped.err));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

fn joined(cells: impl IntoIterator<Item = impl ToString>, mark: &str) -> String {
    Vec::from_iter(cells.into_iter().map(|cell| cell.to_string())).join(mark)
}

/// Names for the columns of rows, of which only some show that they are.
fn names(rng: &mut Rng, count: usize) -> Vec<String> {
    let listed = [["a", "b", "c", "d"], ["left", "middle", "right", "back"], ["w", "x", "y", "z"]];
    match rng.choice(["V", "Stapel ", "heap_", "", "", ""]).unwrap() {
        "" => rng.choice(listed).unwrap()[..count].iter().map(ToString::to_string).collect(),
        stem => (1..=count).map(|number| format!("{stem}{number}")).collect(),
    }
}

/// The positions as some program or person writes them, and who that is.
fn written(rng: &mut Rng, positions: &[Vec<u64>]) -> (&'static str, String) {
    let width = positions.iter().map(Vec::len).max().unwrap();
    let mark = rng.choice([",", ";", "\t"]).unwrap();
    let padded = |rows: &[u64]| {
        joined((0..width).map(|row| rows.get(row).map_or(String::new(), u64::to_string)), mark)
    };
    let lines = |line: &dyn Fn(usize, &[u64]) -> String| {
        joined(positions.iter().enumerate().map(|(index, rows)| line(index, rows)), "\n")
    };
    let names = names(rng, width);
    let (numbered, header) = (joined(0..width, mark), joined(&names, mark));
    let pandas = if rng.bool() { &numbered } else { &header };
    let (first, cases) = (rng.usize(0..3), positions.len());
    match rng.u8(..9) {
        0 => {
            let body = lines(&|index, rows| format!("{}{mark}{}", first + index, padded(rows)));
            ("pandas", format!("{mark}{pandas}\n{body}"))
        }
        1 => ("pandas", format!("{pandas}\n{}", lines(&|_, rows| padded(rows)))),
        2 => {
            let quoted = joined(names.iter().map(|name| format!("\"{name}\"")), mark);
            let corner = if rng.bool() { format!("\"\"{mark}") } else { String::new() };
            let body = lines(&|index, rows| format!("\"{}\"{mark}{}", index + 1, padded(rows)));
            ("R", format!("{corner}{quoted}\n{body}"))
        }
        3 | 4 => {
            let label =
                rng.choice(["id", "Name", "Round", "Aufgabe", "i", "Case", "Schüler"]).unwrap();
            let (stem, other) = (rng.choice(["", "p", "Ann "]).unwrap(), rng.usize(..3));
            let (name, cell) = [("notes", "7"), ("points", "1"), ("winner", "first")][other];
            let body =
                lines(&|index, rows| format!("{stem}{index}{mark}{}{mark}{cell}", padded(rows)));
            ("a spreadsheet", format!("{label}{mark}{header}{mark}{name}\n{body}"))
        }
        5 => {
            let gap = rng.choice([" ", "\n"]).unwrap();
            let count = if rng.bool() { format!("{cases}\n") } else { String::new() };
            (
                "a judge",
                count + &lines(&|_, rows| format!("{}{gap}{}", rows.len(), joined(rows, " "))),
            )
        }
        6 => ("a judge", format!("{cases}\n{}", lines(&|_, rows| joined(rows, " ")))),
        7 => {
            let label = rng.choice(["N) ", "(N) ", "[N] ", "N. ", "N\t", "N | "]).unwrap();
            let line = |index: usize, rows: &[u64]| {
                label.replace('N', &(index + 1).to_string()) + &joined(rows, " ")
            };
            ("by hand", lines(&line))
        }
        _ => {
            let gap = rng.choice([" ", ", ", ","]).unwrap();
            ("by hand", lines(&|_, rows| joined(rows, gap)))
        }
    }
}

#[test]
fn a_table_written_in_any_common_way_is_read_rightly_or_refused() {
    let mut rng = Rng::with_seed(22);
    let mut read = std::collections::BTreeMap::<_, usize>::new();
    for _ in 0..600 {
        let (longest, width) = (rng.choice([4, 9, 99]).unwrap(), rng.usize(2..=4));
        let least = if rng.bool() { width } else { 2 };
        let positions =
            Vec::from_iter((0..rng.usize(2..6)).map(|_| {
                Vec::from_iter((0..rng.usize(least..=width)).map(|_| rng.u64(..=longest)))
            }));
        let (writer, text) = written(&mut rng, &positions);
        let title = rng.choice(["", "", "Week 3\n\n", "# positions\n", "\u{feff}"]).unwrap();
        let text = format!("{title}{text}\n").replace('\n', rng.choice(["\n", "\r\n"]).unwrap());
        let expected = joined(positions.iter().map(|rows| joined(rows, " ")), "/");

        let answers = batch("--json", &text);
        if answers.code == 0 {
            assert_eq!(rows(&answers, ""), expected, "{text}");
            *read.entry(writer).or_default() += 1;
        } else {
            assert!(answers.code == 2 && answers.out.is_empty(), "{text}\n{}", answers.err);
            assert!(choices(&answers).len() > 1, "{text}\n{}", answers.err);
        }
    }
    // Refusing everything would be safe, and useless. Only a judge's file always needs a flag.
    assert!(read.len() == 4 && read.values().all(|&count| count > 30), "{read:?}");
}
