//! A picture being laid out from the top down, and its words.
//!
//! Word processors know little of CSS, so every style is an attribute.

use maud::{Markup, PreEscaped, html};
use textwrap::core::display_width;

use crate::present::chart::label;
use crate::present::fault::printable;

/// At the width of a page of text, words of [`FONT`] come out at about 9 points.
pub const WIDTH: f64 = 720.0;
/// At 8.5 cm, the width of a paper's column, words of [`FONT`] come out at 7 points.
pub const COLUMN_WIDTH: f64 = 480.0;
pub const MARGIN: f64 = 14.0;
pub const FONT: f64 = 14.0;
pub const SMALL: f64 = 12.0;
pub const INK: &str = "#111111";
pub const GRID: &str = "#d5d5d5";
/// The width of a character in font sizes: a little over the mean, since the reader's font is not known.
const CHARACTER: f64 = 0.56;
const CAPITAL: f64 = 0.72;
const WIDE_LETTER: f64 = 0.95;
const NARROW_LETTER: f64 = 0.36;
const SWATCH: f64 = 36.0;

pub struct Page {
    body: String,
    pub width: f64,
    /// How far down the page is filled.
    pub y: f64,
}

impl Page {
    pub fn new(width: f64) -> Self {
        Self { body: String::new(), width, y: MARGIN / 2.0 }
    }

    pub fn push(&mut self, drawing: Markup) {
        self.body += &drawing.0;
        self.body.push('\n');
    }

    pub fn heading(&mut self, title: &str, notes: &[String]) {
        let title = self.lines(title, 18.0, usize::MAX);
        self.push(html! { g font-weight="bold" { (title) } });
        for note in notes {
            self.paragraph(note, 13.0, 6);
        }
        self.y += 6.0;
    }

    pub fn paragraph(&mut self, words: &str, size: f64, most_lines: usize) {
        let lines = self.lines(words, size, most_lines);
        self.push(html! { g fill="#444444" { (lines) } });
    }

    /// Writes the entries from a new line, and wraps them at the margin.
    pub fn legend(&mut self, entries: &[Entry]) {
        let mut x = self.width;
        for Entry { name, swatch } in entries {
            let name = &cut(name, 13.0, self.width - 2.0 * MARGIN - SWATCH);
            let width = SWATCH + width_of(name, 13.0);
            if x + width > self.width - MARGIN {
                x = MARGIN;
                self.y += 21.0;
            }
            self.push(html! { g.legend { (swatch(x, self.y - 7.0)) (text(x + SWATCH, self.y - 2.5, 13.0, "start", name)) } });
            x += width + 14.0;
        }
        self.y += 6.0;
    }

    pub fn into_svg(self, language: &str, title: &str, description: &str) -> String {
        let height = (self.y + MARGIN).ceil();
        let svg = html! {
            svg xmlns="http://www.w3.org/2000/svg" xml:lang=(language) role="img" width=(self.width) height=(height)
                viewBox={ "0 0 " (self.width) " " (height) } font-family="Arial, Helvetica, sans-serif" fill=(INK) {
                title { (in_xml(title)) }
                desc { (in_xml(description)) }
                rect width=(self.width) height=(height) fill="#ffffff" {}
                "\n" (PreEscaped(self.body))
            }
        };
        format!("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n{}\n", svg.0)
    }

    fn lines(&mut self, words: &str, size: f64, most: usize) -> Markup {
        let mut drawn = String::new();
        for line in wrapped(words, size, self.width - 2.0 * MARGIN, most) {
            self.y += 1.35 * size;
            drawn += &text(MARGIN, self.y, size, "start", &line).0;
        }
        PreEscaped(drawn)
    }
}

/// An entry of a legend.
pub struct Entry<'a> {
    name: String,
    /// Draws a sample of the mark, given the middle of its left edge.
    swatch: Box<dyn Fn(f64, f64) -> Markup + 'a>,
}

impl<'a> Entry<'a> {
    pub fn new(name: &str, swatch: impl Fn(f64, f64) -> Markup + 'a) -> Self {
        Self { name: name.into(), swatch: Box::new(swatch) }
    }
}

/// Words on the baseline `y`, whose `start`, `middle` or `end` is at `x`.
pub fn text(x: f64, y: f64, size: f64, anchor: &str, words: &str) -> Markup {
    html! { text x=(px(x)) y=(px(y)) font-size=(px(size)) text-anchor=(anchor) { (in_xml(words)) } }
}

pub fn rule((x1, y1): (f64, f64), (x2, y2): (f64, f64), colour: &str) -> Markup {
    html! { path d={ "M" (px(x1)) " " (px(y1)) "L" (px(x2)) " " (px(y2)) } stroke=(colour) {} }
}

pub fn width_of(words: &str, size: f64) -> f64 {
    let width = |letter: char| match letter {
        ' ' | ',' | '.' | ':' | 'i' | 'l' | 't' => NARROW_LETTER,
        'm' | 'w' | 'M' | 'W' | '…' => WIDE_LETTER,
        _ if letter.is_uppercase() => CAPITAL,
        _ => CHARACTER * display_width(letter.encode_utf8(&mut [0; 4])) as f64,
    };
    words.chars().map(width).sum::<f64>() * size
}

/// Shortens words that are wider than their `room`.
pub fn cut(words: &str, size: f64, room: f64) -> String {
    label::cut(words, |words| width_of(words, size) <= room)
}

/// Breaks words into lines that fit their `room`. If that takes more lines than `most`, the last ends in dots.
pub fn wrapped(words: &str, size: f64, room: f64, most: usize) -> Vec<String> {
    if width_of(words, size) <= room && !words.is_empty() {
        return vec![words.into()];
    }
    // The letters of one line may be a little wider than the mean of them all.
    let character = 1.03 * width_of(words, size) / display_width(words).max(1) as f64;
    let options = textwrap::Options::new((room / character) as usize);
    let lines = textwrap::wrap(words, options.word_splitter(textwrap::WordSplitter::NoHyphenation));
    let mut lines: Vec<String> = lines.into_iter().map(String::from).collect();
    if lines.len() > most {
        lines.truncate(most);
        lines[most - 1].push('…');
    }
    lines
}

pub fn widest<'a>(words: impl IntoIterator<Item = &'a String>, size: f64) -> f64 {
    words.into_iter().map(|words| width_of(words, size)).fold(0.0, f64::max)
}

pub fn characters_in(width: f64, size: f64) -> usize {
    (width / (CHARACTER * size)) as usize
}

/// Rounds a length to a hundredth, which is finer than print. Adding zero turns -0 into 0.
pub fn px(length: f64) -> f64 {
    (length * 100.0).round() / 100.0 + 0.0
}

/// XML has no way to write some characters that a scenario's name may hold.
fn in_xml(words: &str) -> String {
    printable(words).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")
}
