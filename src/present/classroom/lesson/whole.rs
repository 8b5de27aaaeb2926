//! Part 6: how long the whole game lasts, and what moving first is worth.

use maud::{Markup, html};

use super::facts::Lesson;
use super::fairness;
use super::outline::Part;
use super::tables::{LEVELS, PLAYERS, Replay, Table, cap};
use super::widgets::{NONE, answer, notice, play_or_pause};
use crate::base::stats::interval::share;
use crate::games::hikers::error::SetupError;
use crate::games::hikers::point::Point;
use crate::present::chart::axis::Axis;
use crate::present::classroom::draw::board;
use crate::present::classroom::draw::pieces::die;
use crate::present::classroom::draw::plot::Plot;
use crate::present::classroom::page::prose;
use crate::present::classroom::seats;
use crate::present::fault::Fault;
use crate::present::lang::{Lang, say};

pub fn part(lang: Lang, lesson: &Lesson) -> Part {
    let tables = &lesson.tables;
    let walk = &lesson.textbook().setup;
    let handicaps = seats::handicaps(walk);
    let body = html! {
        @if !handicaps.is_empty() { (notice(html! { @for handicap in &handicaps { p { (handicap.get(lang)) } } })) }
        @if let Some(replay) = &lesson.replay { (one_game(lang, replay)) }
        (fairness::on_paper(lang, tables))
        (answer(lang, html! {
            div.with-settings {
                p.settings { (lang.pick("Everyone plays greedy.", "Tous suivent la stratégie gloutonne.")) }
                (fairness::charts(lang, tables))
                @for table in tables.iter().filter(|table| table.level == 1) { (verdict(lang, table)) }
                div.pair.centred {
                    @if tables.iter().filter_map(Table::tally).any(|tally| tally.turns.total() > 0) { (lengths(lang, tables)) }
                    (counts(lang, tables, cap(walk.side)))
                }
            }
        }))
    };
    Part {
        id: "whole",
        title: lang.pick("Comparing proportions", "Comparer des proportions"),
        level: lang.pick("age 13", "la 4e"),
        minutes: 15,
        question: say!(
            lang,
            "With several players, how long is a game? Is it better to move first?",
            "À plusieurs, une partie est-elle longue ? Vaut-il mieux commencer ?"
        ),
        body,
    }
}

fn one_game(lang: Lang, replay: &Replay) -> Markup {
    let setup = &replay.setup;
    let last = replay.turns.len();
    let at_the_start = html! {
        @for seat in 0..setup.players() { @for start in &setup.starts { (board::pawn(seat, start.seen_by(seat, 0))) } }
    };
    let pawns = html! {
        g.replayed.teacher-only { g.routes {} (at_the_start) }
        g.on-paper.pupils-only { (at_the_start) }
    };
    let label = lang.pick("The board of the whole game", "Le plateau du jeu complet");
    let end = match replay.winner {
        Some(seat) => say!(lang, "Player {} wins.", "Le joueur {} gagne.", seat + 1),
        None => say!(
            lang,
            "Still no winner: the replay ends here.",
            "Toujours pas de vainqueur : on s'arrête là."
        ),
    };
    html! {
        div.beside.block {
            div.stage { (board::table(lang, setup.board(0), setup.rose, setup.players(), label, pawns)) }
            div.panel {
                ul.players {
                    @for seat in 0..setup.players() {
                        li class={ "seat-" (seat) } {
                            svg viewBox="-35 -35 70 70" aria-hidden="true" { (board::pawn(seat, Point::default())) }
                            b { (say!(lang, "Player {}", "Joueur {}", seat + 1)) }
                            small.teacher-only { (lang.pick("Home: ", "Arrivés : ")) span data-value="home" { "0" } "/" (setup.pawns()) }
                        }
                    }
                }
                div.control.row.reading {
                    (die(None)) span { (lang.pick("direction, on the player's rose", "direction, sur sa rosace")) }
                    (die(None)) span { (lang.pick("steps", "pas")) }
                }
                p.status.teacher-only role="status" data-end=(end)
                    data-start=(lang.pick("Player 1, at the bottom, starts.", "Le joueur 1, en bas, commence."))
                    data-turn=(lang.pick("Turn {0}, player {1}: {2}.", "Lancer n°\u{a0}{0}, joueur {1} : {2}."))
                    data-home=(lang.pick(
                        "Turn {0}, player {1}: {2}. The pawn is home.",
                        "Lancer n°\u{a0}{0}, joueur {1} : {2}. Le pion est arrivé.",
                    )) {}
                input.control type="range" min="0" max=(last) value="0" autocomplete="off" aria-label=(lang.pick("Turn", "Lancer"));
                div.control.row {
                    button.main data-do="step" { (lang.pick("Next turn", "Lancer suivant")) }
                    (play_or_pause(lang))
                    button data-do="reset" { (lang.pick("Replay", "Revoir")) }
                }
                (prose!(
                    lang,
                    "Each in turn moves one pawn, to which the others are obstacles. **The first with every pawn home wins.** At levels 2 and 3, each player adds one or two obstacles.",
                    "Chacun à son tour déplace un pion, pour qui les autres sont des obstacles. **Le premier à les rentrer tous gagne.** Aux niveaux 2 et 3, chacun ajoute un ou deux obstacles."
                ))
            }
        }
    }
}

/// How long the game is at level 1, and whether it is fair.
fn verdict(lang: Lang, table: &Table) -> Markup {
    let who = say!(lang, "{} players", "{} joueurs", table.players);
    let Some(tally) = table.tally() else {
        return notice(prose!(
            lang,
            "**{who} cannot play** on this board.",
            "**On ne peut pas jouer à {who}** sur ce plateau."
        ));
    };
    let Some(mean) = tally.turns.mean() else {
        return notice(prose!(
            lang,
            "With {who}, **none of the games played on this board finished.**",
            "À {who}, **aucune des parties jouées sur ce plateau ne s'est terminée.**"
        ));
    };
    html! {
        div.outcome {
            (prose!(
                lang,
                "**With {who}** at level 1, a game lasts **{} turns** on average.",
                "**À {who}** au niveau 1, une partie dure **{} lancers** en moyenne.",
                lang.decimal(mean, 0)
            ))
            (fairness::in_words(lang, table))
        }
    }
}

fn lengths(lang: Lang, tables: &[Table]) -> Markup {
    let bar = |table: &Table| {
        let x = (table.players - PLAYERS[0]) as f64 + 0.28 * (table.level as f64 - 2.0);
        Some((x, table.tally()?.turns.mean()?))
    };
    let highest = tables.iter().filter_map(bar).fold(1.0, |highest, (_, mean)| mean.max(highest));
    let mut chart = Plot::new(
        Axis::names(
            lang.pick("Number of players", "Nombre de joueurs"),
            PLAYERS.map(|players| players.to_string()).into(),
        ),
        Axis::numbers(
            lang,
            lang.pick("Mean turns, all players together", "Lancers en moyenne, tous joueurs réunis"),
            0.0,
            1.15 * highest,
        ),
    );
    for (level, class) in LEVELS.into_iter().zip(["bars", "bars strong", "bars dark"]) {
        let bars = tables.iter().filter(|table| table.level == level).filter_map(bar);
        chart.bars(class, 0.26, bars).named(say!(lang, "level {level}", "niveau {level}"));
    }
    for (x, mean) in tables.iter().filter_map(bar) {
        chart.label((x, mean), lang.decimal(mean, 0));
    }
    chart.figure("", lang.pick("How long a game lasts", "La durée d'une partie"))
}

fn counts(lang: Lang, tables: &[Table], cap: u32) -> Markup {
    let header = lang.pick(
        ["Players", "Level", "Games", "Unfinished", "Player 1 wins"],
        ["Joueurs", "Niveau", "Parties", "Inachevées", "Le joueur 1 gagne"],
    );
    html! {
        table.figures {
            caption { (say!(
                lang,
                "The games behind the lengths. Player 1 starts, and obstacles are placed at random. A game is unfinished after {}.",
                "Les parties qui donnent ces durées. Le joueur 1 commence, et les obstacles sont posés au hasard. Une partie est inachevée après {}.",
                lang.turns(cap.into())
            )) }
            thead { tr { @for name in header { th scope="col" { (name) } } } }
            tbody {
                @for table in tables {
                    tr {
                        td { (table.players) } td { (table.level) }
                        @match &table.played {
                            Ok((_, tally)) => {
                                td { (lang.count(tally.games())) }
                                td { (lang.count(tally.unfinished)) }
                                td { (share(tally.wins[0], tally.games()).map_or(NONE.into(), |share| lang.chance(share))) }
                            }
                            Err(error) => td.reason colspan="3" { (lang.pick("Impossible: ", "Impossible : ")) (why_not(*error).problem.get(lang)) },
                        }
                    }
                }
            }
        }
    }
}

/// Words an error without naming a flag, since the page's reader typed none.
fn why_not(error: SetupError) -> Fault {
    if let SetupError::Obstacle(name, why) = error { Fault::misplaced(name, why) } else { error.into() }
}
