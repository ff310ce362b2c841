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

#[test]
fn a_bad_value_is_named_once_with_its_option() {
    for (args, option, value) in [
        ("", "--opponent", "hrad"),
        ("play", "--first", "zz"),
        ("play", "--preset", "zz"),
        ("play", "--seed", "zz"),
        ("solve 1", "--last-stick", "zz"),
        ("solve 1", "--budget", "zz"),
        ("solve 1", "--rule", "zz"),
        ("period", "--rule", "zz"),
        ("practice", "--print", "1001"),
        ("serve", "--public-url", "zz"),
        ("grade", "--timeout", "zz"),
        ("grade", "--answer", "zz"),
    ] {
        let refusal = run(&format!("{args} {option} {value}"));
        refusal.refused(option);
        assert!(!refusal.err.contains("unexpected"), "{}", refusal.err);
        assert_eq!(refusal.err.matches(value).count(), 1, "{}", refusal.err);
    }
    run("--opponent search:x").refused("error: --opponent: \"x\" is not a depth.");
}

#[test]
fn a_name_without_its_option_is_pointed_to_it() {
    for (word, meant) in [
        ("easy", "--opponent easy"),
        ("Human", "--opponent human"),
        ("search:4", "--opponent search:4"),
        ("kayles", "--rule kayles"),
        ("0.123", "--rule 0.123"),
        ("take:k<3", "--rule 'take:k<3'"),
        ("misere", "--misere"),
    ] {
        for before in ["", "play", "3 4 5"] {
            run(&format!("{before} {word}")).refused(meant);
        }
    }
    run("pearls").refused("marienbad play --preset pearls");
    run("random").refused("marienbad play random");
    run("solve 3 kayles").refused("--rule kayles");
    assert!(!run("solve 3 easy").err.contains("--opponent"));
}

#[cfg(unix)]
#[test]
fn the_rules_wrap_between_words_on_a_terminal_and_stay_a_line_each_in_a_pipe() {
    let piped = run("rules").out;
    assert!(piped.lines().all(|line| !line.starts_with(' ')), "{piped}");
    for columns in [80, 50] {
        let script = format!(r#"stty cols {columns}; exec "$0" rules"#);
        let mut terminal = common::terminal::Terminal::of_script(&script);
        terminal.parser = vt100::Parser::new(200.try_into().unwrap(), 300.try_into().unwrap(), 0);
        let (_, screen) = terminal.finish();
        assert!(screen.split_whitespace().eq(piped.split_whitespace()), "{screen}");
        assert!(screen.lines().all(|line| line.len() < columns), "{screen}");
        let beside = screen.lines().flat_map(|line| line[..19].split_whitespace());
        assert!(beside.eq(piped.lines().flat_map(|line| line.split(' ').next())), "{screen}");
    }
}
