//! Lines that end in LF, CRLF or CR.

use std::io::{self, BufRead, BufReader, Read};

const BUFFER: usize = 120 << 10;

pub enum Line<'a> {
    Text(&'a [u8]),
    /// The line passed the limit. The rest of it is skipped.
    TooLong,
}

/// Streams lines, holding no more than the longest one.
pub struct Lines {
    source: BufReader<Box<dyn Read>>,
    limit: usize,
    /// The start of a line that did not end within the buffer.
    partial: Vec<u8>,
    /// The bytes of the buffer that the last line used.
    used: usize,
    /// Those after its last LF.
    tail: usize,
    after_cr: bool,
    skipping: bool,
}

impl Lines {
    pub fn new(source: impl Read + 'static, limit: usize) -> Self {
        let source = BufReader::with_capacity(BUFFER, Box::new(source) as Box<dyn Read>);
        let (partial, used, tail, after_cr, skipping) = Default::default();
        Self { source, limit, partial, used, tail, after_cr, skipping }
    }

    /// The next lines that have arrived whole, for a reader that finds their ends itself.
    #[inline(always)]
    pub fn arrived(&mut self) -> &[u8] {
        let buffer = self.source.buffer();
        let rest = buffer.get(self.used..buffer.len().saturating_sub(self.tail)).unwrap_or(&[]);
        match rest {
            [b'\n', later @ ..] if self.after_cr => {
                (self.used, self.after_cr) = (self.used + 1, false);
                later
            }
            _ if self.after_cr || self.skipping => &[],
            _ => rest,
        }
    }

    /// Goes past some bytes that have arrived, up to and with an LF.
    #[inline(always)]
    pub const fn pass(&mut self, bytes: usize) {
        self.used += bytes;
    }

    /// The next line. `before_waiting` runs before each read that may block.
    pub fn next(&mut self, mut before_waiting: impl FnMut()) -> io::Result<Option<Line<'_>>> {
        self.source.consume(std::mem::take(&mut self.used));
        self.partial.clear();
        loop {
            if self.source.buffer().is_empty() {
                before_waiting();
                match self.source.fill_buf() {
                    Ok([]) => {
                        return Ok((!self.partial.is_empty()).then_some(Line::Text(&self.partial)));
                    }
                    Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                    Err(error) => return Err(error),
                    Ok(new) => {
                        self.tail = new.len() - memchr::memrchr(b'\n', new).map_or(0, |it| it + 1)
                    }
                }
            }
            let buffer = self.source.buffer();
            if std::mem::take(&mut self.after_cr) && buffer[0] == b'\n' {
                self.source.consume(1);
                continue;
            }
            let end = memchr::memchr2(b'\n', b'\r', buffer);
            let length = end.unwrap_or(buffer.len());
            if !self.skipping && self.partial.len() + length > self.limit {
                self.skipping = true;
                return Ok(Some(Line::TooLong));
            }
            if !self.skipping && (end.is_none() || !self.partial.is_empty()) {
                self.partial.extend_from_slice(&buffer[..length]);
            }
            let Some(end) = end else {
                self.source.consume(length);
                continue;
            };
            self.after_cr = buffer[end] == b'\r';
            if std::mem::take(&mut self.skipping) {
                self.source.consume(end + 1);
                continue;
            }
            self.used = end + 1;
            return Ok(Some(Line::Text(if self.partial.is_empty() {
                &self.source.buffer()[..end]
            } else {
                &self.partial
            })));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Hands out a few bytes at a time, as a pipe may.
    struct Trickle(&'static [u8], usize);

    impl Read for Trickle {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            self.0.read(&mut buffer[..self.1])
        }
    }

    #[test]
    fn lines_are_the_same_wherever_the_reads_end() {
        for step in 1..30 {
            let mut lines = Lines::new(Trickle(b"a\r\nbc\r\r\n\n123456\r\n12345\nend", step), 5);
            let read: Vec<String> = std::iter::from_fn(|| match lines.next(|| {}).unwrap()? {
                Line::Text(text) => Some(String::from_utf8_lossy(text).into()),
                Line::TooLong => Some("long".into()),
            })
            .collect();
            assert_eq!(read, ["a", "bc", "", "", "long", "12345", "end"], "step {step}");
        }
    }
}
