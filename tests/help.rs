//! What the command line says of itself: its help, its lists, and its answer to a slip.

mod common;

use common::run;

#[test]
fn the_help_fits_one_screen_with_the_prompt_and_names_every_command() {
    let manual = run("man").out;
    let sections = manual.lines().filter_map(|line| line.strip_prefix(".SH \"MARIENBAD "));
    let names = Vec::from_iter(sections.map(|name| name.trim_end_matches('"').to_lowercase()));
    assert!(names.len() >= 15 && manual.contains("Exit codes: 0 done"), "{names:?}");
    for args in ["--help", "-h", "help"] {
        let help = run(args).out;
        assert!(help.lines().count() < 24, "{help}");
        assert!(help.lines().all(|line| line.chars().count() < 80), "{help}");
        assert!(help.contains("\n  play  ") && help.contains("Exit codes: 0 done"), "{help}");
        let (_, commands) = help.split_once("Commands:").unwrap();
        for name in &names {
            assert!(commands.split([' ', ',', '\n']).any(|word| word == name), "{name}");
        }
    }
    let completions = run("completions fish").out;
    for name in &names {
        assert!(completions.contains(&format!("-a \"{name}\"")), "{name}");
        assert!(run(&format!("help {name}")).out.contains(&format!(" {name}")), "{name}");
    }
    run("quotent").refused("'quotient'");
}
