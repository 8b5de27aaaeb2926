//! Which encoding a text file has, since few say so.

use encoding_rs::{Encoding, MACINTOSH, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::present::fault::quoted;
use crate::present::lang::{Text, text};

/// How much of a file's start tells whether it is UTF-16.
const SAMPLE_BYTES: usize = 1 << 18;

/// The text, and a warning if it may have been misread.
pub fn decoded(bytes: Vec<u8>) -> (String, Option<Text>) {
    let sample = &bytes[..bytes.len().min(SAMPLE_BYTES)];
    // In UTF-16, every other byte of Latin text is zero.
    let is_zero_from =
        |first| sample.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count() * 4 > sample.len();
    let encoding = match Encoding::for_bom(sample) {
        Some((encoding, _)) => encoding,
        None if is_zero_from(1) => UTF_16LE,
        None if is_zero_from(0) => UTF_16BE,
        None => {
            return String::from_utf8(bytes)
                .map_or_else(|not| by_code_page(not.as_bytes()), |text| (text, None));
        }
    };
    (encoding.decode(&bytes).0.into_owned(), None)
}

/// Excel saves CSV in Windows-1252, or in Mac Roman on a Mac. Read as the other, each gives odd signs.
fn by_code_page(bytes: &[u8]) -> (String, Option<Text>) {
    let [windows, mac] = [WINDOWS_1252, MACINTOSH].map(|encoding| encoding.decode(bytes).0.into_owned());
    let likelihood = |text: &str| {
        (text.matches(['é', 'è', 'ê', 'ô', 'ç']).count(), std::cmp::Reverse(odd_signs(text).count()))
    };
    let order = likelihood(&mac).cmp(&likelihood(&windows));
    let (text, name) = if order.is_gt() { (mac, "Mac Roman") } else { (windows, "Windows-1252") };
    let doubtful =
        odd_signs(&text).next().or_else(|| text.find(|c: char| !c.is_ascii()).filter(|_| order.is_eq()));
    let warning = doubtful.map(|at| {
        let ends_word = |c: char| c.is_ascii_whitespace() || ",;|\"".contains(c);
        let start = text[..at].rfind(ends_word).map_or(0, |before| before + 1);
        let word = quoted(text[start..].split(ends_word).next().unwrap_or_default());
        text!(
            "the file is not UTF-8, and {name} is a guess, which gives {word}. If that is wrong, save it as CSV UTF-8 or as a workbook",
            "le fichier n'est pas en UTF-8 ; lu en {name}, sans certitude, il donne {word}. Si c'est faux, enregistrez-le en CSV UTF-8 ou en classeur"
        )
    });
    (text, warning)
}

/// The places of the signs that a name in a Western language would hardly have there.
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
