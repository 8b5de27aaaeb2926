//! Workbooks are zip archives. Each is weighed by unpacking it, since its stated sizes may be false.

use std::io::{Cursor, Read};

use zip::ZipArchive;

use super::book::Book;
use super::{MOST_BYTES, damaged, has_a_password, ods, too_large, unreadable, xlsx};
use crate::present::fault::Fault;
use crate::present::lang::text;

/// A workbook has a few parts for each sheet, and the list of parts is held in memory.
const MOST_PARTS: usize = 10_000;
const PART_MARK: &[u8] = b"PK\x01\x02";

pub fn open(bytes: Vec<u8>) -> Result<Book, Fault> {
    if bytes.windows(PART_MARK.len()).filter(|&mark| mark == PART_MARK).count() > MOST_PARTS {
        return Err(too_large());
    }
    let mut archive = ZipArchive::new(Cursor::new(&bytes)).map_err(damaged)?;
    let mut room = MOST_BYTES;
    let mut content = None;
    let mut is_uncomputed = false;
    for index in 0..archive.len() {
        let mut part = archive.by_index(index).map_err(damaged)?;
        let mut unpacked = Vec::new();
        (&mut part).take(room as u64 + 1).read_to_end(&mut unpacked).map_err(damaged)?;
        room = room.checked_sub(unpacked.len()).ok_or_else(too_large)?;
        match &part.name_raw().to_ascii_lowercase()[..] {
            b"content.xml" => content = Some(unpacked),
            b"meta-inf/manifest.xml" if ods::is_encrypted(&unpacked) => return Err(has_a_password()),
            b"xl/workbook.bin" => {
                return Err(unreadable(text!(
                    "the file is a binary workbook (.xlsb), which hasard does not read",
                    "le fichier est un classeur binaire (.xlsb), que hasard ne lit pas"
                )));
            }
            b"index/document.iwa" => {
                return Err(unreadable(text!(
                    "the file is in the format of Apple's Numbers or Pages, which hasard does not read",
                    "le fichier est au format de Numbers ou de Pages, que hasard ne lit pas"
                )));
            }
            b"word/document.xml" => {
                return Err(unreadable(text!(
                    "the file is a Word document, not a workbook",
                    "le fichier est un document Word, pas un classeur"
                )));
            }
            name if name.ends_with(b"workbook.xml") => is_uncomputed |= xlsx::asks_to_be_computed(&unpacked),
            name if name.ends_with(b"styles.xml") => xlsx::weigh_styles(&unpacked)?,
            _ => {}
        }
    }
    match content {
        Some(content) => ods::open(String::from_utf8(content).map_err(damaged)?),
        None => xlsx::open(bytes, is_uncomputed),
    }
}
