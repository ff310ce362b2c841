//! A move is refused and changes nothing, or it is played and reads back the same.
#![no_main]

use marienbad_core::{Ending, Move, Position, Rule};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let wanted: Move = match text.parse() {
        Ok(wanted) => wanted,
        Err(error) => return assert!(!error.to_string().contains(char::is_control)),
    };
    for rule in Rule::examples() {
        let start = Position::new([0, 1, 7, u64::MAX], rule, Ending::LastStickWins);
        let mut position = start.clone();
        match position.play(wanted) {
            Ok(played) => {
                assert_eq!(start.check(played.to_string().parse::<Move>().unwrap()), Ok(played));
                assert_eq!(position.sticks() + u128::from(played.take()), start.sticks());
            }
            Err(illegal) => assert!(position == start && !illegal.to_string().is_empty()),
        }
    }
});
