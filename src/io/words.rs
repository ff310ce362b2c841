//! The words of whoever runs this process.

pub use marienbad_locales::{Language, Message, padded, say, width};
use std::sync::LazyLock;

pub fn language() -> &'static Language {
    static CHOSEN: LazyLock<&Language> = LazyLock::new(|| match std::env::var("MARIENBAD_LANG") {
        Ok(name) if name == "pseudo" => Language::pseudo(),
        _ => Language::english(),
    });
    *CHOSEN
}

pub fn said(message: &Message) -> String {
    language().say(message)
}

/// As `say!`, and then put into words.
macro_rules! words {
    ($($message:tt)*) => {
        $crate::io::words::said(&$crate::io::words::say!($($message)*))
    };
}
pub(crate) use words;
