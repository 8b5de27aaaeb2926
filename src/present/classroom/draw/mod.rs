//! Drawings in SVG. Their colours and strokes are in `style/drawings.css`.

pub mod board;
pub mod pieces;
pub mod plot;
