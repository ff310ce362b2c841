//! The catalogue has each message that is used, and no other. The compiler finds one that Rust
//! code lacks, but not one that the page does.

use marienbad_locales::{Language, MESSAGES};
use regex::Regex;
use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

/// The text of every file below these folders.
fn source(folders: &[&str]) -> String {
    fn read(path: &Path) -> String {
        match fs::read_dir(path) {
            Ok(entries) => entries.map(|entry| read(&entry.unwrap().path())).collect(),
            Err(_) => fs::read_to_string(path).unwrap_or_default(),
        }
    }
    folders.iter().map(|folder| read(&Path::new(env!("CARGO_MANIFEST_DIR")).join(folder))).collect()
}

#[test]
fn no_message_is_missing_unused_or_there_twice() {
    let (rust, page) =
        (source(&["src", "crates", "locales/src"]), source(&["web/src", "web/static"]));
    let in_rust = Regex::new(r"[^`\w](?:say|words|phrase|refuse)!\(\s*(\w+)").unwrap();
    let in_the_page = Regex::new(r#""(page_\w+)""#).unwrap();
    let found = in_rust.captures_iter(&rust).chain(in_the_page.captures_iter(&page));
    let used = BTreeSet::from_iter(found.map(|found| found.extract::<1>().1[0]));
    let known = BTreeSet::from_iter(MESSAGES.iter().map(|message| message.0));
    assert_eq!(Vec::from_iter(used.symmetric_difference(&known)), [&""; 0]);
    assert_eq!(known.len(), MESSAGES.len());
}

#[test]
fn the_core_and_the_catalogue_have_the_same_english() {
    assert!(source(&["crates/core/english.ftl"]) == source(&["locales/en/core.ftl"]));
}

#[test]
fn a_number_past_a_floats_reach_keeps_every_digit() {
    for count in [1, (1 << 53) - 1, (1 << 53) + 1, u64::MAX] {
        let said = Language::english().say(&marienbad_locales::say!(sticks, count));
        assert_eq!(said, format!("{count} stick{}", if count == 1 { "" } else { "s" }));
    }
}
