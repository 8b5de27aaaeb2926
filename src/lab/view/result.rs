//! The result of the games so far, and the buttons that play more.

use maud::{Markup, html};

use super::charts;
use super::widgets::{capital, fault, paragraphs, progress, seat};
use crate::games::exact;
use crate::games::hikers::skew;
use crate::games::setup::Setup;
use crate::games::simulation::Counts;
use crate::lab::limits;
use crate::lab::played::Played;
use crate::lab::settings::ParsedSettings;
use crate::lab::state::PageState;
use crate::present::classroom::lesson::widgets::{NONE, strategy_name};
use crate::present::fault::Fault;
use crate::present::lang::{Lang, say, text};
use crate::present::scenario::GameKind;
use crate::present::screen::{self, mean_and_interval, share_and_interval};

const OFFERED_GAMES: [u64; 4] = [10, 1000, 100_000, 10_000_000];

pub fn section(asked: &ParsedSettings, state: &PageState) -> Markup {
    let lang = asked.lang;
    let (Ok(setup), Some(played)) = (asked.setup(), &state.played) else { return faults(asked) };
    let words = words(asked, setup, &played.tally);
    let is_walled =
        matches!(setup, Setup::Hikers(it) if (0..it.players()).all(|seat| it.walled_start(seat).is_some()));
    let wall = is_walled.then(|| {
        text!(
            "obstacles wall off the goal: touch one to take it away",
            "des obstacles barrent la route du but : touchez-en un pour le retirer"
        )
    });
    // The command says first what was played, then what came of it.
    let (headline, interval) = words.get(1).map_or(("", ""), |it| it.split_once(" (").unwrap_or((it, "")));
    html! {
        div.headline aria-live="polite" {
            @if state.failure.is_some() {
                h2 { (lang.pick("No game ends.", "Aucune partie ne finit.")) }
            } @else if words.is_empty() {
                h2.waiting { (lang.pick("Rolling the dice…", "Les dés roulent…")) }
            } @else {
                h2 { (headline.trim_end_matches('.')) "." }
            }
            p.fine {
                @if matches!(&played.tally, Counts::Hikers(_, tally) if skew::needed_by_sample(tally).is_some()) {
                    (lang.pick("Too few games to trust an interval. ", "Trop peu de parties pour se fier à un intervalle. "))
                } @else if !interval.is_empty() { (capital(&interval.replace(')', ""))) " " }
                (words.first().map_or("", String::as_str))
            }
        }
        (buttons(asked, state))
        div.tiles hidden[state.failure.is_some()] { (tiles(asked, setup, state, &played.tally)) }
        div.notes {
            @if let Some(failure) = &state.failure { div.notice { (fault(lang, &Fault { fix: wall.clone().unwrap_or(failure.fix.clone()), ..failure.clone() })) } }
            @if matches!(&played.tally, Counts::Hikers(_, tally) if tally.unfinished > 0) && words.len() > 2 {
                p.notice { (words[words.len() - 1]) }
            }
            @for remark in state.known.remarks(lang).filter(|_| wall.is_none()) { p.notice { (remark) } }
        }
        div.pair.charts hidden[state.failure.is_some() && state.known.mean().is_none()] {
            (charts::distribution(asked, played, state)) (charts::running_mean(asked, played, state))
        }
        div.row.keeping {
            button data-do="keep" aria-disabled=(state.games() == 0) { (lang.pick("Keep to compare", "Garder pour comparer")) }
            @if let Some((asked, played)) = &state.kept { (kept(lang, asked, played)) }
        }
        div #exact .task { (solving(lang, setup, state)) }
    }
}

/// The command line of the games so far.
pub fn line(asked: &ParsedSettings, state: &PageState) -> String {
    asked.line(if state.games() > 0 { state.games() } else { asked.games }, state.known.is_exact())
}

fn faults(asked: &ParsedSettings) -> Markup {
    let lang = asked.lang;
    let of_the_link = asked.faults.iter().any(|(name, _)| *name == "link");
    html! {
        div.headline aria-live="polite" {
            h2 { @if of_the_link {
                (lang.pick("This link is damaged.", "Ce lien est abîmé."))
            } @else {
                (lang.pick("These settings cannot be played.", "Ces réglages ne peuvent pas être joués."))
            } }
        }
        div.notice { @for (_, it) in &asked.faults { (fault(lang, it)) } }
        div.row {
            @if let Some(&(name, _)) = asked.faults.first() {
                button.main data-set=(if of_the_link { "link" } else { name }) value="" { @if of_the_link {
                    (lang.pick("Keep what can be read", "Garder ce qui est lisible"))
                } @else {
                    (lang.pick("Reset this setting", "Rétablir ce réglage"))
                } }
            }
            button data-do="afresh" { (lang.pick("Start afresh", "Tout recommencer")) }
        }
    }
}

fn words(asked: &ParsedSettings, setup: &Setup, tally: &Counts) -> Vec<String> {
    paragraphs(asked.lang, |screen| match (setup, tally) {
        _ if tally.games() == 0 => {}
        (Setup::Hikers(setup), Counts::Hikers(_, tally)) => {
            screen::hikers::describe_games(screen, tally, asked.seed);
            screen::hikers::describe_headline(screen, setup, tally);
        }
        (Setup::Race(setup), Counts::Race(_, races)) => {
            screen::race::describe_games(screen, setup, asked.seed, tally.games());
            screen::race::describe_headline(screen, setup, races);
        }
        _ => {}
    })
}

fn buttons(asked: &ParsedSettings, state: &PageState) -> Markup {
    let lang = asked.lang;
    let more = 10u64.pow(asked.games.ilog10());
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
            button data-do="add" value=(asked.games + more) aria-label={ (lang.pick("Add ", "Ajouter ")) (lang.games(more)) } { "+ " (spell(more)) }
            button data-do="stop" aria-disabled=(state.failure.is_some() || state.games() >= asked.games) { (lang.pick("Stop", "Arrêter")) }
        }
        div.meter { i style={ "width:" (100 * state.games() / asked.games) "%" } {} }
    }
}

fn mean(lang: Lang, tally: &Counts) -> String {
    match tally {
        _ if tally.mean().is_none() => NONE.into(),
        Counts::Hikers(_, it) => {
            mean_and_interval(lang, it.turns.mean().unwrap_or(0.0), it.turns.interval()).0
        }
        Counts::Race(_, it) => share_and_interval(lang, it.seats[0].won(), tally.games()).0,
    }
}

fn tiles(asked: &ParsedSettings, setup: &Setup, state: &PageState, tally: &Counts) -> Markup {
    let lang = asked.lang;
    let is_race = asked.game() == GameKind::Race;
    let tile = |key: &str, name: &str, value: &str| {
        html! {
            div class={ "tile " (key) } { span { (name) } b data-value=(key) { (if value.is_empty() { NONE } else { value }) } }
        }
    };
    let exact = state.known.mean().map(|it| if is_race { lang.percent(it, 3) } else { lang.figure(it, 3) });
    let names = match is_race {
        true => lang.pick(["Win rate", "Exact rate"], ["Victoires", "Taux exact"]),
        false => lang.pick(["Mean turns", "Exact mean"], ["Moyenne", "Espérance"]),
    };
    html! {
        (tile("games", lang.pick("Games", "Parties"), &lang.count(tally.games())))
        (tile("mean", names[0], &mean(lang, tally)))
        @if limits::exact(setup).is_ok() { (tile("exact", names[1], &exact.unwrap_or_default())) }
        @if let (Setup::Hikers(setup), Counts::Hikers(_, tally)) = (setup, tally) {
            @if setup.players() == 1 {
                (tile("longest", lang.pick("Longest game", "La plus longue"), &tally.turns.max().map_or(String::new(), |it| lang.count(it.into()))))
            } @else {
                @for it in 0..setup.players() {
                    (tile(&format!("seat-{it}"), &say!(lang, "{} wins", "{} gagne", seat(lang, it)), &share_and_interval(lang, tally.wins[it], tally.games()).0))
                }
            }
        }
    }
}

fn kept(lang: Lang, asked: &ParsedSettings, played: &Played) -> Markup {
    let (setting, strategies): (_, Vec<_>) = match asked.setup() {
        Ok(Setup::Hikers(setup)) => (
            screen::hikers::board_in_words(lang, setup),
            setup.strategies.iter().map(|&it| strategy_name(lang, it)).collect(),
        ),
        Ok(Setup::Race(setup)) => {
            let hand = paragraphs(lang, |screen| screen::race::describe_setup(screen, setup));
            let hand = hand.get(3).filter(|_| setup.hands.iter().any(Option::is_some));
            (
                hand.cloned().unwrap_or_default(),
                setup.strategies.iter().map(|&it| strategy_name(lang, it)).collect(),
            )
        }
        Err(_) => return html! {},
    };
    html! {
        p.kept-result {
            span {
                strong { (say!(lang, "Kept: {}", "Gardé : {}", mean(lang, &played.tally))) }
                " (" (lang.games(played.tally.games())) "). " (strategies.join(" / ")) ". " (setting)
            }
            button.link data-do="forget" { (lang.pick("Remove", "Retirer")) }
        }
    }
}

/// Why there are no exact values, or the way to get them.
fn solving(lang: Lang, setup: &Setup, state: &PageState) -> Markup {
    html! {
        @match limits::exact(setup) {
            Ok(false) if !state.known.is_exact() => {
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
