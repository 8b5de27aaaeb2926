//! A run of `walk` or `hikers`, in words.

use super::{
    Headline, Screen, describe_strategies, ending, header, in_brackets, mean_and_interval, measure_names,
    point_list, share_and_interval,
};
use crate::games::error::RunError;
use crate::games::hikers::builder::default_max_turns;
use crate::games::hikers::house_rules::HouseRules;
use crate::games::hikers::setup::Setup;
use crate::games::hikers::strategy::Strategy;
use crate::games::hikers::tally::{Measure, Tally};
use crate::present::chart::bars::binned;
use crate::present::fault::Fault;
use crate::present::lang::{Lang, Text, decimals_to_show, say, text};
use crate::present::scenario::{Worded, names};

/// The longest bar of a histogram takes this many characters.
const LONGEST_BAR: u64 = 44;

/// Gives the title, the board, the players and what their strategies do.
pub fn describe_setup(screen: &mut Screen, setup: &Setup) {
    let lang = screen.lang;
    describe_board(screen, setup);
    describe_strategies(screen, &setup.strategies, |strategy| {
        format!(
            "{}{}{}.",
            names::in_a_sentence(lang, strategy.name()),
            lang.pick(": ", " : "),
            strategy_in_words(lang, strategy)
        )
    });
}

/// Gives the title, the players and the board.
pub fn describe_board(screen: &mut Screen, setup: &Setup) {
    let lang = screen.lang;
    let who = if setup.is_one_hiker() {
        say!(lang, "one hiker", "un seul randonneur")
    } else {
        let players = lang.counted(setup.players() as u64, ("player", "players"), ("joueur", "joueurs"));
        let pawns = lang.counted(setup.pawns() as u64, ("pawn", "pawns"), ("pion", "pions"));
        let each = if setup.players() > 1 { lang.pick(" each", " chacun") } else { "" };
        format!("{players}, {pawns}{each}")
    };
    screen.title(&say!(lang, "The Lost Hikers: {who}", "Les randonneurs égarés : {who}"));
    screen.paragraph(&board_in_words(lang, setup));
}

pub fn board_in_words(lang: Lang, setup: &Setup) -> String {
    let side = setup.side;
    let rose = setup.rose;
    let board = setup.board(0);
    let mut obstacles = Vec::new();
    if !setup.obstacles.is_empty() {
        let points = point_list(lang, setup, &setup.obstacles);
        let plural = if setup.obstacles.len() > 1 { "s" } else { "" };
        obstacles.push(say!(lang, "obstacle{plural} on {points}", "obstacle{plural} en {points}"));
    }
    if setup.drawn > 0 {
        let drawn =
            lang.counted(setup.drawn as u64, ("obstacle", "obstacles"), ("obstacle tiré", "obstacles tirés"));
        obstacles.push(say!(lang, "{drawn} drawn afresh for each game", "{drawn} au sort à chaque partie"));
    }
    let obstacles =
        if obstacles.is_empty() { say!(lang, "no obstacle", "sans obstacle") } else { obstacles.join(", ") };
    let mut words = say!(
        lang,
        "Board of side {side}, rose {rose}, {obstacles}.",
        "Plateau de côté {side}, rosace {rose}, {obstacles}."
    );
    if setup.is_one_hiker() {
        words += &say!(lang, " Start on {}.", " Départ en {}.", board.name(setup.starts[0]));
    }
    if setup.first > 0 {
        words += &say!(lang, " Seat {} moves first.", " La place {} joue en premier.", setup.first + 1);
    }
    if board.rules() != HouseRules::default() {
        words += &format!(" {}", house_rules_in_words(lang, board.rules()));
    }
    words
}

pub fn house_rules_in_words(lang: Lang, rules: HouseRules) -> String {
    let edge = rules.edge.words().does.get(lang).replace("**", "");
    let blocked = rules.blocked.words().does.get(lang).replace("**", "");
    say!(
        lang,
        "House rules: at an edge a pawn {edge}; where it is blocked, it {blocked}.",
        "Règles maison : au bord, un pion {edge} ; devant un obstacle ou un pion, il {blocked}."
    )
}

pub fn strategy_in_words(lang: Lang, strategy: Strategy) -> &'static str {
    match strategy {
        Strategy::Random => lang.pick(
            "any pawn, and either die as the direction, at random",
            "le pion et le dé qui donne la direction sont pris au hasard",
        ),
        Strategy::Textbook => lang.pick(
            "the rule sheet's reasoning, blind to the board. It reads the dice so as to go furthest forward, and moves the rearmost pawn",
            "le raisonnement de la fiche, sans regarder le plateau. Les dés sont lus de façon à avancer le plus, avec le pion le plus en arrière",
        ),
        Strategy::Greedy => lang.pick(
            "tries every move, rebounds included, and takes the one that gains most rows",
            "essaie chaque coup, rebonds compris, et joue celui qui gagne le plus de rangées",
        ),
        Strategy::Planner => lang.pick(
            "tries every move, and takes the one that most lowers the pawn's expected turns to go",
            "essaie chaque coup, et joue celui qui réduit le plus le nombre moyen de lancers restant au pion",
        ),
    }
}

pub fn describe_games(screen: &mut Screen, tally: &Tally, seed: u64) {
    let lang = screen.lang;
    screen.paragraph(&say!(
        lang,
        "{}, seed {seed}. A turn is one roll of the dice.",
        "{}, graine {seed}. On compte les lancers des deux dés.",
        lang.games(tally.games())
    ));
}

/// Gives the mean of the measure.
pub fn headline(lang: Lang, setup: &Setup, tally: &Tally, measure: Measure) -> Headline {
    let Some(mean) = tally.of(measure).mean() else {
        let cap = lang.turns(setup.max_turns.into());
        let answer = say!(
            lang,
            "No game finished within {cap}: 100% are unfinished",
            "Aucune partie ne s'est terminée en {cap} : 100\u{202f}% sont inachevées"
        );
        return Headline { answer, interval: String::new() };
    };
    let (mean, interval) = mean_and_interval(lang, mean, tally.of(measure).interval());
    let count = format!("{mean} {}", measure_names(lang)[measure as usize]);
    let answer = match (setup.is_one_hiker(), measure) {
        (true, Measure::Rebounds) => {
            say!(lang, "Home after {count} on average", "Arrivée après {count} en moyenne")
        }
        (true, _) => say!(lang, "Home in {count} on average", "Arrivée en {count} en moyenne"),
        (false, Measure::Rebounds) => {
            say!(lang, "A game has {count} on average", "Une partie compte {count} en moyenne")
        }
        (false, _) => say!(lang, "A game lasts {count} on average", "Une partie dure {count} en moyenne"),
    };
    Headline { answer, interval }
}

/// Gives `, with 33.2 steps and 4.1 rebounds`, or nothing where no game finished.
fn other_means(lang: Lang, tally: &Tally, leading: Measure) -> String {
    let spell = |measure: Measure| {
        let mean = lang.decimal(tally.of(measure).mean()?, 1);
        Some(format!("{mean} {}", measure_names(lang)[measure as usize]))
    };
    let others = Measure::ALL.into_iter().filter(|&measure| measure != leading);
    let means: Option<Vec<String>> = others.map(spell).collect();
    means.map_or(String::new(), |means| say!(lang, ", with {}", ", avec {}", lang.list(&means)))
}

pub fn describe_headline(screen: &mut Screen, setup: &Setup, tally: &Tally, measure: Measure) {
    let lang = screen.lang;
    let Headline { answer, interval } = headline(lang, setup, tally, measure);
    let answer = answer + &in_brackets(lang, &interval) + &other_means(lang, tally, measure);
    let is_capped = has_capped_mean(tally);
    screen.paragraph(&if is_capped {
        say!(lang, "{answer}, but {}.", "{answer}, mais {}.", cap_caveat(lang, setup))
    } else {
        format!("{answer}.")
    });
    if let Some(mean) = tally.of(measure).mean().filter(|_| setup.players() > 1) {
        let each = lang.decimal(mean / setup.players() as f64, 1);
        let name = measure_names(lang)[measure as usize];
        screen.paragraph(&say!(lang, "That is {each} {name} per player.", "Soit {each} {name} par joueur."));
    }
    if is_capped {
        screen.paragraph(&left_out(lang, setup, tally));
    }
}

/// Whether there is a mean, and it leaves out games that were stopped at the cap.
pub fn has_capped_mean(tally: &Tally) -> bool {
    tally.unfinished > 0 && tally.turns.total() > 0
}

/// Explains the `*` that follows a mean which leaves out unfinished games.
pub fn cap_footnote(lang: Lang, setup: &Setup) -> String {
    say!(lang, "*\u{a0}Taken {}.", "*\u{a0}Calcul fait {}.", cap_caveat(lang, setup))
}

fn cap_caveat(lang: Lang, setup: &Setup) -> String {
    say!(
        lang,
        "only over the games that finish within {}: the true mean may be far higher",
        "seulement sur les parties finies en {} au plus : la vraie moyenne peut être bien plus élevée",
        lang.turns(setup.max_turns.into())
    )
}

/// Counts the unfinished games.
pub fn left_out(lang: Lang, setup: &Setup, tally: &Tally) -> String {
    let cap = lang.turns(setup.max_turns.into());
    let count = lang.games(tally.unfinished);
    let share = lang.chance(tally.unfinished as f64 / tally.games() as f64);
    say!(
        lang,
        "Unfinished after {cap}, and left out of the means: {count} ({share}).",
        "Sans vainqueur après {cap}, donc hors des moyennes : {count} ({share})."
    )
}

/// Says what a `planner` does not plan around, if one plays on a board that has such things.
pub fn planner_caveat(setup: &Setup) -> Option<Text> {
    if !setup.strategies.contains(&Strategy::Planner) {
        return None;
    }
    let unplanned = match (setup.drawn > 0, !setup.is_one_hiker()) {
        (false, false) => return None,
        (true, false) => text!("drawn obstacles", "pas les obstacles tirés au sort"),
        (false, true) => text!("other pawns", "pas les autres pions"),
        (true, true) => {
            text!("drawn obstacles or other pawns", "ni les obstacles tirés au sort ni les autres pions")
        }
    };
    Some(Text::with(|lang| {
        let unplanned = unplanned.get(lang);
        say!(
            lang,
            "The planner does not plan around {unplanned}, so other play may do better.",
            "La stratégie « prévoyante » n'anticipe {unplanned} : on peut parfois faire mieux."
        )
    }))
}

/// Shows the distribution of the leading measure, the figures of all three, and each seat's wins.
pub fn describe_details(screen: &mut Screen, setup: &Setup, tally: &Tally, measure: Measure) {
    if tally.turns.total() == 0 {
        return;
    }
    screen.blank();
    draw_histogram(screen, tally, measure);
    screen.blank();
    describe_measures(screen, tally);
    if setup.players() > 1 {
        screen.blank();
        describe_seats(screen, setup, tally);
    }
}

/// The shares are of all the games, so they add up to less than 100% if some did not finish.
fn draw_histogram(screen: &mut Screen, tally: &Tally, measure: Measure) {
    let lang = screen.lang;
    let heading = measure_names(lang)[measure as usize];
    let bars = binned(lang, tally.of(measure));
    let Some(tallest) = bars.iter().map(|&(_, count)| count).max() else { return };
    let room = bars.iter().map(|(label, _)| label.chars().count()).fold(heading.chars().count(), usize::max);
    screen.line(&format!("{heading:>room$}  {:>7}", lang.pick("games", "parties")));
    for (label, count) in bars {
        // A bar's length is rounded to the nearest half character.
        let halves = ((4 * LONGEST_BAR * count + tallest) / (2 * tallest)) as usize;
        let bar = "█".repeat(halves / 2) + &"▌".repeat(halves % 2);
        let share = lang.percent(count as f64 / tally.games() as f64, 1);
        screen.line(&format!("{label:>room$}  {share:>7}  {bar}"));
    }
}

fn describe_measures(screen: &mut Screen, tally: &Tally) {
    let lang = screen.lang;
    let decimals = tally.turns.interval().map_or(0, |interval| decimals_to_show(interval.half_width()));
    let decimal = |value: Option<f64>, decimals| value.map_or(String::new(), |it| lang.decimal(it, decimals));
    let whole = |value: Option<u32>| value.map_or(String::new(), |it| lang.count(it.into()));
    let mut rows = vec![header(lang.pick(
        ["", "mean", "sd", "min", "median", "90%", "99%", "max"],
        ["", "moyenne", "écart type", "min", "médiane", "90\u{202f}%", "99\u{202f}%", "max"],
    ))];
    for (name, (_, counts)) in measure_names(lang).into_iter().zip(tally.measures()) {
        rows.push(vec![
            name.into(),
            decimal(counts.mean(), decimals),
            decimal(counts.sd(), 1),
            whole(counts.min()),
            whole(counts.percentile(50)),
            whole(counts.percentile(90)),
            whole(counts.percentile(99)),
            whole(counts.max()),
        ]);
    }
    screen.grid(1, &rows);
}

fn describe_seats(screen: &mut Screen, setup: &Setup, tally: &Tally) {
    let lang = screen.lang;
    let mut rows = vec![header(lang.pick(
        ["seat", "strategy", "wins", "95% interval"],
        ["place", "stratégie", "victoires", "intervalle à 95\u{202f}%"],
    ))];
    for (seat, strategy) in setup.strategies.iter().enumerate() {
        let (share, interval) = share_and_interval(lang, tally.wins[seat], tally.games());
        rows.push(vec![(seat + 1).to_string(), names::of(lang, strategy.name()).into(), share, interval]);
    }
    screen.grid(2, &rows);
}

/// The fault of a run that was given up, because none of its first `games` finished.
pub fn endless(setup: &Setup, games: u64) -> Fault {
    let fault = Fault::from(RunError::Endless { games, max_turns: setup.max_turns });
    let fix = if let Some(wall) = ending::wall_for_all(setup) {
        Text::with(|lang| {
            let wall = lang.list(&wall);
            let effect = ending::what_walls_do(lang, setup);
            say!(
                lang,
                "obstacles on {wall} {effect}: take one out of --obstacles",
                "des obstacles en {wall} {effect} : retirez-en un de --obstacles"
            )
        })
    } else if setup.max_turns < default_max_turns(setup.side) {
        text!("raise --max-turns", "augmentez --max-turns")
    } else {
        return fault;
    };
    Fault { fix, ..fault }
}
