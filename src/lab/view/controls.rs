//! The settings: the common ones in view, the others folded away, each with its fault beside it.

use maud::{Markup, html};

use super::widgets::{fault, seat};
use crate::games::hikers::point::Rose;
use crate::games::limits::Limit;
use crate::games::{hikers, race};
use crate::lab::settings::ParsedSettings;
use crate::present::classroom::lesson::widgets::{strategy_in_short, strategy_name};
use crate::present::lang::Lang;
use crate::present::scenario::{GameKind, Takes};
use crate::present::screen;

const COMMON: [&str; 4] = ["players", "strategy", "side", "level"];
/// These come first among the others, which follow in the order of the flags.
const RULES: [&str; 3] = ["edge", "blocked", "rose"];

pub fn all(asked: &ParsedSettings) -> Markup {
    let has = |name: &&str| asked.game().flag(name).is_some();
    let others = asked.game().flags().filter(|flag| flag.takes != Takes::Nothing).map(|flag| flag.name);
    let others = others.filter(|name| !COMMON.contains(name) && !RULES.contains(name));
    let folded: Vec<&str> = RULES.into_iter().filter(has).chain(others).chain(["games", "seed"]).collect();
    let is_due = asked.faults.iter().any(|(name, _)| folded.contains(name));
    let drawn = asked.request.hikers.drawn_count() as u64;
    let more = match asked.game() {
        GameKind::Race => asked.lang.pick("More settings", "Autres réglages"),
        _ => asked.lang.pick("House rules and more", "Règles maison et autres réglages"),
    };
    html! {
        div.fields.stacked[asked.game() == GameKind::Hikers] { @for name in COMMON.into_iter().filter(has) { (setting(asked, name)) } }
        p.fine hidden[drawn == 0] { (asked.lang.counted(drawn,
            ("more obstacle is drawn afresh for each game.", "more obstacles are drawn afresh for each game."),
            ("obstacle de plus est tiré au sort à chaque partie.", "obstacles de plus sont tirés au sort à chaque partie."),
        )) }
        details #more open[is_due] {
            summary { (more) }
            div.fields.folded { @for name in folded { (setting(asked, name)) } }
        }
    }
}

fn label(lang: Lang, name: &'static str) -> &'static str {
    let (en, fr) = match name {
        "players" => ("Players", "Joueurs"),
        "strategy" => ("Strategy", "Stratégie"),
        "side" => ("Side", "Côté"),
        "level" => ("Level", "Niveau"),
        "edge" => ("At an edge, a pawn", "Au bord, un pion"),
        "blocked" => ("At an obstacle, it", "Devant un obstacle, il"),
        "rose" => ("Rose", "Rosace"),
        "obstacles" => ("Obstacles", "Obstacles"),
        "drawn" => ("Obstacles drawn for each game", "Obstacles tirés à chaque partie"),
        "max-turns" => ("Most turns in a game", "Lancers par partie, au plus"),
        "start" => ("Start", "Départ"),
        "pawns" => ("Pawns for each player", "Pions par joueur"),
        "first" => ("Moves first", "Joue en premier"),
        "length" => ("Cards in a hand", "Cartes par main"),
        "hand" => ("Hands, seat by seat", "Mains, place par place"),
        "deck" => ("Deck", "Paquet"),
        "pack" => ("X in the special pack", "X du paquet spécial"),
        "games" => ("Games", "Parties"),
        "seed" => ("Seed", "Graine"),
        other => (other, other),
    };
    lang.pick(en, fr)
}

fn setting(asked: &ParsedSettings, name: &'static str) -> Markup {
    let lang = asked.lang;
    let game = asked.game();
    let found = asked.faults.iter().find(|(at, _)| *at == name).map(|(_, fault)| fault);
    let help = game.flag(name).map(|flag| (flag.help)(lang, game));
    let field = Field { asked, name, is_faulty: found.is_some() };
    let numbers = |last: usize| (1..=last).map(|number| (number.to_string(), number.to_string())).collect();
    let worded = |en: [&str; 3], fr: [&str; 3]| {
        let values = game.flag(name).map_or(Vec::new(), |flag| (flag.suggestions)(game));
        values.into_iter().zip(lang.pick(en, fr).map(String::from)).collect()
    };
    let control = match name {
        "strategy" => field.strategies(),
        "side" => field.stepper(Limit::Side, 1),
        "length" => field.stepper(Limit::Length, 2),
        "players" if game == GameKind::Race => field.stepper(Limit::Racers, 1),
        "players" => field.pills(numbers(Limit::Hikers.most())),
        "level" => field.pills(numbers(Limit::Level.most())),
        "first" => field.menu(
            (0..asked.request.hikers.players).map(|it| ((it + 1).to_string(), seat(lang, it))).collect(),
        ),
        "rose" => field.menu(Rose::all().map(|rose| (rose.to_string(), rose.to_string())).into()),
        "edge" => field.menu(worded(
            ["rebounds at an angle", "turns back", "stops"],
            ["rebondit en biais", "fait demi-tour", "s'arrête"],
        )),
        "blocked" => field.menu(worded(
            ["turns back", "turns back, or stays on a first step", "stops"],
            ["fait demi-tour", "fait demi-tour, ou reste au premier pas", "s'arrête"],
        )),
        _ => field.text(),
    };
    html! {
        div.setting id={ "setting-" (name) } {
            label.name id={ "name-" (name) } for={ "field-" (name) } title=[help] { (label(lang, name)) }
            (control)
            div id={ "fault-" (name) } { @if let Some(found) = found { (fault(lang, found)) } }
        }
    }
}

struct Field<'a> {
    asked: &'a ParsedSettings,
    name: &'static str,
    is_faulty: bool,
}

impl Field<'_> {
    /// As the program took it, or as typed if it could not.
    fn value(&self) -> String {
        match (self.asked.settings.get(self.name), self.name) {
            (Some(typed), _) if self.is_faulty => typed.into(),
            (_, "seed") => self.asked.seed.to_string(),
            (_, "games") => self.asked.games.to_string(),
            (typed, "obstacles" | "hand" | "deck") => typed.unwrap_or("").into(),
            _ => self.asked.request.setting(self.name).to_string(),
        }
    }

    fn text(&self) -> Markup {
        let name = self.name;
        let example =
            [("obstacles", "r5c5,r7c3"), ("hand", "XXHHcXI/XHHHII"), ("deck", "X=12,H=12,cX=6,I=6")];
        let example = example.into_iter().find(|it| it.0 == name).map(|it| it.1);
        let example = example.map(|it| format!("{} {it}", self.asked.lang.pick("e.g.", "ex.")));
        html! {
            input id={ "field-" (name) } name=(name) value=(self.value()) placeholder=[example] autocomplete="off"
                autocapitalize="off" spellcheck="false" aria-invalid=(self.is_faulty) aria-describedby={ "fault-" (name) };
        }
    }

    fn stepper(&self, limit: Limit, step: u64) -> Markup {
        let lang = self.asked.lang;
        let range = limit.range();
        let now = self.asked.request.setting(self.name).to_string().parse().unwrap_or(*range.start());
        let button = |to: u64, sign: &str, words: &str| {
            html! {
                button data-set=(self.name) value=(to) aria-disabled=(!range.contains(&to))
                    aria-label={ (label(lang, self.name)) " " (words) } { (sign) }
            }
        };
        html! {
            div.stepper {
                (button(now.saturating_sub(step), "−", lang.pick("down", "moins")))
                (self.text())
                (button(now + step, "+", lang.pick("up", "plus")))
            }
        }
    }

    /// Each option is its value and its words.
    fn pills(&self, options: Vec<(String, String)>) -> Markup {
        let name = self.name;
        let now = self.value();
        html! {
            div.choice role="radiogroup" aria-labelledby={ "name-" (name) } aria-describedby={ "fault-" (name) } {
                @for (value, words) in options {
                    label { input type="radio" name=(name) value=(value) checked[value == now]; span { (words) } }
                }
            }
        }
    }

    fn menu(&self, options: Vec<(String, String)>) -> Markup {
        let name = self.name;
        html! {
            select id={ "field-" (name) } name=(name) aria-describedby={ "fault-" (name) } { (listed(&options, &self.value())) }
        }
    }

    fn strategies(&self) -> Markup {
        let lang = self.asked.lang;
        let request = &self.asked.request;
        let (options, by_seat, players): (Vec<(String, String)>, Vec<_>, _) = match request.game {
            GameKind::Race => (
                race::setup::Strategy::ALL.map(|it| (it.name().into(), racer_name(lang, it).into())).into(),
                request
                    .race
                    .strategies
                    .iter()
                    .map(|&it| (it.name(), screen::race::strategy_in_words(lang, it)))
                    .collect(),
                request.race.players,
            ),
            _ => (
                hikers::strategy::Strategy::ALL
                    .map(|it| (it.name().into(), strategy_name(lang, it).into()))
                    .into(),
                request
                    .hikers
                    .strategies
                    .iter()
                    .map(|&it| (it.name(), strategy_in_short(lang, it)))
                    .collect(),
                request.hikers.players,
            ),
        };
        let (name, does) = by_seat[0];
        let first = options.iter().find(|it| it.0 == name).map(|it| it.1.clone()).unwrap_or_default();
        html! {
            @if players == 1 { (self.pills(options)) } @else {
                div.seats role="group" aria-labelledby="name-strategy" {
                    @for it in 0..players {
                        label class={ "seat-" (it) } {
                            span { (seat(lang, it)) }
                            select name="strategy" aria-describedby="fault-strategy" {
                                (listed(&options, by_seat.get(it).unwrap_or(&by_seat[0]).0))
                            }
                        }
                    }
                }
            }
            // The program's sentences call it by its name in the tables.
            p.fine { (first) @if !first.eq_ignore_ascii_case(name) { " (" (name) ")" } (lang.pick(": ", " : ")) (does.trim_end_matches('.')) "." }
        }
    }
}

fn listed(options: &[(String, String)], now: &str) -> Markup {
    html! {
        @if options.iter().all(|it| it.0 != now) { option value=(now) selected disabled { "?" } }
        @for (value, words) in options { option value=(value) selected[value == now] { (words) } }
    }
}

pub fn racer_name(lang: Lang, strategy: race::setup::Strategy) -> &'static str {
    match strategy {
        race::setup::Strategy::Random => lang.pick("Random", "Au hasard"),
        race::setup::Strategy::Ordered => lang.pick("In order", "Dans l'ordre"),
        race::setup::Strategy::Best => lang.pick("Best play", "Au mieux"),
    }
}
