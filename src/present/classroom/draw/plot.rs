//! Draws a chart in a web page, where it fills any width and keeps the page's size of text.
//!
//! Marks lie in a square of side [`SIZE`] that the browser stretches, and words are placed around it in
//! percentages. A mark's looks come from its CSS class. `script/chart.js` draws live marks into the same frame.

use maud::{Markup, html};

use crate::present::chart::axis::Axis;
use crate::present::chart::bars::Bins;
use crate::present::lang::Lang;

const SIZE: f64 = 1000.0;

/// A frame with two axes, and the markup that has been drawn in it so far.
pub struct Plot {
    x: Axis,
    y: Axis,
    marks: Vec<Markup>,
    labels: Vec<Markup>,
    legend: Vec<Markup>,
    latest_class: &'static str,
}

/// One set of a histogram's bins, with its CSS class and its name in the legend.
pub struct Layer<'a> {
    pub class: &'static str,
    pub name: &'a str,
    pub bins: Bins,
}

impl Plot {
    pub fn new(x: Axis, y: Axis) -> Self {
        Self { x, y, marks: Vec::new(), labels: Vec::new(), legend: Vec::new(), latest_class: "" }
    }

    /// A histogram of the turns that games took. `bars` is drawn as bars, and each of `curves` as a line.
    pub fn histogram(lang: Lang, x_title: &str, y_title: &str, bars: &Layer, curves: &[Layer]) -> Self {
        let layers = || curves.iter().chain([bars]);
        let last_turn = layers().map(|layer| layer.bins.last_turn()).max().unwrap_or(0);
        let highest = layers().flat_map(|layer| &layer.bins.shares).copied().fold(0.0, f64::max);
        let top = if highest > 0.0 { 1.15 * highest.max(0.001) } else { 0.1 };
        let mut plot =
            Self::new(Axis::counts(lang, x_title, (last_turn + 1) as f64), Axis::shares(lang, y_title, top));
        plot.bars(bars.class, 0.86 * bars.bins.width as f64, bars.bins.tops()).named(bars.name);
        for curve in curves {
            plot.line(curve.class, curve.bins.tops()).named(curve.name);
        }
        plot
    }

    /// The band μ ± 2σ/√n, in which a running mean mostly stays. The horizontal axis must be [`Axis::games`].
    pub fn funnel(&mut self, mean: f64, sd: f64) -> &mut Self {
        self.band(mean, |power| 2.0 * sd / libm::pow(10.0, power).sqrt())
    }

    /// An empty mark, which the script fills in.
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
            let left = x - width / 2.0;
            let right = x + width / 2.0;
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
        let Axis { low, high, .. } = self.x;
        let xs = (0..=60).map(|step| low + (high - low) * f64::from(step) / 60.0);
        let above = xs.clone().map(|x| (x, centre + margin(x)));
        self.line("band", above.chain(xs.rev().map(|x| (x, centre - margin(x)))))
    }

    /// Words just above a point.
    pub fn label(&mut self, (x, y): (f64, f64), words: String) -> &mut Self {
        self.labels.push(html! { text.value x=(self.across(x)) y=(self.down(y)) dy="-0.4em" { (words) } });
        self
    }

    /// Names the latest mark in the legend.
    pub fn named(&mut self, name: impl Into<String>) -> &mut Self {
        self.legend.push(html! { li { (swatch(self.latest_class)) (name.into()) } });
        self
    }

    pub fn figure(&self, class: &str, title: &str) -> Markup {
        html! {
            figure class={ "chart " (class) } {
                figcaption { (title) }
                ul.legend { @for entry in &self.legend { (entry) } }
                div.y-title { (self.y.title) }
                div.plot {
                    svg role="img" aria-label=(title) {
                        g.y-ticks {
                            @for (y, name) in &self.y.ticks {
                                line x2="100%" y1=(self.down(*y)) y2=(self.down(*y)) {}
                                text x="-0.4em" y=(self.down(*y)) { (name) }
                            }
                        }
                        g.x-ticks { @for (x, name) in &self.x.ticks { text x=(self.across(*x)) y="100%" dy="1.25em" { (name) } } }
                        svg.marks viewBox={ "0 0 " (SIZE) " " (SIZE) } preserveAspectRatio="none" {
                            @for mark in &self.marks { (mark) }
                        }
                        line.axis x2="100%" y1="100%" y2="100%" {}
                        @for label in &self.labels { (label) }
                    }
                }
                div.x-title { (self.x.title) }
            }
        }
    }

    fn mark(&mut self, class: &'static str, path: String) -> &mut Self {
        self.marks.push(html! { path class=(class) d=(path) {} });
        self.latest_class = class;
        self
    }

    fn across(&self, x: f64) -> String {
        format!("{:.1}%", 100.0 * self.x.fraction(x))
    }

    fn down(&self, y: f64) -> String {
        format!("{:.1}%", 100.0 * (1.0 - self.y.fraction(y)))
    }

    fn at(&self, (x, y): (f64, f64)) -> String {
        format!("{:.0} {:.0}", SIZE * self.x.fraction(x), SIZE * (1.0 - self.y.fraction(y)))
    }
}

/// A sample of the mark with this class.
fn swatch(class: &str) -> Markup {
    let path = match class.split(' ').next() {
        Some("bars" | "band") => "M4 2H26V18H4z",
        Some("dots") => "M15 10h.2",
        _ => "M1 10H29",
    };
    html! { svg.swatch.marks viewBox="0 0 30 20" aria-hidden="true" { path class=(class) d=(path) {} } }
}
