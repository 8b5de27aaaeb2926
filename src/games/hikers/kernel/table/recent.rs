//! The tables of the last few set-ups. Making one takes far longer than a thousand games on it.

use std::collections::VecDeque;
use std::sync::Arc;

use super::Table;
use crate::games::hikers::setup::Setup;

/// A table of the largest board takes under 1 MB.
const KEPT: usize = 32;

#[derive(Default)]
pub struct RecentTables(VecDeque<(Arc<Setup>, Arc<Table>)>);

impl RecentTables {
    /// Gives `None` for a set-up that is not played from a table.
    pub fn of(&mut self, setup: &Arc<Setup>) -> Option<Arc<Table>> {
        if !setup.is_lone() {
            return None;
        }
        if let Some((_, table)) = self.0.iter().find(|(earlier, _)| earlier.has_same_choices(setup)) {
            return Some(Arc::clone(table));
        }
        let table = Arc::new(Table::new(setup));
        self.0.truncate(KEPT - 1);
        self.0.push_front((Arc::clone(setup), Arc::clone(&table)));
        Some(table)
    }
}
