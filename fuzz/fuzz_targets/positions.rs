//! Rows read the same from a line of a file and from an argument, and read back the same.
#![no_main]

use marienbad_core::text::{parse_rows, parse_rows_into};

libfuzzer_sys::fuzz_target!(|line: &str| {
    let mut rows = Vec::new();
    match parse_rows_into(line, &mut rows) {
        Ok(()) if rows.is_empty() => {}
        Ok(()) => {
            let lined: String = rows.iter().map(|row| format!("{row};")).collect();
            assert_eq!(parse_rows(&lined).as_ref(), Ok(&rows));
            assert_eq!(parse_rows(line), Ok(rows));
        }
        Err(unreadable) => assert!(!unreadable.to_string().contains(char::is_control)),
    }
});
