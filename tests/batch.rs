mod common;

use common::{batch, command, feed, run};
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

/// The first word of each answer, the exit code, and what is said on standard error.
fn outcomes(options: &str, input: impl AsRef<[u8]>) -> (String, i32, String) {
    let answers = batch(options, input);
    let words = Vec::from_iter(answers.out.lines().filter_map(|line| line.split(' ').next()));
    (words.join(" "), answers.code, answers.err)
}

#[test]
fn the_files_that_people_bring_get_their_right_results_in_every_form() {
    for (file, options, expected, code, said) in [
        ("pandas.csv", "", "loss loss loss", 0, r#"are "0", "1", "2". Left out: column 1."#),
        ("r.csv", "", "loss win", 0, "V1"),
        ("numbered.csv", "", "loss win", 0, r#"Left out: "id""#),
        ("named.csv", "", "loss win", 0, "Pile 3"),
        ("with-answers.csv", "", "loss win", 0, r#"Left out: "expected""#),
        ("own-rules.csv", "", "loss loss loss", 0, ""),
        ("pandas-no-index.csv", "", "", 2, "--skip 1"),
        ("pandas-no-index.csv", "--skip 1", "loss win", 0, ""),
        ("sheet-errors.csv", "", "error error error error", 2, "#WERT!"),
        ("missing-first.csv", "", "error loss", 2, "NA"),
        ("contest-cases.txt", "--skip 1 --counted", "loss win", 0, ""),
        ("contest-cases.txt", "", "", 2, "--skip 1 --counted"),
        ("contest-lines.txt", "--counted", "loss win loss", 0, ""),
        ("contest-lines.txt", "", "", 2, "--counted"),
    ] {
        let text = std::fs::read_to_string(format!("tests/data/inputs/{file}")).unwrap();
        let (words, status, err) = outcomes(options, &text);
        assert_eq!((&*words, status), (expected, code), "{file}: {err}");
        assert!(err.contains(said) && err.is_empty() == said.is_empty(), "{file}: {err}");

        let text = text.replace("\r\n", "\n");
        let parted_by = |mark: &str| {
            let within_quotes = text.replace("subtract:2,5", "subtract:2 5");
            within_quotes.replace([',', ';'], mark)
        };
        let mut forms = Vec::from([",", ";", "\t", "|", ", "].map(parted_by));
        forms.extend([text.to_uppercase(), text.to_lowercase()]);
        forms.extend(["\r", "\r\n", "\r\r\n", "\n \n"].map(|end| text.replace('\n', end)));
        // `--skip` counts a title too.
        if !options.contains("--skip") {
            forms.push(format!("\u{feff}Positions for week 3\n\n{text}"));
        }
        for form in forms {
            let (words, status, err) = outcomes(options, &form);
            assert_eq!((&*words, status), (expected, code), "{form}: {err}");
        }
    }
}

#[test]
fn a_column_that_is_not_there_is_refused() {
    feed("solve --batch --columns a,d", "a,b\n1,2")
        .refused(r#""d" is no column. They are "a", "b""#);
    feed("solve --batch --columns a,1", "a,b\n1,2").refused("given twice");
    feed("solve --batch --columns a", "1,2").refused("no header");
    run("solve 1 2 --columns a").refused("--batch");
    run("solve 1 2 --bare").refused("--batch");
}

#[test]
fn a_file_is_judged_to_its_last_line_before_the_first_answer() {
    for (head, line, last, choice) in [
        ("", "1 2 3\n", "4\t5 6", "Line 50001, "),
        ("", "1,2,3\r\n", "[[4,5],[6,7]]", "Line 50001, "),
        ("50001\n", "1 2 3\n", "4 4", "--skip 1"),
        ("a,b,who\n", "1,2,Ann\n", "3,4,5", "--columns a,b"),
        ("name,a,b\n", "p1,1,2\n", "Kayles,4,1", "line 50002"),
    ] {
        let text = format!("{head}{}{last}", line.repeat(50_000));
        for flags in ["", "--csv"] {
            batch(flags, &text).refused(choice);
        }
    }
}

#[test]
fn a_pipe_is_answered_as_it_arrives_until_it_shows_a_second_reading() {
    let mut solver = command("solve --batch");
    let solver = solver.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut solver = solver.spawn().unwrap();
    let (mut asked, answers) = (solver.stdin.take().unwrap(), solver.stdout.take().unwrap());
    let mut answers = BufReader::new(answers).lines().map(Result::unwrap);
    for (line, answer) in [("5", "win 1 5"), ("1,2,3", "loss"), ("1 \u{e9}", "error")] {
        writeln!(asked, "{line}").unwrap();
        assert_eq!(answers.next().unwrap(), answer);
    }
    writeln!(asked, "[[4,9],[5,9]]").unwrap();
    assert_eq!((answers.next(), solver.wait().unwrap().code()), (None, Some(2)));
}

#[test]
fn a_line_with_too_many_rows_is_an_error_and_the_next_is_answered() {
    let (words, _, said) = outcomes("", "1,".repeat(10_000_000) + "1\n4,4");
    assert!(words == "error loss" && said.contains("limit"), "{said}");
}

#[test]
fn text_that_is_not_utf8_comes_back_whole_or_is_refused() {
    let late =
        [b"name;a;b\n".into(), b"p1;1;2\n".repeat(20_000), b"H\xe9l\xe8ne;4;4".into()].concat();
    for answers in [batch("--csv", &late), feed("solve --batch --csv", &late)] {
        assert!(answers.out.ends_with("\nHélène,4,4,loss,,,,\n"), "{}", answers.err);
    }
    for file in [&b"1\0 \x002\0"[..], b"\xef\xbb\xbf4 4 # caf\xe9"] {
        let (words, _, said) = outcomes("", file);
        assert!(words == "error" && said.contains("Save it as UTF-8"), "{said}");
    }
}

#[test]
fn csv_puts_the_answers_beside_the_questions() {
    let table = "name;a;b;c\n=1+1;4;5\n\"x;y\";-3;\n@z;1;1;2";
    let written = feed("solve --batch --csv", table);
    let expected = r#"name,a,b,c,outcome,move_row,move_take,move_at,reason
'=1+1,4,5,,win,2,1,,
x;y,-3,,,error,,,,"In ""a"": ""-3"" is negative."
'@z,1,1,2,win,3,2,,
"#;
    assert_eq!((written.code, &*written.out), (2, expected));
    let plain = feed("solve --batch --csv --rule kayles", "4,,4\n5").out;
    assert!(plain.ends_with("reason\n4,,4,loss,,,,\n5,,,win,1,1,3,\n"), "{plain}");
}

#[test]
fn grundys_game_reaches_a_million_and_unknown_is_explained_once() {
    let (words, code, said) = outcomes("--rule grundy", "1000000 1000000\n99999999 1\n88888888 1");
    assert_eq!((&*words, code), ("loss unknown unknown", 3));
    assert!(said.lines().count() == 1 && said.contains("--budget"), "{said}");
}

#[test]
fn a_batch_reads_the_same_however_it_was_saved() {
    let text =
        "\u{feff}Positions of week 1\r\n\r\n1;3;5;\r;;;\n# even\n\"2\",\"2\"\r\n[0\u{a0}4.0]";
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| {
        text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>()
    };
    let latin1 = text[3..].chars().map(|c| c as u8).collect();
    for file in [text.into(), utf16(text, u16::to_le_bytes), utf16(text, u16::to_be_bytes), latin1]
    {
        let answers = feed("solve --batch", file);
        assert_eq!(
            (answers.code, answers.out.as_str()),
            (0, "win 3 3\nloss\nwin 2 4\n"),
            "{}",
            answers.err
        );
        assert!(answers.err.contains("line 1: skipped as a title: \"Positions of week 1\""));
    }
}

#[test]
fn a_bad_line_is_named_and_the_rest_are_answered() {
    let answers = feed("solve --batch --misere", "0\n1.5\nwords\n\n1\n");
    assert_eq!((answers.code, answers.out.as_str()), (2, "win\nerror\nerror\nloss\n"));
    assert_eq!(
        answers.err,
        "line 2: \"1.5\" is not a whole number.\nline 3: \"words\" is not a number.\n"
    );

    let answers = feed("solve --batch --json", "\n5x\n1 1\n");
    let lines: Vec<serde_json::Value> =
        answers.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!((&lines[0]["line"], &lines[0]["error"]["code"]), (&2.into(), &"bad_request".into()));
    assert_eq!((&lines[1]["line"], &lines[1]["outcome"]), (&3.into(), &"loss".into()));
}
