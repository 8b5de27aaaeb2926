//! Builds workbooks for the tests, in each format.

use std::io::{Cursor, Write};

use rust_xlsxwriter::{Workbook, Worksheet, XlsxError};

// These are kinds of record in an xls file, under their names in Microsoft's MS-XLS.
pub const FORMULA: u16 = 0x0006;
const EOF: u16 = 0x000a;
pub const FILE_PASS: u16 = 0x002f;
pub const FONT: u16 = 0x0031;
pub const CONTINUE: u16 = 0x003c;
const BOUND_SHEET: u16 = 0x0085;
pub const XF: u16 = 0x00e0;
pub const MERGE_CELLS: u16 = 0x00e5;
pub const SST: u16 = 0x00fc;
pub const LABEL_SST: u16 = 0x00fd;
pub const RECALC_ID: u16 = 0x01c1;
pub const NUMBER: u16 = 0x0203;
const LABEL: u16 = 0x0204;
pub const FORMAT: u16 = 0x041e;
const BOF: u16 = 0x0809;

pub fn xlsx(fill: impl FnOnce(&mut Worksheet) -> Result<&mut Worksheet, XlsxError>) -> Vec<u8> {
    let mut book = Workbook::new();
    fill(book.add_worksheet()).unwrap();
    book.add_worksheet().write(0, 0, "notes on another sheet").unwrap();
    book.save_to_buffer().unwrap()
}

pub fn zipped(name: &str, content: &[u8]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
    zip.write_all(content).unwrap();
    zip.finish().unwrap().into_inner()
}

/// Copies an archive, and passes the text of each part through `edit`.
pub fn edited(archive: &[u8], edit: impl Fn(String) -> String) -> Vec<u8> {
    let mut old = zip::ZipArchive::new(Cursor::new(archive)).unwrap();
    let mut new = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let options = zip::write::SimpleFileOptions::default();
    // Tools such as `zip -r` list folders too.
    new.add_directory("xl/", options).unwrap();
    for index in 0..old.len() {
        let part = old.by_index(index).unwrap();
        new.start_file(str::from_utf8(part.name_raw()).unwrap(), options).unwrap();
        new.write_all(edit(std::io::read_to_string(part).unwrap()).as_bytes()).unwrap();
    }
    new.finish().unwrap().into_inner()
}

/// Each row is given as the attributes of its tag, and its cells.
pub fn ods(rows: &[(&str, &[String])]) -> Vec<u8> {
    let row = |(attributes, cells): &(&str, &[String])| {
        format!("<table:table-row {attributes}>{}</table:table-row>\n", cells.concat())
    };
    let rows: String = rows.iter().map(row).collect();
    zipped(
        "content.xml",
        format!("<office:spreadsheet><table:table>{rows}</table:table></office:spreadsheet>").as_bytes(),
    )
}

pub fn cell(attributes: &str, text: &str) -> String {
    format!("<table:table-cell {attributes}><text:p>{text}</text:p></table:table-cell>")
}

pub fn words<const N: usize>(words: [&str; N]) -> Vec<String> {
    words.map(|word| cell("office:value-type='string'", word)).into()
}

pub fn float(value: &str) -> String {
    cell(&format!("office:value-type='float' office:value='{value}'"), "0 in its format")
}

/// Makes one record of an xls file, whose data is the `words` and then the `bytes`.
pub fn record(kind: u16, words: &[u16], bytes: &[u8]) -> Vec<u8> {
    let head = [kind, (2 * words.len() + bytes.len()) as u16];
    head.iter().chain(words).flat_map(|word| word.to_le_bytes()).chain(bytes.iter().copied()).collect()
}

pub fn utf16(text: &str) -> Vec<u8> {
    [1].into_iter().chain(text.encode_utf16().flat_map(u16::to_le_bytes)).collect()
}

/// Makes the xls records of cells of text.
pub fn labels(rows: &[&[&str]]) -> Vec<u8> {
    let cells =
        (0..).zip(rows).flat_map(|(row, words)| (0..).zip(*words).map(move |(at, word)| (row, at, word)));
    cells
        .flat_map(|(row, at, word)| record(LABEL, &[row, at, 0, word.chars().count() as u16], &utf16(word)))
        .collect()
}

/// Wraps a stream in the container that xls files use.
pub fn compound(name: &str, content: &[u8]) -> Vec<u8> {
    let mut file = cfb::CompoundFile::create(Cursor::new(Vec::new())).unwrap();
    file.create_stream(name).unwrap().write_all(content).unwrap();
    file.into_inner().into_inner()
}

/// `globals` are the workbook's own records. Each sheet is given as its name and its records.
pub fn xls(globals: &[u8], sheets: &[(&str, Vec<u8>)]) -> Vec<u8> {
    let part = |kind, records: &[u8]| {
        [&record(BOF, &[0x600, kind], &[0; 12]), records, &record(EOF, &[], &[])].concat()
    };
    let head = |mut start: usize| {
        let mut records = globals.to_vec();
        for (name, cells) in sheets {
            let spelled = [vec![name.chars().count() as u8], utf16(name)].concat();
            let offset_and_visibility = [start as u16, (start >> 16) as u16, u16::from(*name == "hidden")];
            records.extend(record(BOUND_SHEET, &offset_and_visibility, &spelled));
            start += part(0x10, cells).len();
        }
        part(5, &records)
    };
    let mut stream = head(head(0).len());
    stream.extend(sheets.iter().flat_map(|(_, cells)| part(0x10, cells)));
    compound("Workbook", &stream)
}
