//! Lines of text from bytes, however an editor saved them, and what an error may quote of them.

use std::io::{self, BufRead, Bytes};

/// `c` if it is visible Latin-1, and otherwise `?`, for quoting in an error. Such characters cannot disturb a
/// line, and the game's fonts have them all but lack U+FFFD.
pub(super) fn quotable(c: char) -> char {
    if matches!(c, ' '..='~' | '¡'..='ÿ') && c != '\u{ad}' { c } else { '?' }
}

/// One line of a file, without its ending.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TextLine {
    /// The line. Bytes that are not text read as U+FFFD.
    Text(String),
    /// A line over the limit. It was passed over, and never held whole.
    TooLong,
}

#[derive(Clone, Copy, PartialEq)]
enum Encoding {
    NotSeenYet,
    Utf8,
    Utf16Little,
    Utf16Big,
}

const CR: u16 = b'\r' as u16;
const LF: u16 = b'\n' as u16;
const REPLACEMENT: u16 = char::REPLACEMENT_CHARACTER as u16;

/// A reader of UTF-8, or UTF-16 with a byte-order mark, with LF, CRLF or CR line ends.
///
/// It never reads past the end of a line, so a program that writes one line and waits is answered.
/// The usual decoders wait for three bytes to look for a mark, and `4\n` has two.
pub struct TextLines<R> {
    bytes: Bytes<R>,
    max_bytes: usize,
    encoding: Encoding,
    after_cr: bool,
}

impl<R: BufRead> TextLines<R> {
    /// A reader of lines of at most `max_bytes`, measured as UTF-8.
    pub fn new(reader: R, max_bytes: usize) -> Self {
        Self { bytes: reader.bytes(), max_bytes, encoding: Encoding::NotSeenYet, after_cr: false }
    }

    /// The next byte, or pair of bytes in UTF-16.
    fn unit(&mut self) -> io::Result<Option<u16>> {
        let Some(byte) = self.bytes.next().transpose()? else { return Ok(None) };
        match (self.encoding, byte) {
            (Encoding::NotSeenYet, 0xff | 0xfe) => {
                // Neither byte occurs in UTF-8, so this is a mark: skip its other half.
                self.bytes.next().transpose()?;
                self.encoding = if byte == 0xff { Encoding::Utf16Little } else { Encoding::Utf16Big };
                self.unit()
            }
            (Encoding::NotSeenYet | Encoding::Utf8, _) => {
                self.encoding = Encoding::Utf8;
                Ok(Some(byte.into()))
            }
            (utf16, _) => Ok(Some(match self.bytes.next().transpose()? {
                Some(next) if utf16 == Encoding::Utf16Big => u16::from_be_bytes([byte, next]),
                Some(next) => u16::from_le_bytes([byte, next]),
                None => REPLACEMENT,
            })),
        }
    }

    fn line(&mut self) -> io::Result<Option<TextLine>> {
        // Room for a mark, and for one unit more to show that the limit was passed.
        let most_units = self.max_bytes.saturating_add(4);
        let mut units = Vec::with_capacity(64);
        loop {
            let unit = self.unit()?;
            let after_cr = std::mem::replace(&mut self.after_cr, unit == Some(CR));
            match unit {
                None if units.is_empty() => return Ok(None),
                Some(LF) if after_cr => {}
                None | Some(CR | LF) => break,
                Some(unit) if units.len() < most_units => units.push(unit),
                Some(_) => {}
            }
        }
        let text = if self.encoding == Encoding::Utf8 {
            String::from_utf8_lossy(&units.iter().map(|&unit| unit as u8).collect::<Vec<_>>()).into_owned()
        } else {
            String::from_utf16_lossy(&units)
        };
        let text = text.strip_prefix('\u{feff}').unwrap_or(&text);
        Ok(Some(if text.len() > self.max_bytes {
            TextLine::TooLong
        } else {
            TextLine::Text(text.to_owned())
        }))
    }
}

impl<R: BufRead> Iterator for TextLines<R> {
    type Item = io::Result<TextLine>;

    fn next(&mut self) -> Option<Self::Item> {
        self.line().transpose()
    }
}
