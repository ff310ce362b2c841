//! A program's output as plain text.

use anstream::adapter::StripBytes;
use std::io::{self, Read};

/// A letter or an escape code may be cut in two by the end of a read.
pub struct Output {
    decoder: encoding_rs::Decoder,
    colours: StripBytes,
}

impl Output {
    pub fn new() -> Self {
        Self { decoder: encoding_rs::UTF_8.new_decoder(), colours: StripBytes::new() }
    }

    /// What one read gives, without colours or carriage returns. `None` at the end.
    pub fn read(&mut self, mut stream: impl Read) -> io::Result<Option<String>> {
        let mut buffer = [0; 1 << 14];
        let count = stream.read(&mut buffer)?;
        let mut text = String::with_capacity(3 * count + 8);
        let _ = self.decoder.decode_to_string(&buffer[..count], &mut text, false);
        let plain = Vec::from_iter(self.colours.strip_next(text.as_bytes())).concat();
        Ok((count > 0).then(|| String::from_utf8_lossy(&plain).replace('\r', "")))
    }
}
