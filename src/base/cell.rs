//! The cells that tables are made of.

use crate::base::stats::interval::{Interval, share};

/// One value of a [`Table`](crate::Table).
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Cell {
    /// A value that does not exist.
    Empty,
    /// A whole number.
    Count(u64),
    /// A mean, or a share as a fraction of 1.
    Number(f64),
    /// A name.
    Text(String),
    /// On or off.
    Switch(bool),
}

impl Cell {
    pub(crate) fn number(&self) -> Option<f64> {
        match *self {
            Self::Count(count) => Some(count as f64),
            Self::Number(number) => Some(number),
            _ => None,
        }
    }
}

macro_rules! cell_from {
    ($($type:ty => |$value:ident| $cell:expr),* $(,)?) => {
        $(impl From<$type> for Cell {
            fn from($value: $type) -> Self {
                $cell
            }
        })*
    };
}

cell_from! {
    u8 => |count| Self::Count(count.into()),
    u16 => |count| Self::Count(count.into()),
    u32 => |count| Self::Count(count.into()),
    u64 => |count| Self::Count(count),
    usize => |count| Self::Count(count as u64),
    f64 => |number| if number.is_finite() { Self::Number(number) } else { Self::Empty },
    &str => |text| Self::Text(text.into()),
    String => |text| Self::Text(text),
    bool => |on| Self::Switch(on),
}

impl<T: Into<Cell>> From<Option<T>> for Cell {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Empty, Into::into)
    }
}

/// The cell as programs read it: numbers to 15 significant digits, with an exponent only below 1e-7.
impl std::fmt::Display for Cell {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::Empty => Ok(()),
            Self::Count(count) => write!(f, "{count}"),
            Self::Text(text) => f.write_str(text),
            Self::Switch(on) => write!(f, "{on}"),
            Self::Number(number) => match format!("{number:.14e}").parse().unwrap_or(*number) {
                0.0 => f.write_str("0"),
                rounded if f64::abs(rounded) < 1e-7 => write!(f, "{rounded:e}"),
                rounded => write!(f, "{rounded}"),
            },
        }
    }
}

/// A row of cells, from values of any type that a cell can hold.
macro_rules! row {
    ($($value:expr),* $(,)?) => { vec![$($crate::base::cell::Cell::from($value)),*] };
}

pub(crate) use row;

/// The cells `share,ci_low,ci_high`.
pub fn share_cells(hits: u64, games: u64) -> Vec<Cell> {
    let interval = Interval::wilson(hits, games);
    row![share(hits, games), interval.map(|interval| interval.low), interval.map(|interval| interval.high)]
}

#[cfg(test)]
mod tests {
    #[test]
    fn numbers_carry_fifteen_digits_and_never_nan() {
        let cells = row![0.1 + 0.2, 1.0 / 3.0, -0.0, 2e-6, 1.5e-8, 1e12, f64::NAN];
        let written: Vec<String> = cells.iter().map(ToString::to_string).collect();
        assert_eq!(written, ["0.3", "0.333333333333333", "0", "0.000002", "1.5e-8", "1000000000000", ""]);
    }
}
