//! Whatever opens can be saved and opened again whole, with no control code in it.
#![no_main]

use marienbad_core::{Opponent, SavedGame};

libfuzzer_sys::fuzz_target!(|file: &str| match file.parse::<SavedGame>() {
    Ok(saved) => {
        let text = saved.into_game(Opponent::Perfect).to_saved();
        assert!(!text.contains(|c: char| c.is_control() && c != '\n'));
        let again = text.parse::<SavedGame>().unwrap().into_game(Opponent::Human);
        assert_eq!(again.to_saved(), text);
    }
    Err(error) => assert!(!error.to_string().contains(char::is_control)),
});
