//! Part 4: how a frequency and a mean vary from sample to sample.

use maud::{Markup, html};

use super::facts::Lesson;
use super::outline::Part;
use super::widgets::{answer, cut_short, exercise, live_settings, notice, reset};
use crate::present::chart::axis::Axis;
use crate::present::classroom::draw::plot::Plot;
use crate::present::classroom::page::{prose, rich};
use crate::present::lang::{Lang, say};

/// A value this close to the edge of a band counts as on it. `script/samples.js` uses the same tolerance.
const ROUNDING: f64 = 1e-12;
/// The size of the samples that are played beforehand.
const SAMPLE_SIZE: usize = 100;
/// The largest size that a class can choose.
const LARGEST_SAMPLE: usize = 10_000;

/// One value for each sample, and the band that should hold most of them.
struct Scatter {
    values: Vec<f64>,
    centre: f64,
    margin: f64,
}

impl Scatter {
    fn holds(&self, value: f64) -> bool {
        (value - self.centre).abs() <= self.margin + ROUNDING
    }

    fn figure(&self, lang: Lang, class: &str, title: &str, y: Axis, band: &str) -> Markup {
        let x = Axis::counts(
            lang,
            lang.pick("Sample number", "Numéro de l'échantillon"),
            self.values.len().max(100) as f64 + 1.0,
        );
        let (inside, outside): (Vec<_>, Vec<_>) =
            (1..).map(f64::from).zip(self.values.iter().copied()).partition(|&(_, value)| self.holds(value));
        let count = inside.len();
        let all = self.values.len();
        let mut chart = Plot::new(x, y);
        chart.band(self.centre, |_| self.margin).named(band);
        chart.level("exact", self.centre);
        chart.dots("dots", inside).named(lang.pick("inside", "dedans"));
        chart.dots("dots outside", outside).named(lang.pick("outside", "dehors"));
        let score = lang.pick("Inside: {0} of {1}, or {2}", "Dans la bande : {0} sur {1}, soit {2}");
        let share = lang.chance(count as f64 / all.max(1) as f64);
        html! {
            div class=(class) {
                (chart.figure("", title))
                p.score role="status" data-score=(score) data-band=(lang.pick("Band: from {0} to {1}", "Bande : de {0} à {1}")) {
                    @if all > 0 { (score.replace("{0}", &count.to_string()).replace("{1}", &all.to_string()).replace("{2}", &share)) }
                }
            }
        }
    }
}

pub fn part(lang: Lang, lesson: &Lesson) -> Part {
    let body = if lesson.textbook().is_sure { samples(lang, lesson) } else { behind_a_wall(lang, lesson) };
    Part {
        id: "samples",
        title: lang.pick("Sampling variation", "Fluctuation d'échantillonnage"),
        level: lang.pick("age 15", "le lycée"),
        minutes: 20,
        question: say!(
            lang,
            "Two classes each play n games by the rule sheet. Will they find the same thing?",
            "Deux classes jouent chacune n parties en suivant la fiche. Trouveront-elles la même chose ?"
        ),
        body,
    }
}

fn behind_a_wall(lang: Lang, lesson: &Lesson) -> Markup {
    html! {
        (super::game::warning(lang, lesson))
        (answer(lang, prose!(
            lang,
            "**On this board, yes.** No game ends, so every sample finds a frequency of 0, and none has a mean. It takes a board that can be crossed to see samples vary.",
            "**Sur ce plateau, oui.** Aucune partie ne finit : chaque échantillon donne une fréquence nulle, et aucun n'a de moyenne. Il faut un plateau que l'on peut traverser pour voir les échantillons fluctuer."
        )))
    }
}

fn samples(lang: Lang, lesson: &Lesson) -> Markup {
    let walker = lesson.textbook();
    let k = walker.typical_turns();
    let n = SAMPLE_SIZE;
    let p = walker.at_most[k];
    let margin = 1.0 / (n as f64).sqrt();
    let settings = lang.pick(
        "Samples of n = {0} games, with k = {1}, by the rule sheet's strategy.",
        "Échantillons de n = {0} parties, avec k = {1}, en suivant la fiche.",
    );
    let spelled_p = if p > 0.0005 && p < 0.9995 { lang.decimal(p, 3) } else { lang.chance(p) };
    html! {
        div.control.row {
            label.field { (lang.pick("Size n", "Taille n")) input name="n" type="number" min="1" max=(LARGEST_SAMPLE) value=(n) autocomplete="off"; }
            label.field { (lang.pick("Turns k", "Lancers k")) input name="k" type="number" min="1" max=(walker.last_shown()) value=(k) autocomplete="off"; }
            button.main data-samples="1" { (lang.pick("+1 sample", "+1 échantillon")) }
            button.main data-samples="100" { (lang.pick("+100 samples", "+100 échantillons")) }
            (reset(lang))
        }
        p.control.fault role="status" data-range=(lang.pick(
            "{0} must be a whole number from 1 to {1}.",
            "{0} doit être un nombre entier de 1 à {1}.",
        )) {}
        (cut_short(lang.pick(
            "The change stopped the samples of n = {1}: {0} not drawn. Those drawn are kept.",
            "Le changement a interrompu les échantillons de n = {1} : {0} non tirés. Les autres sont gardés.",
        )))
        div.live.with-settings { (live_settings(settings)) (charts(lang, lesson, false)) }
        div.still.with-settings {
            p.settings { (settings.replace("{0}", &n.to_string()).replace("{1}", &k.to_string())) " p = " (spelled_p) "." }
            (charts(lang, lesson, true))
        }
        p.fine { (lang.pick(
            "p is the exact chance of being home within k turns. μ and σ are the exact mean and standard deviation of a game's turns.",
            "p est la probabilité d'arriver en k lancers au plus. μ et σ sont l'espérance et l'écart type du nombre de lancers d'une partie.",
        )) }
        (exercise(
            lang,
            &say!(
                lang,
                "For n = {n} and p = {spelled_p}, between which values do most frequencies lie? Which n makes that band half as wide?",
                "Pour n = {n} et p = {spelled_p}, entre quelles valeurs se trouvent la plupart des fréquences ? Quel n rend cette bande deux fois plus étroite ?"
            ),
            &say!(
                lang,
                "Between {} and {}, since 1/√n = {}. It takes n = {}.",
                "Entre {} et {}, car 1/√n = {}. Il faut n = {}.",
                lang.decimal((p - margin).max(0.0), 3),
                lang.decimal((p + margin).min(1.0), 3),
                lang.decimal(margin, 1),
                4 * n
            ),
        ))
        (answer(lang, html! {
            p {
                (rich(lang.pick(
                    "**No: samples fluctuate, but within limits.** The frequency falls within 1/√n of the chance p in about 95% of samples, or more when p is far from ½. ",
                    "**Non : les échantillons fluctuent, mais pas n'importe comment.** La fréquence est à au plus 1/√n de la probabilité p pour environ 95 % des échantillons, davantage si p est loin de ½. ",
                )))
                @if walker.spread().is_some() {
                    (lang.pick(
                        "The mean falls within 2σ/√n of μ in about 95% of them. ",
                        "La moyenne est à au plus 2σ/√n de μ pour environ 95 % d'entre eux. ",
                    ))
                }
                (lang.pick("A value on the edge counts as inside.", "Les bornes sont comprises."))
            }
            (prose!(
                lang,
                "Try n = 25, 100, then 400: each time a band is half as wide, yet it holds about the same share of the samples.",
                "Essayez n = 25, 100, puis 400 : chaque fois, une bande est deux fois plus étroite, et contient pourtant à peu près la même part des échantillons."
            ))
        }))
    }
}

fn charts(lang: Lang, lesson: &Lesson, is_filled: bool) -> Markup {
    let walker = lesson.textbook();
    let k = walker.typical_turns();
    let root = (SAMPLE_SIZE as f64).sqrt();
    let games = if is_filled { &lesson.first_games[..] } else { &[] };
    let mean_of = |value: &dyn Fn(u32) -> f64| -> Vec<f64> {
        let total =
            |sample: &[Option<u32>]| sample.iter().flatten().fold(0.0, |total, &turns| total + value(turns));
        games.chunks_exact(SAMPLE_SIZE).map(|sample| total(sample) / SAMPLE_SIZE as f64).collect()
    };
    let frequencies = Scatter {
        values: mean_of(&|turns| f64::from(turns as usize <= k)),
        centre: walker.at_most[k],
        margin: 1.0 / root,
    };
    html! {
        div.pair {
            (frequencies.figure(
                lang,
                "frequencies",
                lang.pick("Home within k turns", "Arriver en k lancers au plus"),
                Axis::numbers(lang, lang.pick("Frequency in the sample", "Fréquence dans l'échantillon"), 0.0, 1.0),
                "p ± 1/√n",
            ))
            @if let Some((mean, sd)) = walker.spread() {
                @let means = Scatter { values: mean_of(&f64::from), centre: mean, margin: 2.0 * sd / root };
                (means.figure(
                    lang,
                    "means",
                    lang.pick("The mean length of a game", "La durée moyenne d'une partie"),
                    Axis::numbers(lang, lang.pick("Mean of the sample, in turns", "Moyenne de l'échantillon, en lancers"), (mean - 0.7 * sd).max(0.0), mean + 0.7 * sd),
                    "μ ± 2σ/√n",
                ))
            } @else {
                (notice(prose!(
                    lang,
                    "On this board some games never end, or last too long to be played out. A sample then has no mean.",
                    "Sur ce plateau, des parties ne finissent jamais, ou durent trop pour être jouées jusqu'au bout. Un échantillon n'a alors pas de moyenne."
                )))
            }
        }
    }
}
