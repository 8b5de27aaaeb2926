//! A batch's results and warnings, for people.

use super::outcome::{Figures, Outcome, TURNS, WIN_RATE};
use super::run::Results;
use crate::error::{Fault, printable, quoted};
use crate::lang::{Lang, Text, say, text};
use crate::scenario::Setup;
use crate::screen::{self, GAP, Screen, WIDTH};

/// Where a file has every row, the screen shows this many.
const SHOWN_WHEN_SAVED: usize = 60;
/// Of each kind. The table tells the rest.
const MOST_WARNINGS: usize = 50;
const NARROWEST_LABEL: usize = 20;

/// Each scenario's command line and headline.
pub fn text(lang: Lang, results: &Results, is_saved: bool) -> String {
    let mut screen = Screen::new(lang);
    let count = results.outcomes.len();
    let scenarios = lang.counted(count as u64, ("scenario", "scenarios"), ("scénario", "scénarios"));
    let seed = if results.batch.needs_seed() {
        say!(lang, ", seed {}", ", graine {}", results.seed)
    } else {
        String::new()
    };
    screen.title(&format!("{scenarios}, {}{seed}", lang.games(results.games())));

    let shown = &results.outcomes[..if is_saved { count.min(SHOWN_WHEN_SAVED) } else { count }];
    let heads = lang.pick(
        ["#", "scenario", "result", "95% interval"],
        ["n°", "scénario", "résultat", "intervalle à 95\u{202f}%"],
    );
    let mut rows = vec![heads.map(String::from)];
    rows.extend(shown.iter().map(|(number, outcome)| {
        let (result, interval) = headline(lang, outcome);
        [number.to_string(), label(results, *number), result, interval]
    }));
    let [number, label, result, interval] =
        [0, 1, 2, 3].map(|column| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0));
    let label =
        label.min(WIDTH.saturating_sub(number + result + interval + 3 * GAP.len()).max(NARROWEST_LABEL));
    let options = textwrap::Options::new(label)
        .word_splitter(textwrap::WordSplitter::NoHyphenation)
        .subsequent_indent("  ");
    for [first, words, third, fourth] in &rows {
        for (index, words) in textwrap::wrap(words, &options).iter().enumerate() {
            let [first, third, fourth] =
                [first, third, fourth].map(|cell| if index == 0 { cell } else { "" });
            let words = words.replace('\u{a0}', " ");
            screen.line(&format!(
                "{first:>number$}{GAP}{words:<label$}{GAP}{third:>result$}{GAP}{fourth:>interval$}"
            ));
        }
    }
    if shown.len() < count {
        let more = lang.count((count - shown.len()) as u64);
        screen.line(&say!(
            lang,
            "... and {more} more in the saved results",
            "... et {more} de plus dans les résultats enregistrés"
        ));
    }
    screen.blank();
    screen.paragraph(lang.pick(
        "A result is the mean number of turns, or in a race the win rate of seat 1.",
        "Un résultat est le nombre moyen de lancers ou, dans une course, le taux de victoire de la place 1.",
    ));
    if !is_saved {
        screen.paragraph(lang.pick(
            "For all the columns, add --out results.xlsx or --format csv.",
            "Pour avoir toutes les colonnes, ajoutez --out resultats.xlsx ou --format csv.",
        ));
    }
    screen.into_text()
}

fn label(results: &Results, number: usize) -> String {
    let scenario = results.batch.scenario(number);
    let mut flags = scenario.request.flags_to_rerun();
    flags.extend(scenario.seed.map(|seed| format!("--seed {seed}")));
    let name = results.batch.name(number).map_or(String::new(), |name| printable(name) + ": ");
    // A flag stays on the line of its value.
    let flags: String = flags.iter().map(|flag| format!(" {}", flag.replace(' ', "\u{a0}"))).collect();
    format!("{name}{}{flags}", scenario.request.game.name())
}

fn headline(lang: Lang, outcome: &Outcome) -> (String, String) {
    let word = |en: &str, fr| (lang.pick(en, fr).to_owned(), String::new());
    match outcome {
        Outcome::Impossible => word("impossible", "impossible"),
        Outcome::Endless { .. } => word("endless", "sans fin"),
        Outcome::Played(figures) => match (figures.estimates[TURNS], figures.estimates[WIN_RATE]) {
            (Some(turns), _) => screen::mean_and_interval(lang, turns.value, turns.interval),
            (None, Some(_)) if figures.unfinished.is_none() => {
                screen::share_and_interval(lang, figures.wins[0], figures.games)
            }
            _ => word("unfinished", "inachevées"),
        },
    }
}

/// What is amiss with a scenario, by kind.
#[derive(Clone, Copy)]
enum Trouble {
    Impossible,
    Endless,
    Unfinished,
    Ceiling,
}

impl Trouble {
    const ALL: [Self; 4] = [Self::Impossible, Self::Endless, Self::Unfinished, Self::Ceiling];

    fn befalls(self, outcome: &Outcome) -> bool {
        match (self, outcome) {
            (Self::Impossible, Outcome::Impossible) | (Self::Endless, Outcome::Endless { .. }) => true,
            (Self::Unfinished, Outcome::Played(figures)) => figures.unfinished > Some(0),
            (Self::Ceiling, Outcome::Played(figures)) => figures.hit_the_ceiling,
            _ => false,
        }
    }

    fn word(self, lang: Lang) -> &'static str {
        match self {
            Self::Impossible => lang.pick("impossible", "impossible"),
            Self::Endless => lang.pick("endless", "sans fin"),
            Self::Unfinished => lang.pick("unfinished games", "parties inachevées"),
            Self::Ceiling => lang.pick("short of its precision", "précision non atteinte"),
        }
    }

    /// Worked out again for the few that are told, rather than kept for all.
    fn cause(self, results: &Results, number: usize, outcome: &Outcome) -> Option<Fault> {
        match (self, outcome, results.batch.scenario(number).request.check()) {
            (_, _, Err(fault)) => Some(fault),
            (_, Outcome::Endless { games }, Ok(Setup::Hikers(setup))) => {
                Some(screen::hikers::endless(&setup, *games))
            }
            (Self::Unfinished, Outcome::Played(figures), Ok(Setup::Hikers(setup))) => {
                Some(unfinished(figures, setup.max_turns))
            }
            (Self::Ceiling, Outcome::Played(figures), _) => Some(Fault::new(
                Text::with(|lang| {
                    say!(
                        lang,
                        "it stopped at its ceiling of {}",
                        "arrêt au plafond de {}",
                        lang.games(figures.games)
                    )
                }),
                text!("raise games", "augmentez games"),
            )),
            _ => None,
        }
    }
}

fn unfinished(figures: &Figures, max_turns: u32) -> Fault {
    let problem = Text::with(|lang| {
        let (count, games) = (lang.count(figures.unfinished.unwrap_or(0)), lang.count(figures.games));
        say!(
            lang,
            "{count} of {games} after {}",
            "{count} sur {games} après {}",
            lang.turns(max_turns.into())
        )
    });
    Fault::new(problem, text!("the means leave them out", "les moyennes n'en tiennent pas compte"))
}

pub fn warnings(results: &Results) -> Vec<Text> {
    let mut warnings = Vec::new();
    for trouble in Trouble::ALL {
        let mut troubled = results.outcomes.iter().filter(|(_, outcome)| trouble.befalls(outcome));
        warnings.extend(troubled.by_ref().take(MOST_WARNINGS).filter_map(|(number, outcome)| {
            let Fault { problem, fix } = trouble.cause(results, *number, outcome)?;
            let (row, name) = (results.batch.row(*number), results.batch.name(*number));
            let name = name.map_or(String::new(), |name| format!(", {}", quoted(name)));
            Some(Text::with(|lang| {
                let (word, problem, fix) = (trouble.word(lang), problem.get(lang), fix.get(lang));
                say!(
                    lang,
                    "scenario {number} (row {row}{name}), {word}: {problem}; {fix}",
                    "scénario {number} (ligne {row}{name}), {word} : {problem} ; {fix}"
                )
            }))
        }));
        let more = troubled.count() as u64;
        warnings.extend((more > 0).then(|| {
            Text::with(|lang| {
                let more = lang.counted(
                    more,
                    ("more scenario", "more scenarios"),
                    ("autre scénario", "autres scénarios"),
                );
                say!(
                    lang,
                    "likewise {more} ({}): see the table",
                    "de même pour {more} ({}) : voir la table",
                    trouble.word(lang)
                )
            })
        }));
    }
    warnings
}
