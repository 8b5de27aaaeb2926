//! Charts that fill any width and keep the page's size of text.
//!
//! Marks lie in a square of side [`SIZE`] that is stretched, and words are placed in percentages around it.
//! `script/chart.js` draws live marks into the same frame.

use maud::{Markup, html};

pub use crate::present::chart::axis::Axis;

const SIZE: f64 = 1000.0;

pub struct Chart {
    x: Axis,
    y: Axis,
    marks: Vec<(&'static str, String)>,
    labels: Vec<(f64, f64, String)>,
    legend: Vec<(&'static str, String)>,
}

impl Chart {
    pub fn new(x: Axis, y: Axis) -> Self {
        Self { x, y, marks: Vec::new(), labels: Vec::new(), legend: Vec::new() }
    }

    /// A mark for the script to draw.
    pub fn blank(&mut self, class: &'static str) -> &mut Self {
        self.mark(class, String::new())
    }

    pub fn line(&mut self, class: &'static str, points: impl IntoIterator<Item = (f64, f64)>) -> &mut Self {
        let points: Vec<String> = points.into_iter().map(|point| self.at(point)).collect();
        self.mark(class, if points.is_empty() { String::new() } else { format!("M{}", points.join("L")) })
    }

    /// Each bar is its centre and its height above zero.
    pub fn bars(
        &mut self,
        class: &'static str,
        width: f64,
        bars: impl IntoIterator<Item = (f64, f64)>,
    ) -> &mut Self {
        let bar = |(x, y): (f64, f64)| {
            let (left, right) = (x - width / 2.0, x + width / 2.0);
            format!(
                "M{}z",
                [(left, 0.0), (left, y), (right, y), (right, 0.0)].map(|point| self.at(point)).join("L")
            )
        };
        let path = bars.into_iter().map(bar).collect();
        self.mark(class, path)
    }

    pub fn dots(&mut self, class: &'static str, points: impl IntoIterator<Item = (f64, f64)>) -> &mut Self {
        let path = points.into_iter().map(|point| format!("M{}h.2", self.at(point))).collect();
        self.mark(class, path)
    }

    pub fn segments(
        &mut self,
        class: &'static str,
        ends: impl IntoIterator<Item = [(f64, f64); 2]>,
    ) -> &mut Self {
        let path = ends.into_iter().map(|[from, to]| format!("M{}L{}", self.at(from), self.at(to))).collect();
        self.mark(class, path)
    }

    /// A line across the chart.
    pub fn level(&mut self, class: &'static str, y: f64) -> &mut Self {
        self.line(class, [(self.x.low, y), (self.x.high, y)])
    }

    /// The area within `margin(x)` of `centre`.
    pub fn band(&mut self, centre: f64, margin: impl Fn(f64) -> f64) -> &mut Self {
        let (low, high) = (self.x.low, self.x.high);
        let xs = (0..=60).map(|step| low + (high - low) * f64::from(step) / 60.0);
        let above = xs.clone().map(|x| (x, centre + margin(x)));
        self.line("band", above.chain(xs.rev().map(|x| (x, centre - margin(x)))))
    }

    /// Words just above a point.
    pub fn label(&mut self, (x, y): (f64, f64), words: String) -> &mut Self {
        self.labels.push((x, y, words));
        self
    }

    /// Names the latest mark in the legend.
    pub fn named(&mut self, name: impl Into<String>) -> &mut Self {
        self.legend.extend(self.marks.last().map(|(class, _)| (*class, name.into())));
        self
    }

    pub fn figure(&self, class: &str, title: &str) -> Markup {
        let across = |x: f64| format!("{:.1}%", 100.0 * self.x.fraction(x));
        let down = |y: f64| format!("{:.1}%", 100.0 * (1.0 - self.y.fraction(y)));
        html! {
            figure class={ "chart " (class) } {
                figcaption { (title) }
                ul.legend { @for (class, name) in &self.legend { li { (swatch(class)) (name) } } }
                div.y-title { (self.y.title) }
                div.plot {
                    svg role="img" aria-label=(title) {
                        g.y-ticks {
                            @for (y, name) in &self.y.ticks {
                                line x2="100%" y1=(down(*y)) y2=(down(*y)) {}
                                text x="-0.4em" y=(down(*y)) { (name) }
                            }
                        }
                        g.x-ticks { @for (x, name) in &self.x.ticks { text x=(across(*x)) y="100%" dy="1.25em" { (name) } } }
                        svg.marks viewBox={ "0 0 " (SIZE) " " (SIZE) } preserveAspectRatio="none" {
                            @for (class, path) in &self.marks { path class=(class) d=(path) {} }
                        }
                        line.axis x2="100%" y1="100%" y2="100%" {}
                        @for (x, y, words) in &self.labels { text.value x=(across(*x)) y=(down(*y)) dy="-0.4em" { (words) } }
                    }
                }
                div.x-title { (self.x.title) }
            }
        }
    }

    fn mark(&mut self, class: &'static str, path: String) -> &mut Self {
        self.marks.push((class, path));
        self
    }

    fn at(&self, (x, y): (f64, f64)) -> String {
        format!("{:.0} {:.0}", SIZE * self.x.fraction(x), SIZE * (1.0 - self.y.fraction(y)))
    }
}

/// A sample of the mark with this class.
pub fn swatch(class: &str) -> Markup {
    let path = match class.split(' ').next() {
        Some("bars" | "band") => "M4 2H26V18H4z",
        Some("dots") => "M15 10h.2",
        _ => "M1 10H29",
    };
    html! { svg.swatch.marks viewBox="0 0 30 20" aria-hidden="true" { path class=(class) d=(path) {} } }
}
