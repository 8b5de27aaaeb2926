//! The columns that are left aside: remarks, and the row numbers that pandas and R save.

use std::collections::BTreeSet;

use super::column::plain;

const REMARKS: [&str; 5] = ["note", "remark", "comment", "remarque", "commentaire"];

/// `Notes`, `remarque 2`, `#anything`, or what pandas calls its index once it has read it back.
pub fn is_named_so(header: &str) -> bool {
    let plain = plain(header);
    let word = plain.trim_end_matches(|c: char| c.is_ascii_digit());
    header.starts_with('#')
        || plain.starts_with("unnamed0")
        || REMARKS.contains(&word.strip_suffix('s').unwrap_or(word))
}

/// What pandas writes over any other column that had no header.
pub fn stands_for_no_header(header: &str) -> bool {
    let number = header.strip_prefix("Unnamed: ").and_then(|number| number.parse::<u16>().ok());
    number.is_some_and(|number| number > 0)
}

/// Whether these cells count from 0 or 1, even if the rows were since sorted, filtered or joined.
/// Other numbers may be values that have lost their header.
pub fn numbers_the_rows<'a>(cells: impl Iterator<Item = &'a str>) -> bool {
    let Ok(numbers) = cells.map(str::parse).collect::<Result<Vec<u32>, _>>() else { return false };
    let Some(&least @ ..=1) = numbers.iter().min() else { return false };
    let are_distinct = numbers.iter().collect::<BTreeSet<_>>().len() == numbers.len();
    are_distinct || numbers.windows(2).all(|pair| pair[1] == least || pair[1] - 1 == pair[0])
}
