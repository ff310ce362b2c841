//! A rule's canonical name reads back as the rule, and its moves are legal.
#![no_main]

use marienbad_core::{Ending, Position, Rule};

libfuzzer_sys::fuzz_target!(|text: &str| match text.parse::<Rule>() {
    Ok(rule) => {
        assert_eq!(rule.to_string().parse().as_ref(), Ok(&rule));
        let position = Position::new([9, u64::MAX], rule, Ending::LastStickLoses);
        let words = position.describe().to_string();
        assert!(words.ends_with("stick loses.") || words.ends_with("cannot move wins."));
        assert!(position.legal_moves().take(80).all(|legal| position.check(legal) == Ok(legal)));
    }
    Err(error) => assert!(!error.to_string().contains(char::is_control)),
});
