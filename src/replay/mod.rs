//! One game of a run, played again by the readable rules and drawn in text.
