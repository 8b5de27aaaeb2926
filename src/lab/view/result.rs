//! The result of the games so far, and the buttons that play more.

use maud::{Markup, html};

use super::board;
use super::caption::{self, footnote, mean};
use super::charts::{self, cap_mark};
use super::kept;
use super::widgets::{fault, paragraphs, progress, seat};
use crate::games::exact;
use crate::games::hikers::skew;
use crate::games::hikers::tally::Measure;
use crate::games::setup::Setup;
use crate::games::simulation::Counts;
use crate::lab::limits;
use crate::lab::refusals::control;
use crate::lab::settings::{LINK, ParsedSettings};
use crate::lab::state::PageState;
use crate::present::classroom::lesson::widgets::{NONE, strategy_name};
use crate::present::lang::{Lang, Text, say};
use crate::present::scenario::GameKind;
use crate::present::screen::hikers::has_capped_mean;
use crate::present::screen::{self, Headline, share_and_interval};

const OFFERED_GAMES: [u64; 4] = [10, 1000, 100_000, 10_000_000];

pub fn section(parsed: &ParsedSettings, state: &PageState) -> Markup {
    let lang = parsed.lang;
    let (Ok(setup), Some(played)) = (parsed.setup(), &state.played) else { return faults(parsed) };
    if state.awaits_expert(parsed) {
        return unsolved_expert(lang);
    }
    html! {
        div.headline aria-live="polite" {
            @if state.failure.is_some() {
                h2 { (lang.pick("No game ends.", "Aucune partie ne finit.")) }
                p.fine {}
            } @else if state.games() == 0 {
                h2.waiting { (lang.pick("Rolling the dice…", "Les dés roulent…")) }
                p.fine {}
            } @else {
                (headline(parsed, &played.tally))
            }
        }
        (buttons(parsed, state))
        div.tiles hidden[state.failure.is_some()] { (tiles(parsed, setup, state, &played.tally)) }
        div.notes { (notes(lang, state, &played.tally)) }
        div #figures data-file={ (parsed.game().name()) (lang.pick("-charts.svg", "-graphiques.svg")) } {
            div.pair.charts hidden[state.failure.is_some() && state.exact.mean().is_none()] {
                (charts::distribution(parsed, played, state))
                (charts::running_mean(parsed, played, state))
            }
            (caption::of_charts(parsed, setup, state))
            (kept::result(parsed, state))
        }
        div.row.keeping {
            button data-do="keep" aria-disabled=(state.failure.is_some()) { (lang.pick("Keep to compare", "Garder pour comparer")) }
            div #exact .task { (solving(lang, setup, state)) }
        }
        (caption::on_the_seed(parsed))
    }
}

/// Gives the command's answer as a heading, and below it the interval and the games played.
fn headline(parsed: &ParsedSettings, counts: &Counts) -> Markup {
    let lang = parsed.lang;
    let Headline { answer, interval } = match counts {
        Counts::Hikers(setup, tally) => screen::hikers::headline(lang, setup, tally, Measure::Turns),
        Counts::Race(_, tally) => screen::race::headline(lang, tally),
    };
    let games = paragraphs(lang, |screen| match counts {
        Counts::Hikers(_, tally) => screen::hikers::describe_games(screen, tally, parsed.seed),
        Counts::Race(setup, _) => screen::race::describe_games(screen, setup, parsed.seed, counts.games()),
    });
    let is_too_few = matches!(counts, Counts::Hikers(_, tally) if skew::needed_by_sample(tally).is_some());
    html! {
        h2 { (answer) (cap_mark(counts)) "." }
        @if let Some(footnote) = footnote(lang, counts) { p { strong { (footnote) } } }
        @if let Counts::Race(setup, _) = counts { p.players { (caption::racers(lang, setup)) } }
        p.fine {
            @if is_too_few {
                (lang.pick("Too few games to trust an interval. ", "Trop peu de parties pour se fier à un intervalle. "))
            } @else if !interval.is_empty() {
                (say!(lang, "95% interval: {interval}. ", "Intervalle à 95\u{202f}% : {interval}. "))
            }
            (games.concat())
        }
    }
}

/// Says why the run was given up, and whatever else the figures need to be read rightly.
fn notes(lang: Lang, state: &PageState, counts: &Counts) -> Markup {
    let is_walled =
        matches!(counts, Counts::Hikers(setup, _) if screen::ending::wall_for_all(setup).is_some());
    let mut failure = state.failure.clone();
    if let (true, Counts::Hikers(setup, _), Some(failure)) = (is_walled, counts, &mut failure) {
        failure.fix = board::way_out(setup);
    }
    let mut notices = Vec::new();
    match counts {
        Counts::Hikers(setup, tally) => {
            notices.extend(has_capped_mean(tally).then(|| screen::hikers::left_out(lang, setup, tally)));
            notices.extend(screen::hikers::planner_caveat(setup).map(|caveat| caveat.get(lang).into()));
        }
        Counts::Race(setup, _) => {
            notices.extend(screen::race::best_caveat(setup).map(|caveat| caveat.get(lang).into()));
        }
    }
    if !is_walled {
        notices.extend(state.exact.remarks(lang).map(String::from));
    }
    html! {
        @if let Some(failure) = failure { div.notice { (fault(lang, &failure)) } }
        @for notice in notices { p.notice { (notice) } }
    }
}

/// The command line of the games so far.
pub fn line(parsed: &ParsedSettings, state: &PageState) -> String {
    parsed.line(if state.games() > 0 { state.games() } else { parsed.games }, state.exact.is_solved())
}

fn faults(parsed: &ParsedSettings) -> Markup {
    let lang = parsed.lang;
    let is_link_damaged = parsed.faults.iter().any(|(name, _)| *name == LINK);
    html! {
        div.headline aria-live="polite" {
            h2 { @if is_link_damaged {
                (lang.pick("This link is damaged.", "Ce lien est abîmé."))
            } @else {
                (lang.pick("These settings cannot be played.", "Ces réglages ne peuvent pas être joués."))
            } }
        }
        div.notice {
            @for (name, problem) in &parsed.faults {
                @if *name == LINK { (fault(lang, problem)) } @else {
                    (fault(lang, &problem.clone().at(&Text::with(|lang| control(lang, parsed.game(), name)))))
                }
            }
        }
        div.row {
            @if let Some(&(name, _)) = parsed.faults.first() {
                button.main data-set=(if is_link_damaged { LINK } else { name }) value="" { @if is_link_damaged {
                    (lang.pick("Keep what can be read", "Garder ce qui est lisible"))
                } @else {
                    (say!(lang, "Reset {}", "Rétablir {}", control(lang, parsed.game(), name)))
                } }
            }
            button data-do="afresh" { (lang.pick("Start afresh", "Tout recommencer")) }
        }
    }
}

/// Offers the solve that `expert` needs before its first race.
fn unsolved_expert(lang: Lang) -> Markup {
    html! {
        div.headline aria-live="polite" {
            h2 { (lang.pick("The expert must first solve this race.", "La stratégie experte doit d'abord résoudre cette course.")) }
            p.fine { (lang.pick(
                "It works out what to play with every hand, after all that can be shown. That takes some seconds, once for each deck and pack.",
                "Elle cherche quoi jouer avec chaque main, après tout ce qui peut être montré. Cela prend quelques secondes, une fois pour chaque choix de paquets.",
            )) }
        }
        div #expert .task {
            div.row.idle { button.main data-do="solve-expert" { (lang.pick("Solve the race", "Résoudre la course")) } }
            (progress(lang))
            div.out data-own {}
        }
    }
}

fn buttons(parsed: &ParsedSettings, state: &PageState) -> Markup {
    let lang = parsed.lang;
    // One press adds a unit of the leading digit: 100 to 700 games, and 1,000 to 2,500.
    let more = 10u64.pow(parsed.games.ilog10());
    let spell = |games| {
        if games < 2_000_000 {
            lang.count(games)
        } else {
            say!(lang, "{} million", "{} millions", lang.count(games / 1_000_000))
        }
    };
    html! {
        div.row.play {
            span { (lang.pick("Play", "Jouer")) }
            @for games in OFFERED_GAMES {
                button.main data-do="play" value=(games) title=(lang.pick("Press again for other games", "Appuyez à nouveau pour d'autres parties"))
                    aria-label={ (lang.pick("Play ", "Jouer ")) (lang.games(games)) } { (spell(games)) }
            }
            button data-do="add" value=(parsed.games + more) aria-label={ (lang.pick("Add ", "Ajouter ")) (lang.games(more)) } { "+ " (spell(more)) }
            button data-do="stop" aria-disabled=(state.failure.is_some() || state.games() >= parsed.games) { (lang.pick("Stop", "Arrêter")) }
        }
        div.meter { i style={ "width:" (100 * state.games() / parsed.games) "%" } {} }
    }
}

fn tiles(parsed: &ParsedSettings, setup: &Setup, state: &PageState, counts: &Counts) -> Markup {
    let lang = parsed.lang;
    let is_race = parsed.game() == GameKind::Race;
    // Like the simulated mean, the exact one here covers only the games that finish within the cap.
    let exact = match state.exact.mean() {
        Some(rate) if is_race => lang.percent(rate, 3),
        Some(mean) => lang.figure(mean, 3) + cap_mark(counts),
        None => String::new(),
    };
    let [mean_name, exact_name] = match setup {
        Setup::Race(race) => {
            let strategy = strategy_name(lang, race.strategies[0]);
            lang.pick(["Win rate", "Exact rate"], ["Victoires", "Taux exact"])
                .map(|rate| format!("{rate} ({strategy})"))
        }
        Setup::Hikers(_) => {
            lang.pick(["Mean turns", "Exact mean"], ["Moyenne", "Espérance"]).map(String::from)
        }
    };
    html! {
        (tile("games", lang.pick("Games", "Parties"), &lang.count(counts.games())))
        (tile("mean", &mean_name, &mean(lang, counts)))
        @if limits::exact(setup).is_ok() { (tile("exact", &exact_name, &exact)) }
        @if let Counts::Hikers(setup, tally) = counts {
            @if setup.players() == 1 {
                @let longest = tally.turns.max().map_or(String::new(), |turns| lang.count(turns.into()));
                (tile("longest", lang.pick("Longest game", "La plus longue"), &longest))
            } @else {
                @for index in 0..setup.players() {
                    @let name = say!(lang, "{} wins", "{} gagne", seat(lang, index));
                    @let (rate, _) = share_and_interval(lang, tally.wins[index], tally.games());
                    (tile(&format!("seat-{index}"), &name, &rate))
                }
            }
        }
    }
}

fn tile(key: &str, name: &str, value: &str) -> Markup {
    html! {
        div class={ "tile " (key) } {
            span { (name) }
            b data-value=(key) { (if value.is_empty() { NONE } else { value }) }
        }
    }
}

/// Says why there are no exact values, or offers to work them out.
fn solving(lang: Lang, setup: &Setup, state: &PageState) -> Markup {
    html! {
        @match limits::exact(setup) {
            Ok(false) if !state.exact.is_solved() => {
                div.row.idle { button data-do="solve" { (lang.pick("Work out the exact values", "Calculer les valeurs exactes")) } }
                (progress(lang))
            }
            Err(_) if exact::check(setup).is_err() => p.fine {
                (lang.pick("This game is too rich to be solved exactly: its figures are simulated.", "Ce jeu est trop riche pour un calcul exact : ses nombres sont simulés."))
            },
            Err(why) => p.fine { (lang.pick("No exact values here: ", "Pas de valeurs exactes ici : ")) (why.problem.get(lang)) "." },
            Ok(_) => {}
        }
        div.out data-own {}
    }
}
