//! Rows of the streamed `games` table. The thread that plays a chunk also spells its rows.

use std::sync::Arc;

use super::cell::Cell;

/// A cell of a streamed row. A word is the program's own, and needs no escaping in any format.
#[derive(Clone, Copy)]
pub enum Field<'a> {
    Empty,
    Count(u64),
    Word(&'a str),
}

/// A column of the streamed table, and the width of its longest value.
#[derive(Clone, Copy)]
pub struct StreamedColumn {
    pub name: &'static str,
    pub width: usize,
}

/// What the streamed table will be like.
pub struct Layout {
    pub columns: Vec<StreamedColumn>,
    /// The most games that the run may play.
    pub games: u64,
    pub rows_per_game: u64,
}

/// How one format spells a row.
#[derive(Clone, Debug, Default)]
pub struct Spelling {
    /// For each column, what goes before its value, and the width that the value is padded to.
    pub columns: Vec<(String, usize)>,
    pub row_end: &'static str,
    pub empty: &'static str,
    pub quotes_words: bool,
}

/// Some rows, spelled once for each place that they go to.
#[derive(Clone)]
pub struct Rows(Vec<Spelled>);

#[derive(Clone)]
struct Spelled {
    spelling: Arc<Spelling>,
    bytes: Vec<u8>,
}

impl Rows {
    pub fn new(spellings: impl IntoIterator<Item = Spelling>) -> Self {
        Self(
            spellings
                .into_iter()
                .map(|spelling| Spelled { spelling: Arc::new(spelling), bytes: Vec::new() })
                .collect(),
        )
    }

    #[inline]
    pub fn push(&mut self, fields: &[Field]) {
        for Spelled { spelling, bytes } in &mut self.0 {
            spelling.write(fields, bytes);
        }
    }

    /// The bytes of each spelling.
    pub fn spelled(&self) -> impl Iterator<Item = &[u8]> {
        self.0.iter().map(|spelled| &spelled.bytes[..])
    }

    pub fn bytes(&self) -> usize {
        self.spelled().map(<[u8]>::len).sum()
    }
}

impl Spelling {
    /// Spells rows as lines that [`Spelling::cells`] reads back.
    pub fn with_tabs(columns: usize) -> Self {
        let columns = (0..columns).map(|column| (if column == 0 { "" } else { "\t" }.into(), 0));
        Self { columns: columns.collect(), row_end: "\n", ..Self::default() }
    }

    pub fn cells(line: &str) -> Vec<Cell> {
        let word = |field: &str| Some(field).filter(|field| !field.is_empty()).into();
        line.split('\t').map(|field| field.parse().map_or_else(|_| word(field), Cell::Count)).collect()
    }

    #[inline]
    pub fn write(&self, fields: &[Field], bytes: &mut Vec<u8>) {
        let mut digits = itoa::Buffer::new();
        for (field, (before, width)) in fields.iter().zip(&self.columns) {
            let (value, quoted) = match *field {
                Field::Empty => (self.empty, false),
                Field::Count(count) => (digits.format(count), false),
                Field::Word(word) => (word, self.quotes_words),
            };
            // A call to copy a byte or two costs more than the bytes do.
            match before.as_bytes() {
                [] => {}
                &[separator] => bytes.push(separator),
                longer => bytes.extend_from_slice(longer),
            }
            (value.len()..*width).for_each(|_| bytes.push(b' '));
            if quoted {
                bytes.push(b'"');
            }
            bytes.extend_from_slice(value.as_bytes());
            if quoted {
                bytes.push(b'"');
            }
        }
        bytes.extend_from_slice(self.row_end.as_bytes());
    }
}
