//! Unpacks an xlsx or ods workbook, which is a zip archive, and tells which of the two it is.

use std::io::{Cursor, Read};

use zip::ZipArchive;

use super::book::{Book, Part};
use super::{MOST_BYTES, damaged, has_a_password, ods, too_large, unreadable, xlsx};
use crate::present::fault::Fault;
use crate::present::lang::text;

/// The list of parts is held in memory. A real workbook has only a few for each sheet.
const MOST_PARTS: usize = 10_000;
/// These bytes start each entry in the list of parts.
const ENTRY_SIGNATURE: &[u8] = b"PK\x01\x02";

pub fn open(bytes: &[u8]) -> Result<Book, Fault> {
    let parts = unpack(bytes)?;
    let find = |name: &str| parts.iter().find(|part| part.name.eq_ignore_ascii_case(name));
    if find("META-INF/manifest.xml").is_some_and(|manifest| ods::is_encrypted(&manifest.bytes)) {
        return Err(has_a_password());
    }
    if let Some(content) = find("content.xml") {
        let content = str::from_utf8(&content.bytes).map_err(damaged)?;
        let styles = find("styles.xml").map(|styles| String::from_utf8_lossy(&styles.bytes));
        return ods::open(content.into(), &styles.unwrap_or_default());
    }
    let problem = if find("xl/workbook.bin").is_some() {
        text!(
            "the file is a binary workbook (.xlsb), which hasard does not read",
            "le fichier est un classeur binaire (.xlsb), que hasard ne lit pas"
        )
    } else if find("Index/Document.iwa").is_some() {
        text!(
            "the file is in the format of Apple's Numbers or Pages, which hasard does not read",
            "le fichier est au format de Numbers ou de Pages, que hasard ne lit pas"
        )
    } else if find("word/document.xml").is_some() {
        text!(
            "the file is a Word document, not a workbook",
            "le fichier est un document Word, pas un classeur"
        )
    } else {
        return xlsx::open(parts);
    };
    Err(unreadable(problem))
}

/// The size limit is checked on the bytes that come out, since the sizes that an archive states may be false.
fn unpack(bytes: &[u8]) -> Result<Vec<Part>, Fault> {
    let entries = bytes.windows(ENTRY_SIGNATURE.len()).filter(|&start| start == ENTRY_SIGNATURE).count();
    if entries > MOST_PARTS {
        return Err(too_large());
    }
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut parts = Vec::new();
    let mut room = MOST_BYTES;
    for index in 0..archive.len() {
        let file = archive.by_index(index).map_err(damaged)?;
        let name = String::from_utf8_lossy(file.name_raw()).into_owned();
        let mut bytes = Vec::new();
        file.take(room as u64 + 1).read_to_end(&mut bytes).map_err(damaged)?;
        room = room.checked_sub(bytes.len()).ok_or_else(too_large)?;
        parts.push(Part { name, bytes });
    }
    Ok(parts)
}
