//! The settings. The common ones are in view and the others are folded away. Each shows its fault beside it.

use maud::{Markup, html};

use super::widgets::{fault, seat};
use crate::games::hikers::point::Rose;
use crate::games::limits::Limit;
use crate::lab::edit::Removals;
use crate::lab::refusals::label;
use crate::lab::settings::ParsedSettings;
use crate::present::lang::say;
use crate::present::scenario::{GameKind, Request, Takes, Worded, names};
use crate::present::screen::hikers::house_rules_in_words;

const COMMON: [&str; 4] = ["players", "strategy", "side", "level"];
/// The folded settings start with these, and go on in the order of the flags.
const RULES: [&str; 3] = ["edge", "blocked", "rose"];
/// These folded settings change the game, and neither the board nor the cards show them.
const UNSEEN: [&str; 5] = ["rose", "max-turns", "first", "deck", "pack"];

pub fn all(parsed: &ParsedSettings, removals: &Removals) -> Markup {
    let lang = parsed.lang;
    let has = |name: &&str| parsed.game().flag(name).is_some();
    let others = parsed.game().flags().filter(|flag| flag.takes != Takes::Nothing).map(|flag| flag.name);
    let others = others.filter(|name| !COMMON.contains(name) && !RULES.contains(name));
    let folded: Vec<&str> = RULES.into_iter().filter(has).chain(others).chain(["games", "seed"]).collect();
    let hides_a_fault = parsed.faults.iter().any(|(name, _)| folded.contains(name));
    let drawn = if has(&"drawn") { parsed.request.hikers.drawn_count() as u64 } else { 0 };
    let more = match parsed.game() {
        GameKind::Race => lang.pick("More settings", "Autres réglages"),
        _ => lang.pick("House rules and more", "Règles maison et autres réglages"),
    };
    let removed = |is_here: bool| {
        let sentences = removals.sentences.iter().filter(|_| is_here);
        html! { div.removed role="status" { @for sentence in sentences { p { (sentence.get(lang)) } } } }
    };
    let is_edit_folded = folded.contains(&removals.edited.as_str());
    html! {
        div.fields.stacked[parsed.game() == GameKind::Hikers] { @for name in COMMON.into_iter().filter(has) { (setting(parsed, name, html! {})) } }
        (removed(!is_edit_folded))
        p.fine hidden[drawn == 0] { (lang.counted(drawn,
            ("more obstacle is drawn afresh for each game.", "more obstacles are drawn afresh for each game."),
            ("obstacle de plus est tiré au sort à chaque partie.", "obstacles de plus sont tirés au sort à chaque partie."),
        )) }
        details #more open[hides_a_fault] {
            summary { (more) }
            div.fields.folded { @for &name in &folded { (setting(parsed, name, removed(name == removals.edited))) } }
        }
        (in_force(parsed))
        p.fine.rose-key hidden[!has(&"rose")] { (lang.pick(
            "The rose is the dial by the board. It numbers the six directions: one die picks the direction, and the other the steps.",
            "La rosace est le cadran près du plateau. Elle numérote les six directions : un dé donne la direction, l'autre le nombre de pas.",
        )) }
    }
}

/// Tells the folded settings that change the game, since nothing else in view shows them.
fn in_force(parsed: &ParsedSettings) -> Markup {
    let lang = parsed.lang;
    let request = &parsed.request;
    let mut usual = Request::new(request.game);
    usual.hikers.side = request.hikers.side;
    let mut sentences = Vec::new();
    if request.hikers.rules != usual.hikers.rules {
        sentences.push(house_rules_in_words(lang, request.hikers.rules));
    }
    for name in UNSEEN.into_iter().filter(|name| request.setting(name) != usual.setting(name)) {
        let label = label(lang, request.game, name);
        let value = request.setting(name);
        sentences.push(say!(lang, "{label}: {value}.", "{label} : {value}."));
    }
    html! { p.in-force hidden[sentences.is_empty()] { (sentences.join(" ")) } }
}

/// `removed` tells what a change of this setting has just taken away.
fn setting(parsed: &ParsedSettings, name: &'static str, removed: Markup) -> Markup {
    let lang = parsed.lang;
    let game = parsed.game();
    let found = parsed.faults.iter().find(|(at, _)| *at == name).map(|(_, fault)| fault);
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
        _ if !field.choices().is_empty() => field.menu(field.choices()),
        _ => field.text(),
    };
    html! {
        div.setting id={ "setting-" (name) } {
            label.name id={ "name-" (name) } for={ "field-" (name) } { (field.label()) }
            (control)
            div id={ "fault-" (name) } { @if let Some(found) = found { (fault(lang, found)) } }
            (removed)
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
        label(self.parsed.lang, self.parsed.game(), self.name)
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
            (typed, "obstacles" | "hand" | "deck") => {
                names::in_column(self.parsed.lang, self.name, typed.unwrap_or(""))
            }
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
            @for (it, strategy) in by_seat.iter().enumerate() {
                @if by_seat[..it].iter().all(|earlier| earlier.name != strategy.name) {
                    p.fine { (strategy.label.get(lang)) (lang.pick(": ", " : ")) (strategy.does.get(lang)) "." }
                }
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
