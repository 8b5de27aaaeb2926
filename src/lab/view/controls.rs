//! The settings. The common ones are in view and the others are folded away. Each shows its fault beside it.

use maud::{Markup, html};

use super::widgets::{fault, seat};
use crate::games::hikers::point::Rose;
use crate::games::limits::Limit;
use crate::lab::settings::ParsedSettings;
use crate::present::scenario::{GameKind, Takes, Worded};

const COMMON: [&str; 4] = ["players", "strategy", "side", "level"];
/// The folded settings start with these, and go on in the order of the flags.
const RULES: [&str; 3] = ["edge", "blocked", "rose"];

pub fn all(parsed: &ParsedSettings) -> Markup {
    let has = |name: &&str| parsed.game().flag(name).is_some();
    let others = parsed.game().flags().filter(|flag| flag.takes != Takes::Nothing).map(|flag| flag.name);
    let others = others.filter(|name| !COMMON.contains(name) && !RULES.contains(name));
    let folded: Vec<&str> = RULES.into_iter().filter(has).chain(others).chain(["games", "seed"]).collect();
    let hides_a_fault = parsed.faults.iter().any(|(name, _)| folded.contains(name));
    let drawn = parsed.request.hikers.drawn_count() as u64;
    let more = match parsed.game() {
        GameKind::Race => parsed.lang.pick("More settings", "Autres réglages"),
        _ => parsed.lang.pick("House rules and more", "Règles maison et autres réglages"),
    };
    html! {
        div.fields.stacked[parsed.game() == GameKind::Hikers] { @for name in COMMON.into_iter().filter(has) { (setting(parsed, name)) } }
        p.fine hidden[drawn == 0] { (parsed.lang.counted(drawn,
            ("more obstacle is drawn afresh for each game.", "more obstacles are drawn afresh for each game."),
            ("obstacle de plus est tiré au sort à chaque partie.", "obstacles de plus sont tirés au sort à chaque partie."),
        )) }
        details #more open[hides_a_fault] {
            summary { (more) }
            div.fields.folded { @for name in folded { (setting(parsed, name)) } }
        }
    }
}

fn setting(parsed: &ParsedSettings, name: &'static str) -> Markup {
    let lang = parsed.lang;
    let game = parsed.game();
    let found = parsed.faults.iter().find(|(at, _)| *at == name).map(|(_, fault)| fault);
    let help = game.flag(name).map(|flag| (flag.help)(lang, game));
    let field = Field { parsed, name, is_faulty: found.is_some() };
    let numbers = |limit: Limit| (1..=limit.most()).map(Choice::plain).collect();
    let control = match name {
        "strategy" => field.strategies(),
        "side" => field.stepper(Limit::Side, 1),
        "length" => field.stepper(Limit::Length, 2),
        "players" if game == GameKind::Race => field.stepper(Limit::Racers, 1),
        "players" => field.pills(numbers(Limit::Hikers)),
        "level" => field.pills(numbers(Limit::Level)),
        "first" => {
            let choice = |index: usize| Choice { value: (index + 1).to_string(), label: seat(lang, index) };
            field.menu((0..parsed.request.hikers.players).map(choice).collect())
        }
        "rose" => field.menu(Rose::all().map(Choice::plain).into()),
        "edge" | "blocked" => field.menu(field.choices()),
        _ => field.text(),
    };
    html! {
        div.setting id={ "setting-" (name) } {
            label.name id={ "name-" (name) } for={ "field-" (name) } title=[help] { (field.label()) }
            (control)
            div id={ "fault-" (name) } { @if let Some(found) = found { (fault(lang, found)) } }
        }
    }
}

/// One option of a menu, or one of a row of radio buttons.
struct Choice {
    value: String,
    label: String,
}

impl Choice {
    /// A choice whose label is its value.
    fn plain(value: impl ToString) -> Self {
        Self { value: value.to_string(), label: value.to_string() }
    }
}

/// The control of one setting.
struct Field<'a> {
    parsed: &'a ParsedSettings,
    name: &'static str,
    is_faulty: bool,
}

impl Field<'_> {
    fn label(&self) -> &'static str {
        let lang = self.parsed.lang;
        match self.parsed.game().flag(self.name) {
            Some(flag) => flag.label.get(lang),
            None if self.name == "games" => lang.pick("Games", "Parties"),
            None => lang.pick("Seed", "Graine"),
        }
    }

    /// The values that the flag's row lists.
    fn choices(&self) -> Vec<Choice> {
        let values = self.parsed.game().flag(self.name).into_iter().flat_map(|flag| flag.values);
        values
            .map(|value| Choice { value: value.name.into(), label: value.label.get(self.parsed.lang).into() })
            .collect()
    }

    /// The value as the program understood it, or as it was typed if that failed.
    fn value(&self) -> String {
        match (self.parsed.settings.get(self.name), self.name) {
            (Some(typed), _) if self.is_faulty => typed.into(),
            (_, "seed") => self.parsed.seed.to_string(),
            (_, "games") => self.parsed.games.to_string(),
            (typed, "obstacles" | "hand" | "deck") => typed.unwrap_or("").into(),
            _ => self.parsed.request.setting(self.name).to_string(),
        }
    }

    fn text(&self) -> Markup {
        let name = self.name;
        let example = match name {
            "obstacles" => Some("r5c5,r7c3"),
            "hand" => Some("XXHHcXI/XHHHII"),
            "deck" => Some("X=12,H=12,cX=6,I=6"),
            _ => None,
        };
        let example = example.map(|example| format!("{} {example}", self.parsed.lang.pick("e.g.", "ex.")));
        html! {
            input id={ "field-" (name) } name=(name) value=(self.value()) placeholder=[example] autocomplete="off"
                autocapitalize="off" spellcheck="false" aria-invalid=(self.is_faulty) aria-describedby={ "fault-" (name) };
        }
    }

    fn stepper(&self, limit: Limit, step: u64) -> Markup {
        let lang = self.parsed.lang;
        let range = limit.range();
        let now = self.parsed.request.setting(self.name).to_string().parse().unwrap_or(*range.start());
        let button = |to: u64, sign: &str, words: &str| {
            html! {
                button data-set=(self.name) value=(to) aria-disabled=(!range.contains(&to))
                    aria-label={ (self.label()) " " (words) } { (sign) }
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

    /// A row of radio buttons.
    fn pills(&self, options: Vec<Choice>) -> Markup {
        let name = self.name;
        let now = self.value();
        html! {
            div.choice role="radiogroup" aria-labelledby={ "name-" (name) } aria-describedby={ "fault-" (name) } {
                @for Choice { value, label } in options {
                    label { input type="radio" name=(name) value=(value) checked[value == now]; span { (label) } }
                }
            }
        }
    }

    fn menu(&self, options: Vec<Choice>) -> Markup {
        let name = self.name;
        html! {
            select id={ "field-" (name) } name=(name) aria-describedby={ "fault-" (name) } { (listed(&options, &self.value())) }
        }
    }

    fn strategies(&self) -> Markup {
        let lang = self.parsed.lang;
        let request = &self.parsed.request;
        let by_seat: Vec<_> = match request.game {
            GameKind::Race => request.race.strategies.iter().map(|strategy| strategy.words()).collect(),
            _ => request.hikers.strategies.iter().map(|strategy| strategy.words()).collect(),
        };
        let players =
            if request.game == GameKind::Race { request.race.players } else { request.hikers.players };
        let options = self.choices();
        let first = by_seat[0];
        let label = first.label.get(lang);
        html! {
            @if players == 1 { (self.pills(options)) } @else {
                div.seats role="group" aria-labelledby="name-strategy" {
                    @for it in 0..players {
                        label class={ "seat-" (it) } {
                            span { (seat(lang, it)) }
                            select name="strategy" aria-describedby="fault-strategy" {
                                (listed(&options, by_seat.get(it).unwrap_or(&first).name))
                            }
                        }
                    }
                }
            }
            // The results call a strategy by its English name, so that name is shown too.
            p.fine {
                (label) @if !label.eq_ignore_ascii_case(first.name) { " (" (first.name) ")" }
                (lang.pick(": ", " : ")) (first.does.get(lang)) "."
            }
        }
    }
}

fn listed(options: &[Choice], now: &str) -> Markup {
    html! {
        @if options.iter().all(|option| option.value != now) { option value=(now) selected disabled { "?" } }
        @for Choice { value, label } in options { option value=(value) selected[value == now] { (label) } }
    }
}
