//! Workbooks are zip archives. Each is weighed by unpacking it, since its stated sizes may be false.

use std::io::{Cursor, Read};

use zip::ZipArchive;

use super::sheet::Sheet;
use super::{MOST_BYTES, damaged, ods, too_large, xlsx};
use crate::present::fault::Fault;

/// A workbook has a few parts for each sheet, and the list of parts is held in memory.
const MOST_PARTS: usize = 10_000;
const PART_MARK: &[u8] = b"PK\x01\x02";

pub fn read(bytes: &[u8]) -> Result<Sheet, Fault> {
    if bytes.windows(PART_MARK.len()).filter(|&mark| mark == PART_MARK).count() > MOST_PARTS {
        return Err(too_large());
    }
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let (mut room, mut content) = (MOST_BYTES, None);
    for index in 0..archive.len() {
        let (mut part, mut unpacked) = (archive.by_index(index).map_err(damaged)?, Vec::new());
        (&mut part).take(room as u64 + 1).read_to_end(&mut unpacked).map_err(damaged)?;
        room = room.checked_sub(unpacked.len()).ok_or_else(too_large)?;
        match part.name_raw().to_ascii_lowercase() {
            name if name == b"content.xml" => content = Some(unpacked),
            name if name.ends_with(b"styles.xml") => xlsx::weigh_styles(&unpacked)?,
            _ => {}
        }
    }
    match content {
        Some(content) => ods::read(str::from_utf8(&content).map_err(damaged)?),
        None => xlsx::read(bytes),
    }
}
