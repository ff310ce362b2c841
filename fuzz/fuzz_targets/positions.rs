//! Rows read the same from a line of a file and from an argument, and read back the same.
#![no_main]

use marienbad_core::ui::{parse_rows, parse_rows_into};

libfuzzer_sys::fuzz_target!(|line: &[u8]| {
    let mut rows = Vec::new();
    match parse_rows_into(line, &mut rows) {
        Ok(()) if rows.is_empty() => {}
        Ok(()) => {
            let lined: String = rows.iter().map(|row| format!("{row};")).collect();
            assert_eq!(parse_rows(&lined).as_ref(), Ok(&rows));
            if let Ok(text) = str::from_utf8(line) {
                assert_eq!(parse_rows(text), Ok(rows));
            }
        }
        Err(unreadable) => assert!(!unreadable.error().to_string().contains(char::is_control)),
    }
});
