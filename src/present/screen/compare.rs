//! A comparison of strategies, seats and places in the round, in words.

use super::ending::{unfinished_warning, walls};
use super::hikers::{board_in_words, planner_caveat};
use super::{Screen, between, header};
use crate::games::engine::Ending;
use crate::games::hikers::tally::Tally;
use crate::games::study::compare::{Comparison, Effect, Factor};
use crate::present::lang::{Lang, Text, capitalised, decimals_to_show, say, text};
use crate::present::scenario::names;

// An effect's interval is a normal one, whose variance is measured in each arrangement. It is too narrow
// below any of these counts.
const FEWEST_GAMES_IN_ALL: u64 = 100;
const FEWEST_GAMES_IN_EACH: u64 = 30;
const FEWEST_WINS: f64 = 10.0;

pub fn text(lang: Lang, comparison: &Comparison, seed: u64) -> String {
    let setup = comparison.setup();
    let effects = comparison.effects();
    let mut screen = Screen::new(lang);
    screen.title(lang.pick(
        "The Lost Hikers: strategy, seat and first move",
        "Les randonneurs égarés : stratégie, place et premier coup",
    ));
    let answer = answer(lang, comparison);
    screen.paragraph(&answer);
    if !effects.is_empty() {
        screen.blank();
        screen.grid(1, &rows(lang, &effects));
    }
    screen.blank();
    let players = setup.players();
    let count = comparison.arrangements.len();
    let equal = lang.percent(1.0 / players as f64, players - 2);
    let games = lang.games(comparison.games());
    let games = if comparison.ending == Ending::Interrupted {
        say!(lang, "up to {games}", "{games} au plus")
    } else {
        games
    };
    let pawns = lang.counted(setup.pawns() as u64, ("pawn", "pawns"), ("pion", "pions"));
    screen.paragraph(&say!(
        lang,
        "Worth is the win rate less an equal share, {equal}. Each strategy takes each seat and each seat moves first: {count} arrangements of {games}, seed {seed}. {players} players, {pawns} each. {}",
        "L'avantage est le taux de victoire moins une part égale, {equal}. Chaque stratégie prend chaque place et chaque place commence : {count} dispositions de {games}, graine {seed}. {players} joueurs, {pawns} chacun. {}",
        board_in_words(lang, setup)
    ));
    screen.texts(planner_caveat(setup));
    screen.keep_in_sight(&answer);
    screen.into_text()
}

/// Says what matters most, names the best strategy and seat, gives the worth of the first move, and says what weighs on them.
pub fn answer(lang: Lang, comparison: &Comparison) -> String {
    let setup = comparison.setup();
    let effects = comparison.effects();
    let Some(first) = effects.iter().find(|effect| effect.of == Factor::Order(0)) else {
        return say!(
            lang,
            "There is no answer yet: some arrangements have played no game.",
            "Pas encore de réponse : certaines dispositions n'ont joué aucune partie."
        );
    };
    let unfinished = comparison.unfinished_share();
    let mut sentences = Vec::new();
    let mut is_lowered = false;
    if unfinished == 1.0 {
        let cap = lang.turns(setup.max_turns.into());
        sentences.push(say!(
            lang,
            "No game finished within {cap}.",
            "Aucune partie ne s'est terminée en {cap}."
        ));
    } else if comparison.games() < games_needed(comparison) {
        let games = lang.games(games_in_all(comparison));
        sentences.push(say!(
            lang,
            "{games} in all are too few to tell.",
            "{games} en tout, c'est trop peu pour conclure."
        ));
    } else {
        is_lowered = unfinished > first.interval.half_width();
        let wording = Wording { lang, effects: &effects, is_lowered };
        sentences.push(wording.what_matters_most());
        sentences.extend(wording.best_strategy());
        sentences.push(wording.first_move(first));
        sentences.push(wording.best_seat());
    }
    sentences.extend(walls(setup).iter().map(|wall| wall.get(lang).into()));
    if is_lowered {
        sentences.push(say!(
            lang,
            "Every figure is lowered by the {} of games that have no winner.",
            "Tous ces nombres sont abaissés par les {} de parties sans vainqueur.",
            lang.chance(unfinished)
        ));
    }
    sentences.join(" ")
}

/// Puts the effects in sentences.
struct Wording<'a> {
    lang: Lang,
    effects: &'a [Effect],
    /// Unfinished games lower every worth alike, so that even the best may seem to be a handicap. Where
    /// they do so visibly, the sentences give win rates instead.
    is_lowered: bool,
}

/// How far apart the best and the worst player of one kind of factor are.
struct Spread {
    name: &'static str,
    width: f64,
    /// The sum of their two margins, which is cautious however they are correlated.
    margin: f64,
}

impl Spread {
    /// It is `None` where the players do not differ in this.
    fn of(name: &'static str, rivals: &[&Effect]) -> Option<Self> {
        let mut rivals = rivals.to_vec();
        rivals.sort_by(|a, b| a.win_rate.total_cmp(&b.win_rate));
        let [worst, .., best] = rivals[..] else { return None };
        let margin = best.interval.half_width() + worst.interval.half_width();
        Some(Self { name, width: best.win_rate - worst.win_rate, margin })
    }

    fn is_clearly_above(&self, other: &Self) -> bool {
        self.width - self.margin > other.width + other.margin
    }
}

impl Wording<'_> {
    fn what_matters_most(&self) -> String {
        let lang = self.lang;
        let spreads = [
            (lang.pick("the strategy", "la stratégie"), self.rivals(|it| matches!(it, Factor::Strategy(_)))),
            (lang.pick("the seat", "la place"), self.rivals(|it| matches!(it, Factor::Seat(_)))),
            (
                lang.pick("the first move", "le premier coup"),
                self.rivals(|it| matches!(it, Factor::Order(_))),
            ),
        ];
        let mut spreads: Vec<Spread> =
            spreads.iter().filter_map(|(name, rivals)| Spread::of(name, rivals)).collect();
        spreads.sort_by(|a, b| b.width.total_cmp(&a.width));
        let [widest, others @ ..] = &spreads[..] else { return String::new() };
        let close = others.iter().filter(|other| !widest.is_clearly_above(other));
        let leaders: Vec<&str> = std::iter::once(widest).chain(close).map(|spread| spread.name).collect();
        let named = lang.either(&leaders);
        let subject = if spreads.len() < 3 {
            say!(lang, "With one strategy for all, {named}", "À stratégie égale, {named}")
        } else {
            capitalised(&named)
        };
        if leaders.len() > 1 {
            return say!(
                lang,
                "{subject} matters most: these games cannot tell which.",
                "{subject} compte le plus : ces parties ne permettent pas de trancher."
            );
        }
        let size = |spread: &Spread| lang.decimal(100.0 * spread.width, decimals(self.effects));
        let others: Vec<String> = others
            .iter()
            .map(|other| say!(lang, "{} for {}", "{} pour {}", size(other), other.name))
            .collect();
        say!(
            lang,
            "{subject} matters most: {}\u{a0}{} from best to worst, against {}.",
            "{subject} compte le plus : {}\u{a0}{} d'écart, contre {}.",
            size(widest),
            lang.points_unit(widest.width),
            lang.list(&others)
        )
    }

    /// It is `None` where everyone plays alike.
    fn best_strategy(&self) -> Option<String> {
        let lang = self.lang;
        let strategies = self.rivals(|factor| matches!(factor, Factor::Strategy(_)));
        (strategies.len() > 1).then(|| match clearly_best(&strategies) {
            Some(best) => {
                let best = self.name_and_merit(best);
                say!(lang, "The best strategy is {best}.", "La meilleure stratégie est {best}.")
            }
            None => say!(lang, "No strategy is clearly the best.", "Aucune stratégie ne se détache."),
        })
    }

    fn first_move(&self, first: &Effect) -> String {
        let lang = self.lang;
        if self.is_lowered {
            // The places in the round come last among the effects, in their order.
            let last = self.rate(&self.effects[self.effects.len() - 1]);
            let first = self.rate(first);
            say!(
                lang,
                "The first to move wins {first}, and the last {last}.",
                "Le premier à jouer gagne à {first}, et le dernier à {last}."
            )
        } else if first.worth.abs() <= first.interval.half_width() {
            say!(lang, "Moving first has no clear effect.", "Commencer n'a pas d'effet net.")
        } else {
            say!(lang, "Moving first is worth {}.", "Commencer vaut {}.", self.worth(first))
        }
    }

    fn best_seat(&self) -> String {
        let lang = self.lang;
        match clearly_best(&self.rivals(|factor| matches!(factor, Factor::Seat(_)))) {
            Some(best) => {
                let best = self.name_and_merit(best);
                say!(lang, "The best seat is {best}.", "La meilleure place est la {best}.")
            }
            None => say!(lang, "No seat is clearly the best.", "Aucune place ne se détache."),
        }
    }

    fn rivals(&self, is_of_the_kind: fn(Factor) -> bool) -> Vec<&Effect> {
        self.effects.iter().filter(|effect| is_of_the_kind(effect.of)).collect()
    }

    fn name_and_merit(&self, effect: &Effect) -> String {
        let name = match effect.of {
            Factor::Strategy(strategy) => names::in_a_sentence(self.lang, strategy.name()),
            factor => name(self.lang, factor),
        };
        if self.is_lowered {
            say!(self.lang, "{name}, which wins {}", "{name}, qui gagne à {}", self.rate(effect))
        } else {
            say!(self.lang, "{name}, worth {}", "{name}, qui vaut {}", self.worth(effect))
        }
    }

    fn rate(&self, effect: &Effect) -> String {
        self.lang.percent(effect.win_rate, decimals(self.effects))
    }

    fn worth(&self, effect: &Effect) -> String {
        let unit = self.lang.points_unit(effect.worth);
        format!("{}\u{a0}{unit}", points(self.lang, effect.worth, decimals(self.effects)))
    }
}

pub fn warnings(comparison: &Comparison) -> Vec<Text> {
    let tallies = &comparison.tallies;
    let all = Tally {
        unfinished: tallies.iter().map(|tally| tally.unfinished).sum(),
        wins: [0, 1, 2].map(|seat| tallies.iter().map(|tally| tally.wins[seat]).sum()),
        ..Tally::default()
    };
    let interrupted = (comparison.ending == Ending::Interrupted).then(|| {
        let begun = tallies.iter().filter(|tally| tally.games() > 0).count();
        let count = tallies.len();
        Text::with(|lang| {
            let games = lang.games(all.games());
            say!(
                lang,
                "interrupted after {games}, in {begun} of the {count} arrangements. The table arrangements has the games of each.",
                "interrompu après {games}, dans {begun} des {count} dispositions. La table arrangements donne les parties de chacune."
            )
        })
    });
    let unfinished = unfinished_warning(comparison.setup(), &all, None);
    [unfinished, too_few_games(comparison), interrupted].into_iter().flatten().collect()
}

/// The warning that the intervals cannot be trusted, if they rest on too few games or too few wins.
fn too_few_games(comparison: &Comparison) -> Option<Text> {
    let effects = comparison.effects();
    if effects.is_empty() || comparison.unfinished_share() == 1.0 {
        return None;
    }
    let needed = games_needed(comparison);
    let games = games_in_all(comparison) as f64;
    // Where a seat is walled off, no number of games would bring it a win.
    let has_wall = !walls(comparison.setup()).is_empty();
    let has_few_wins = !has_wall && effects.iter().any(|effect| effect.win_rate * games < FEWEST_WINS);
    if comparison.games() >= needed && !has_few_wins {
        return None;
    }
    Some(text!(
        "too few games: the 95% intervals may be far too narrow, or have no width. They need {needed} games in each arrangement, and {FEWEST_WINS} wins behind each figure. Raise --games.",
        "trop peu de parties : les intervalles à 95\u{202f}% peuvent être bien trop étroits, voire réduits à un point. Il leur faut {needed} parties par disposition, et {FEWEST_WINS} victoires derrière chaque taux. Augmentez --games."
    ))
}

/// The games that each arrangement must play before the intervals can be trusted.
fn games_needed(comparison: &Comparison) -> u64 {
    FEWEST_GAMES_IN_ALL.div_ceil(comparison.arrangements.len() as u64).max(FEWEST_GAMES_IN_EACH)
}

fn games_in_all(comparison: &Comparison) -> u64 {
    comparison.tallies.iter().map(Tally::games).sum()
}

/// Finds the rival whose interval lies above all the others'.
fn clearly_best<'a>(rivals: &[&'a Effect]) -> Option<&'a Effect> {
    let is_best = |best: &&Effect| {
        rivals.iter().all(|rival| rival.of == best.of || rival.interval.high < best.interval.low)
    };
    rivals.iter().copied().find(is_best)
}

pub fn rows(lang: Lang, effects: &[Effect]) -> Vec<Vec<String>> {
    let decimals = decimals(effects);
    let percent = |share| lang.percent(share, decimals);
    let mut rows = vec![header(lang.pick(
        ["", "wins", "95% interval", "worth, in points"],
        ["", "victoires", "intervalle à 95\u{202f}%", "avantage, en points"],
    ))];
    for effect in effects {
        rows.push(vec![
            name(lang, effect.of),
            percent(effect.win_rate),
            between(lang, effect.interval, percent),
            points(lang, effect.worth, decimals),
        ]);
    }
    rows
}

fn name(lang: Lang, factor: Factor) -> String {
    match factor {
        Factor::Strategy(strategy) => names::of(lang, strategy.name()).into(),
        Factor::Seat(seat) => say!(lang, "seat {}", "place {}", seat + 1),
        Factor::Order(0) => say!(lang, "moving first", "jouer en premier"),
        Factor::Order(1) => say!(lang, "moving second", "jouer en deuxième"),
        Factor::Order(_) => say!(lang, "moving third", "jouer en troisième"),
    }
}

/// Percentages are shown down to the first digit of the widest margin, and to one decimal at least.
fn decimals(effects: &[Effect]) -> usize {
    let widest = effects.iter().map(|effect| effect.interval.half_width()).fold(0.0, f64::max);
    decimals_to_show(100.0 * widest).max(2) - 1
}

/// Writes a difference of shares in percentage points, with its sign.
fn points(lang: Lang, worth: f64, decimals: usize) -> String {
    let figure = lang.decimal(100.0 * worth, decimals);
    if worth > 0.0 && figure != lang.decimal(0.0, decimals) { format!("+{figure}") } else { figure }
}
