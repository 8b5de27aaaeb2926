//! Saves a batch in its journal, and reads it back.

use serde_json::{Value, json};

use super::line::{Line, StoredCells};
use super::scenario::Fallback;
use super::{Batch, MOST_SCENARIOS};

impl Batch {
    pub fn to_stored(&self) -> Value {
        let cells =
            |line: &Line| serde_json::from_str::<Value>(&line.stored).expect("the line wrote this JSON");
        let rows: Value = self.lines.iter().map(|(_, line)| json!([line.row, cells(line)])).collect();
        json!({ "house_rules": self.names_optional_flags, "rows": rows })
    }

    pub fn from_stored(stored: &Value, fallbacks: &[Fallback]) -> Option<Self> {
        let mut batch =
            Self { names_optional_flags: stored.get("house_rules")?.as_bool()?, ..Self::default() };
        for row in stored.get("rows")?.as_array()? {
            let (row, cells): (Option<u32>, StoredCells) = serde_json::from_value(row.clone()).ok()?;
            let count =
                cells.iter().try_fold(1usize, |count, (_, values)| count.checked_mul(values.len()))?;
            if count > MOST_SCENARIOS as usize - batch.count {
                return None;
            }
            batch.push(Line::from_stored(row, cells, fallbacks)?);
        }
        Some(batch)
    }
}
