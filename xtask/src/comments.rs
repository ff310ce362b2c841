//! A visitor has no use for the page's comments, and a first visit must stay small.

use anyhow::{Result, ensure};

/// Without indents, and without the comments that have their lines to themselves.
pub fn without_comments(source: &str) -> Result<String> {
    let (mut kept, mut is_in_a_comment) = (String::new(), false);
    for line in source.lines().map(str::trim) {
        let closes = line.find("*/").map(|at| at + 2);
        let opens = line.starts_with("/*") && closes.is_none_or(|end| end == line.len());
        if is_in_a_comment || opens {
            ensure!(closes.is_none_or(|end| end == line.len()), "code follows a comment: {line}");
            is_in_a_comment = closes.is_none();
        } else if !line.is_empty() && !line.starts_with("//") {
            // The lines of a longer one would be text, however they look.
            ensure!(line.matches('`').count() % 2 == 0, "a template goes past its line: {line}");
            kept.extend([line, "\n"]);
        }
    }
    Ok(kept)
}

#[test]
fn only_whole_lines_of_comment_go_and_what_could_be_misread_is_refused() {
    let source = "// a\n/**\n * b\n */\n  f(/** @type {C} */ (c), \"//d\");\n/** e */ g\n/* h */\n";
    assert_eq!(
        without_comments(source).unwrap(),
        "f(/** @type {C} */ (c), \"//d\");\n/** e */ g\n"
    );
    assert!(
        without_comments("f(`a\n// b\n`);").is_err() && without_comments("/*\n*/ f()").is_err()
    );
}
