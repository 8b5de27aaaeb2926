//! What one more obstacle does at each point, in words and as a map of the board.

use std::collections::BTreeMap;

use super::ending::{unfinished_warning, walls};
use super::hikers::board_in_words;
use super::{Screen, board};
use crate::base::stats::interval::{Interval, Z};
use crate::games::each_obstacle::{Figures, Outcome, Survey};
use crate::games::engine::Ending;
use crate::games::hikers::point::{Point, PointName};
use crate::games::hikers::tally::Tally;
use crate::present::lang::{Lang, Text, decimals_to_show, say, text};

/// A change is clear beyond this many standard errors. Two would mark one point in twenty by chance.
const CLEAR: f64 = 3.0;

/// A simulated value and its 95% margin, or an exact one, which has none.
#[derive(Clone, Copy)]
struct Value {
    value: f64,
    margin: f64,
}

impl Value {
    fn differs_from(self, other: Self) -> bool {
        let margin = (self.margin * self.margin + other.margin * other.margin).sqrt();
        (self.value - other.value).abs() > CLEAR / Z * margin + 1e-9 * other.value
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Measure {
    Turns,
    /// Seat 1's, in percent.
    Wins,
}

impl Measure {
    fn of(self, figures: &Figures) -> Option<Value> {
        let (value, margin) = match (self, figures.exact) {
            (Self::Turns, Some(exact)) => (exact, 0.0),
            (Self::Turns, None) => {
                (figures.turns?, figures.interval.map_or(f64::INFINITY, Interval::half_width))
            }
            (Self::Wins, _) => (
                100.0 * figures.win_rate()?,
                100.0 * Interval::wilson(figures.wins, figures.games)?.half_width(),
            ),
        };
        Some(Value { value, margin })
    }
}

/// One measure, over the board.
struct Field {
    measure: Measure,
    as_it_is: Option<Value>,
    values: BTreeMap<PointName, Value>,
    /// The lowest and the highest.
    ends: [(PointName, Value); 2],
}

impl Field {
    fn new(survey: &Survey, measure: Measure) -> Option<Self> {
        let value = |outcome: Outcome| measure.of(outcome.figures()?);
        let values = survey.points().filter_map(|(point, outcome)| Some((point, value(outcome)?)));
        let order = |a: &(PointName, Value), b: &(PointName, Value)| a.1.value.total_cmp(&b.1.value);
        let ends = [values.clone().min_by(order)?, values.clone().max_by(order)?];
        Some(Self { measure, as_it_is: value(survey.as_it_is()), values: values.collect(), ends })
    }

    /// The one that the map shows.
    fn main(survey: &Survey) -> Option<Self> {
        Self::new(survey, if survey.setup.players() > 1 { Measure::Wins } else { Measure::Turns })
    }

    /// The median of the points' margins.
    fn margin(&self) -> f64 {
        let mut margins: Vec<f64> = self.values.values().map(|it| it.margin).collect();
        margins.sort_by(f64::total_cmp);
        margins[margins.len() / 2]
    }

    fn spell(&self, lang: Lang, value: f64) -> String {
        let decimals = if self.margin() > 0.0 { decimals_to_show(self.margin()).max(2) - 1 } else { 3 };
        match self.measure {
            Measure::Turns => lang.figure(value, decimals),
            Measure::Wins => lang.percent(value / 100.0, decimals),
        }
    }

    fn in_words(&self, lang: Lang) -> String {
        let what = match self.measure {
            Measure::Turns => lang.pick("the mean turns", "la moyenne des lancers"),
            Measure::Wins => lang.pick("seat 1's win rate", "le taux de victoire de la place 1"),
        };
        let [low, high] = self.ends.map(|(point, it)| format!("{} ({point})", self.spell(lang, it.value)));
        let Some(before) = self.as_it_is else {
            return say!(
                lang,
                "One more obstacle puts {what} between {low} and {high}.",
                "Un obstacle de plus met {what} entre {low} et {high}."
            );
        };
        let is_changed = self.values.values().any(|it| it.differs_from(before));
        match (is_changed, self.spell(lang, before.value)) {
            (true, before) => say!(
                lang,
                "One more obstacle puts {what} between {low} and {high}, against {before} without it.",
                "Un obstacle de plus met {what} entre {low} et {high}, contre {before} sans lui."
            ),
            (false, before) => say!(
                lang,
                "In these games, no single obstacle clearly changes {what}, {before}.",
                "Sur ces parties, aucun obstacle à lui seul ne change nettement {what}, {before}."
            ),
        }
    }

    /// Five characters at most.
    fn figure(&self, lang: Lang, value: f64) -> String {
        let figure = match value {
            ..99.9 if self.measure == Measure::Turns && self.margin() < 0.1 => format!("{value:.2}"),
            ..999.9 => format!("{value:.1}"),
            ..99_999.0 => format!("{value:.0}"),
            _ => format!("{value:.0e}"),
        };
        figure.replace('.', lang.pick(".", ","))
    }

    /// From the value without the obstacle, the furthest that one goes down and up.
    fn reach(&self, before: Value) -> [f64; 2] {
        [before.value - self.ends[0].1.value, self.ends[1].1.value - before.value]
    }

    fn sign(&self, value: Value) -> &'static str {
        let Some(before) = self.as_it_is.filter(|&before| value.differs_from(before)) else { return "." };
        let ([down, up], change) = (self.reach(before), value.value - before.value);
        // Exact values all differ a little, and a map of their signs would hide where it matters.
        match change / down.max(up) {
            ..-0.5 => "V",
            ..-0.05 => "-",
            ..=0.05 => ".",
            ..=0.5 => "+",
            _ => "A",
        }
    }
}

pub fn text(lang: Lang, survey: &Survey, seed: u64) -> String {
    let (setup, answer) = (survey.setup, answer(lang, survey));
    let mut screen = Screen::new(lang);
    screen.title(lang.pick(
        "The Lost Hikers: one more obstacle, on each point in turn",
        "Les randonneurs égarés : un obstacle de plus, sur chaque point tour à tour",
    ));
    screen.paragraph(&answer);
    screen.blank();
    let mut notes = Vec::new();
    if let Some(field) = Field::main(survey) {
        notes.push(map(&mut screen, survey, &field));
        screen.blank();
    }
    let games = survey.points().filter_map(|(_, outcome)| Some(outcome.figures()?.games));
    notes.push(match (games.clone().min(), games.max().map(|most| (most, lang.games(most)))) {
        (Some(fewest), Some((most, games))) if fewest < most => {
            say!(lang, "Up to {games} a point, seed {seed}.", "Jusqu'à {games} par point, graine {seed}.")
        }
        (_, Some((_, games))) => {
            say!(lang, "{games} a point, seed {seed}.", "{games} par point, graine {seed}.")
        }
        _ => say!(lang, "Seed {seed}.", "Graine {seed}."),
    });
    let mut names: Vec<&str> = setup.strategies.iter().map(|strategy| strategy.name()).collect();
    let pawns = lang.counted(setup.pawns() as u64, ("pawn", "pawns"), ("pion", "pions"));
    if names.iter().all(|name| *name == names[0]) {
        names.truncate(1);
    }
    notes.push(match (setup.players(), lang.list(&names)) {
        (1, name) => say!(lang, "One {name} player, {pawns}.", "Un joueur {name}, {pawns}."),
        (count, names) => {
            say!(lang, "{count} players, {names}, {pawns} each.", "{count} joueurs, {names}, {pawns} chacun.")
        }
    });
    notes.push(board_in_words(lang, setup));
    screen.paragraph(&notes.join(" "));
    screen.keep_in_sight(&answer);
    screen.into_text()
}

/// How far one obstacle moves the game, and where it leaves nothing to measure.
pub fn answer(lang: Lang, survey: &Survey) -> String {
    let mut sentences = Vec::new();
    if let Some(field) = Field::main(survey) {
        sentences.push(field.in_words(lang));
    }
    if let Some(turns) = Field::new(survey, Measure::Turns).filter(|_| survey.setup.players() > 1) {
        let [low, high] = turns.ends.map(|(_, it)| turns.spell(lang, it.value));
        sentences.push(say!(
            lang,
            "Games last {low} to {high} turns.",
            "Les parties durent de {low} à {high} lancers."
        ));
    }
    sentences.extend(gaps(lang, survey));
    if sentences.is_empty() {
        let cap = lang.turns(survey.setup.max_turns.into());
        return match survey.points().next() {
            None => say!(lang, "No inner point is free.", "Aucun point intérieur n'est libre."),
            Some((_, Outcome::NotReached)) => {
                say!(lang, "No point was played.", "Aucun point n'a été essayé.")
            }
            _ => say!(lang, "No game finished within {cap}.", "Aucune partie ne s'est terminée en {cap}."),
        };
    }
    sentences.join(" ")
}

/// The walls that stand already, and the points whose run was given up or refused.
fn gaps(lang: Lang, survey: &Survey) -> Vec<String> {
    let listed = |is: fn(Outcome) -> bool| {
        let names = Vec::from_iter(survey.points().filter(|it| is(it.1)).map(|it| it.0.to_string()));
        match names.len() {
            0 => None,
            count if count == survey.points().count() => {
                Some(say!(lang, "any point", "n'importe quel point"))
            }
            1..=6 => Some(lang.either(&names)),
            count => Some(say!(lang, "{} or {} other points", "{} ou {} autres points", names[0], count - 1)),
        }
    };
    let given_up = listed(|it| matches!(it, Outcome::GivenUp)).map(|points| {
        say!(
            lang,
            "With an obstacle on {points}, no game finished, and the run was given up.",
            "Avec un obstacle sur {points}, aucune partie n'a fini, et l'essai a été abandonné."
        )
    });
    let refused = listed(|it| matches!(it, Outcome::Refused)).map(|points| {
        if survey.setup.drawn > 0 && survey.setup.drawn == survey.setup.drawable.len() {
            say!(
                lang,
                "An obstacle on {points} leaves no room for those that are drawn.",
                "Un obstacle sur {points} ne laisse plus de place à ceux qui sont tirés au sort."
            )
        } else {
            say!(
                lang,
                "An obstacle on {points} walls off a planner, which then cannot play.",
                "Un obstacle sur {points} barre la route à un planner, qui ne peut alors pas jouer."
            )
        }
    });
    walls(survey.setup).iter().map(|wall| wall.get(lang).into()).chain(given_up).chain(refused).collect()
}

/// Draws a figure on each point, or a sign where there is no room for one, and gives the legend.
fn map(screen: &mut Screen, survey: &Survey, field: &Field) -> String {
    let (lang, setup, board) = (screen.lang, survey.setup, survey.setup.board(0));
    let (has_figures, tried) = (board::has_room_for_figures(board), BTreeMap::from_iter(survey.points()));
    let mark = |point: Point| match field.values.get(&board.name(point)) {
        Some(value) if has_figures => field.figure(lang, value.value),
        Some(&value) => field.sign(value).into(),
        None if tried.contains_key(&board.name(point)) => "?".into(),
        None if board.is_blocked(point) => "#".into(),
        None if board.is_goal(point) => lang.pick("G", "B").into(),
        None if setup.starts.contains(&point) => lang.pick("S", "D").into(),
        None => ":".into(),
    };
    if has_figures {
        board::with_figures(screen, board, mark)
    } else {
        board::whole(screen, board, mark)
    }

    let what = match (field.measure, survey.has_exact) {
        (Measure::Turns, true) => lang.pick("Exact mean turns", "Moyenne exacte des lancers"),
        (Measure::Turns, false) => lang.pick("Mean turns", "Moyenne des lancers"),
        (Measure::Wins, _) => lang.pick("Seat 1's wins in %", "Victoires de la place 1 en %"),
    };
    let margin = match field.margin() {
        margin if margin > 0.0 && margin.is_finite() => {
            format!(" (±{})", lang.decimal(margin, decimals_to_show(margin).max(1) - 1))
        }
        _ => String::new(),
    };
    let signs = match has_figures {
        true => "",
        false => lang.pick(
            ": A much higher, + higher, . about the same, - lower, V much lower",
            " : A forte hausse, + hausse, . à peu près stable, - baisse, V forte baisse",
        ),
    };
    let unknown =
        if tried.len() > field.values.len() { lang.pick(", ? no result", ", ? sans résultat") } else { "" };
    say!(
        lang,
        "{what}{margin}{signs}. S start, G goal, # blocked{unknown}.",
        "{what}{margin}{signs}. D départ, B but, # bloqué{unknown}."
    )
}

pub fn warnings(survey: &Survey, wants_exact: bool, text_is_shown: bool) -> Vec<Text> {
    let played = || survey.points().filter_map(|(_, outcome)| outcome.figures().copied());
    let (games, unfinished) = played().fold((0, 0), |sums, it| (sums.0 + it.games, sums.1 + it.unfinished));
    let all = Tally { wins: [games - unfinished, 0, 0], unfinished, ..Tally::default() };
    let mut warnings = Vec::from_iter(unfinished_warning(survey.setup, &all, None));
    warnings.extend(skew_warning(survey));
    let empty_rows = Text::with(|lang| gaps(lang, survey).join(" "));
    warnings.extend(Some(empty_rows).filter(|it| !text_is_shown && !it.en.is_empty()));
    let (done, count) =
        (survey.points().filter(|it| !matches!(it.1, Outcome::NotReached)).count(), survey.points().count());
    match survey.ending {
        Ending::Interrupted if wants_exact && done == count => warnings.push(text!(
            "interrupted: the exact values were not ready, and are left out",
            "interrompu : les valeurs exactes n'étaient pas prêtes, et sont omises"
        )),
        Ending::Interrupted => warnings.push(text!(
            "interrupted at point {done} of {count}: the rows after it are empty",
            "interrompu au point {done} sur {count} : les lignes suivantes sont vides"
        )),
        Ending::Ceiling => warnings.push(Text::with(|lang| {
            let games = lang.games(survey.games());
            say!(
                lang,
                "at some points, the ceiling of {games} came before the --precision asked for. Raise --games.",
                "en certains points, le plafond de {games} est atteint avant la précision demandée par --precision. Augmentez --games."
            )
        })),
        _ => {}
    }
    warnings
}

/// One for all the points that have too few games, with the one that needs most.
fn skew_warning(survey: &Survey) -> Option<Text> {
    let short = survey.points().filter_map(|(point, outcome)| Some((outcome.figures()?.needed?, point)));
    let (count, (needed, point)) = (short.clone().count() as u64, short.max()?);
    Some(Text::with(|lang| {
        let (points, needed) =
            (lang.counted(count, ("point", "points"), ("point", "points")), lang.games(needed));
        say!(
            lang,
            "too few games for their skew at {points}: the 95% intervals of the mean turns may miss more often than they say. By its sample, {point} takes at least {needed}.",
            "trop peu de parties pour leur asymétrie en {points} : les intervalles à 95\u{202f}% de la moyenne des lancers peuvent se tromper plus souvent qu'annoncé. D'après son échantillon, il faut en {point} au moins {needed}."
        )
    }))
}
