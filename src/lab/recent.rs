//! The last few results, each under the request that made it.

use std::collections::VecDeque;

/// Enough for a lesson's worth of Back and of changes of game.
const CAPACITY: usize = 32;

pub struct Recent<K, V>(VecDeque<(K, V)>);

impl<K, V> Default for Recent<K, V> {
    fn default() -> Self {
        Self(VecDeque::new())
    }
}

impl<K: PartialEq, V> Recent<K, V> {
    /// Takes the place of the result of the same request, or else of the oldest.
    pub fn store(&mut self, request: K, result: V) {
        self.0.retain(|(other, _)| *other != request);
        self.0.push_front((request, result));
        self.0.truncate(CAPACITY);
    }

    pub fn get(&self, request: &K) -> Option<&V> {
        self.iter().find(|(other, _)| other == request).map(|(_, result)| result)
    }

    pub fn iter(&self) -> impl Iterator<Item = &(K, V)> {
        self.0.iter()
    }
}
