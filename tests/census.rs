mod common;

use common::{Run, command, feed, finish, run};
use std::fs;
use std::path::Path;

const SAMPLE: &str = include_str!("data/census-v1.csv");
const ITS_RULES: &str = "--rule kayles 0.156 grundy lasker subtract:1,4 --to 10000";

fn in_folder(folder: &Path, args: &str) -> Run {
    let mut census = command(&format!("census {args}"));
    census.current_dir(folder);
    finish(census, "")
}

#[test]
fn each_line_is_what_period_and_the_summary_say() {
    let table = run("census --digits 2 --rule half max:3 --to 3000 --threads 3").out;
    assert_eq!(table.lines().count(), 1 + 2 + 63);
    let mut table = csv::Reader::from_reader(table.as_bytes());
    let columns = table.headers().unwrap().clone();
    for line in table.records().map(Result::unwrap) {
        let rule = &line[0];
        let period = run(&format!("period --rule {rule} --to 3000 --json")).json();
        let summary =
            run(&format!("values --rule {rule} --to 3000 --summary --format json")).json();
        for (column, cell) in columns.iter().zip(&line).take(10).skip(2) {
            let expected = period.get(column).or(summary.get(column)).unwrap();
            assert_eq!(cell, expected.to_string().replace("null", ""), "{rule} {column}");
        }
    }
}

#[test]
fn only_a_sparse_rule_with_no_period_goes_on() {
    // 0.106 is sparse only by a mask that counts the row's last bit.
    let last_rows = [
        ("kayles", 10_000),
        ("0.007", 10_000),
        ("squares", 10_000),
        ("0.156[01]", 10_000),
        ("0.127", 160_000),
        ("0.106", 300_000),
        ("officers", 300_000),
    ];
    let rules = last_rows.map(|(rule, _)| rule).join(" ");
    let line = |(rule, to)| {
        format!("{}\n", run(&format!("census --rule {rule} --to {to}")).out.lines().nth(1).unwrap())
    };
    let Run { out: table, err, .. } =
        run(&format!("census --rule {rules} --to 10000 --sparse-to 300000"));
    let noted = Vec::from_iter(err.lines().map(|line| line.split(' ').nth(1).unwrap()));
    assert_eq!(noted, ["squares", "0.156[01]"]);
    assert_eq!(table.split_once('\n').unwrap().1, last_rows.map(line).concat());

    // A table that was made without it goes on too, and never goes back.
    let folder = tempfile::tempdir().unwrap();
    let census = |args: &str| in_folder(folder.path(), &format!("{args} -o table.csv")).code;
    let saved = || fs::read_to_string(folder.path().join("table.csv")).unwrap();
    assert_eq!(census(&format!("--rule {rules} --to 10000")), 0);
    assert_eq!(census(&format!("--rule {rules} --to 10000 --sparse-to 300000")), 0);
    assert_eq!(saved(), table);
    assert_eq!(census("--rule 0.007 --to 20000"), 0);
    assert_eq!(census("--rule 0.007 --to 10000 --sparse-to 300000"), 0);
    assert!(saved().contains(&line(("0.007", 20_000))));
    run("census --rule kayles --to 100 --sparse-to 99").refused("--sparse-to 99");
}

#[test]
fn a_table_of_version_1_is_kept_and_only_what_it_lacks_is_computed() {
    assert_eq!(run(&format!("census {ITS_RULES}")).out, SAMPLE);
    let folder = tempfile::tempdir().unwrap();
    let (folder, file) = (folder.path(), folder.path().join("table.csv"));
    // A wrong number shows that its line is not computed again.
    let marked = SAMPLE.replace("kayles,0.77,12,", "kayles,0.77,13,");
    let with_notes = marked.replace("version\n", "version,note\n").replace(",1\n", ",1,seen\n");
    let as_excel_saves_it =
        format!("\u{feff}{}", with_notes.replace(',', ";").replace('\n', "\r\n"));
    let as_excel_saves_it = as_excel_saves_it.replace(";13;", ";13.0;");
    fs::write(&file, as_excel_saves_it.replace("\"subtract:1;4\"", "subtract:1,4")).unwrap();

    let added = in_folder(folder, "--rule kayles 0.07 --to 10000 -o table.csv");
    assert_eq!((added.code, &*added.err), (0, "table.csv has 2 of 2 rules, to row 10000.\n"));
    let new_line = run("census --rule 0.07 --to 10000").out.lines().nth(1).unwrap().to_owned();
    assert_eq!(fs::read_to_string(&file).unwrap(), format!("{with_notes}{new_line},\n"));

    in_folder(folder, "--rule kayles --to 20000 -o table.csv");
    let further = fs::read_to_string(&file).unwrap();
    assert!(
        further.contains("kayles,0.77,12,") && further.contains(",20000,1,seen\n"),
        "{further}"
    );
}

#[test]
fn a_table_that_a_spreadsheet_has_saved_goes_on() {
    let folder = tempfile::tempdir().unwrap();
    let (folder, file) = (folder.path(), folder.path().join("table.csv"));
    let table = run("census --rule 0.00007 kayles --to 1000").out;
    let added = run("census --rule 0.07 --to 1000").out.lines().nth(1).unwrap().to_owned();
    for (code, totals) in
        [("7e-05", "Total,,12,71"), ("7.00E-05", "Summe,,12,71"), ("\"7,00E-05\"", ",,12,71")]
    {
        let totals = format!("{totals},0,9,9,9,9,9,200000,2\n");
        let saved = table.replace("0.00007", code).replace(",1000,", ",1.000e+03,");
        fs::write(&file, saved + &totals).unwrap();
        let census = in_folder(folder, "--rule 0.00007 0.07 --to 1000 -o table.csv");
        assert_eq!(census.code, 0, "{}", census.err);
        assert_eq!(fs::read_to_string(&file).unwrap(), format!("{table}{totals}{added}\n"));
    }
}

#[test]
fn the_largest_value_is_known_however_many_there_are() {
    let census = run("census --rule nim --to 5000000");
    assert!(census.out.ends_with("\nnim,,1,0,1,5000000,5000000,,,,5000000,1\n"), "{}", census.out);
    assert!(census.err.contains("nim has too many different values"), "{}", census.err);
}

#[test]
fn a_file_that_is_no_census_is_refused_untouched() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("table.csv");
    for (text, cause) in [
        ("rule\nkayles\n".to_owned(), "does not have the columns"),
        (SAMPLE.replace(",10000,", ",1E+04,"), "line 2 has no whole number for checked_to"),
        (SAMPLE.replace(",1\n", ",2\n"), "version"),
        (SAMPLE.replace("grundy", "grumpy"), "line 4 has no rule"),
    ] {
        fs::write(&file, &text).unwrap();
        in_folder(folder.path(), "--digits 1 -o table.csv").refused(cause);
        assert_eq!(fs::read_to_string(&file).unwrap(), text);
    }
}

#[test]
fn a_list_reads_the_same_however_it_was_saved() {
    let census = |list: &str| feed("census --rules - --to 10000", list);
    for list in [
        "kayles\n0.156\ngrundy\nlasker\nsubtract:1,4\n",
        "\u{feff}Games for week 3\r\n\r\n.77 0.156 # two\r\nGrundy, LASKER\r\n\"subtract:1,4\"\r\n0.77",
        "sep=;\nNo;Rule\n\"one\nand a half\";kayles\n2;0.156\n;\n3;grundy\n4;lasker\n5;subtract:1,4\n",
        SAMPLE,
        "rule,kind\nkayles,game\n0.156,code\ngrundy,game\nlasker,game\n\"subtract:1,4\",rule",
        "rule,last_stick\nkayles,wins\n1.56e-1,\ngrundy\nlasker\n\"subtract:1,4\",wins\nTotal,",
    ] {
        assert_eq!(census(list).out, SAMPLE, "{list}");
    }
    census("kayels\n0.6\n").refused("line 1");
    census("kayels officers\n0.6\n").refused("line 1");
    census("powers of 2\n0.6\n").refused("line 1");
    census("take: k<=K\n0.6\n").refused("both k and K");
    census("0.6\n\n0,77\n").refused("line 3");
    census("a,rule\n\"b,0.6\nc,0.7\n").refused("line 2 is never closed");
    census("rule\n").refused("holds no rule");
    census("id,rule\n1,subtract:2,5\n").refused("line 2: The line has 3 cells");
    census("rule,note\nsubtract:2,5\n").refused("Put quotes around the rule");
    for misere in
        ["rule,Last stick\nnim,wins\n0.6,loses", "Misère games\n0.6", "rule,how\n0.6,misere"]
    {
        census(misere).refused("solve --misere");
    }
    run("census --digits 7").refused("--digits");
    run("census --to 5").refused("--rule");
}

#[test]
fn a_rule_that_fails_is_left_out_and_the_rest_are_done() {
    let census = run("census --rule take:1/(n-5)>0 kayles --to 100");
    assert_eq!((census.code, census.out.lines().count()), (2, 2));
    assert!(
        census.err.contains("is left out") && census.out.contains("\nkayles,"),
        "{}",
        census.err
    );
}

/// Stops a census once its table has this text, and returns what it then says.
#[cfg(unix)]
fn stopped_at(text: &str, folder: &Path, args: &str) -> String {
    use rustix::process::{Pid, Signal, kill_process};
    let mut census = command(&format!("census {args} -o table.csv"));
    let mut census =
        census.current_dir(folder).stderr(std::process::Stdio::piped()).spawn().unwrap();
    while !fs::read_to_string(folder.join("table.csv")).is_ok_and(|table| table.contains(text)) {
        assert!(census.try_wait().unwrap().is_none());
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
    kill_process(Pid::from_child(&census), Signal::INT).unwrap();
    let ended = census.wait_with_output().unwrap();
    assert_eq!(ended.status.code(), Some(130));
    String::from_utf8(ended.stderr).unwrap()
}

#[cfg(unix)]
#[test]
fn a_stopped_census_counts_the_sparse_rules_that_have_further_to_go() {
    let (folder, rules) = (tempfile::tempdir().unwrap(), "--rule 0.127 officers --to 10000");
    assert_eq!(in_folder(folder.path(), &format!("{rules} -o table.csv")).code, 0);
    let said = stopped_at("160000", folder.path(), &format!("{rules} --sparse-to 1000000000"));
    assert!(said.contains("with 1 of the rules still to finish"), "{said}");
}

#[cfg(unix)]
#[test]
fn a_census_that_is_stopped_goes_on_within_a_rule() {
    let folder = tempfile::tempdir().unwrap();
    let (folder, file) = (folder.path(), folder.path().join("table.csv"));
    stopped_at("kayles", folder, "--rule kayles officers --to 1000000000");

    let saved = fs::read_dir(folder.join("table.csv.unfinished")).unwrap().next().unwrap().unwrap();
    let saved = marienbad_core::PeriodSearch::read_checkpoint(&fs::read(saved.path()).unwrap()[..]);
    let to = saved.unwrap().checked_to() + 1000;
    assert_eq!(in_folder(folder, &format!("--rule officers --to {to} -o table.csv")).code, 0);
    let afresh = run(&format!("census --rule officers --to {to}")).out;
    assert_eq!(fs::read_to_string(&file).unwrap().lines().nth(2), afresh.lines().nth(1));
    assert_eq!(fs::read_dir(folder).unwrap().count(), 1);
}
