//! Finds the encoding of a text file, since few files say theirs.
//!
//! No crate does this job. Scenario files come in Mac Roman, from Excel on a Mac, and in UTF-16 without a BOM.
//! `chardetng` detects neither, and `charset-normalizer-rs` only the first.

use std::cmp::Reverse;

use encoding_rs::{Encoding, MACINTOSH, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::present::fault::quoted;
use crate::present::lang::{Text, text};

/// This much of a file's start is enough to tell whether it is UTF-16.
const SAMPLE_BYTES: usize = 1 << 18;

/// Returns the text, and a warning if it may have been misread.
pub fn decode(bytes: Vec<u8>) -> (String, Option<Text>) {
    if let Some(encoding) = unicode_encoding(&bytes) {
        return (encoding.decode(&bytes).0.into_owned(), None);
    }
    match String::from_utf8(bytes) {
        Ok(text) => (text, None),
        Err(error) => decode_code_page(error.as_bytes()),
    }
}

/// Recognises a BOM, or UTF-16 without one, where every other byte of Latin text is zero.
fn unicode_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    let sample = &bytes[..bytes.len().min(SAMPLE_BYTES)];
    let zeros_from = |first| sample.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count();
    match Encoding::for_bom(sample) {
        Some((encoding, _)) => Some(encoding),
        None if zeros_from(1) * 4 > sample.len() => Some(UTF_16LE),
        None if zeros_from(0) * 4 > sample.len() => Some(UTF_16BE),
        None => None,
    }
}

/// Excel saves CSV in Windows-1252, or in Mac Roman on a Mac. Read as the other, each gives odd signs.
fn decode_code_page(bytes: &[u8]) -> (String, Option<Text>) {
    let windows = WINDOWS_1252.decode(bytes).0.into_owned();
    let mac = MACINTOSH.decode(bytes).0.into_owned();
    let order = likelihood(&mac).cmp(&likelihood(&windows));
    let (text, name) = if order.is_gt() { (mac, "Mac Roman") } else { (windows, "Windows-1252") };
    let mut doubtful_sign = odd_signs(&text).next();
    if doubtful_sign.is_none() && order.is_eq() {
        doubtful_sign = text.find(|c: char| !c.is_ascii());
    }
    let warning = doubtful_sign.map(|offset| {
        let word = quoted(word_around(&text, offset));
        text!(
            "the file is not UTF-8, and {name} is a guess, which gives {word}. If that is wrong, save it as CSV UTF-8 or as a workbook",
            "le fichier n'est pas en UTF-8 ; lu en {name}, sans certitude, il donne {word}. Si c'est faux, enregistrez-le en CSV UTF-8 ou en classeur"
        )
    });
    (text, warning)
}

/// The likelier reading has more of the common French accents, or else fewer odd signs.
fn likelihood(text: &str) -> (usize, Reverse<usize>) {
    (text.matches(['é', 'è', 'ê', 'ô', 'ç']).count(), Reverse(odd_signs(text).count()))
}

fn word_around(text: &str, offset: usize) -> &str {
    let ends_word = |c: char| c.is_ascii_whitespace() || ",;|\"".contains(c);
    let start = text[..offset].rfind(ends_word).map_or(0, |before| before + 1);
    text[start..].split(ends_word).next().unwrap_or_default()
}

/// Gives the offset of each sign that would be out of place in a Western language.
fn odd_signs(text: &str) -> impl Iterator<Item = usize> {
    text.char_indices().filter(|(_, sign)| !sign.is_ascii()).filter_map(|(at, sign)| {
        let before = text[..at].chars().next_back().unwrap_or(' ');
        let after = text[at + sign.len_utf8()..].chars().next().unwrap_or(' ');
        let is_usual = match sign {
            '\u{a0}' | '’' | '–' | '×' => true,
            'À'..='Ý' | 'Œ' => !before.is_lowercase(),
            'ß'..='ÿ' | 'œ' => true,
            '«' | '“' | '‘' | '¿' | '±' | '•' => !before.is_alphabetic(),
            '»' | '”' | '…' | '—' | '°' | '€' | '²' => !after.is_alphabetic(),
            _ => false,
        };
        (!is_usual).then_some(at)
    })
}
