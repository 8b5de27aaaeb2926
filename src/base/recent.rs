//! The last few things that were worked out, each under what it was worked out from.

use std::collections::VecDeque;

/// Enough for a lesson's worth of Back in the lab, and for every board size of a batch.
const CAPACITY: usize = 32;

pub struct Recent<K, V>(VecDeque<(K, V)>);

impl<K, V> Default for Recent<K, V> {
    fn default() -> Self {
        Self(VecDeque::new())
    }
}

impl<K: PartialEq, V> Recent<K, V> {
    /// Takes the place of the value of the same key, or else of the oldest.
    pub fn store(&mut self, key: K, value: V) {
        self.0.retain(|(other, _)| *other != key);
        self.0.push_front((key, value));
        self.0.truncate(CAPACITY);
    }

    pub fn get(&self, key: &K) -> Option<&V> {
        self.iter().find(|(other, _)| other == key).map(|(_, value)| value)
    }

    pub fn iter(&self) -> impl Iterator<Item = &(K, V)> {
        self.0.iter()
    }
}
