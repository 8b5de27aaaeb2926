//! Part 6: how long the whole game lasts, and what moving first is worth.

use maud::{Markup, html};

use super::facts::Lesson;
use super::outline::Part;
use super::tables::{LEVELS, PLAYERS, Replay, Table, cap};
use super::widgets::{NONE, answer, notice};
use crate::base::stats::interval::{Interval, share};
use crate::games::hikers::error::SetupError;
use crate::present::classroom::draw::board;
use crate::present::classroom::draw::chart::{Axis, Chart};
use crate::present::classroom::draw::pieces::die;
use crate::present::classroom::page::prose;
use crate::present::fault::Fault;
use crate::present::lang::{Lang, say};

pub fn part(lang: Lang, lesson: &Lesson) -> Part {
    let tables = &lesson.tables;
    let body = html! {
        @if let Some(replay) = &lesson.replay { (one_game(lang, replay)) }
        (answer(lang, html! {
            @if tables.iter().filter_map(Table::tally).any(|tally| tally.turns.total() > 0) {
                div.pair { (lengths(lang, tables)) (seats(lang, tables)) }
            }
            @for table in tables.iter().filter(|table| table.level == 1) { (first_move(lang, table)) }
            (counts(lang, tables, cap(lesson.textbook().setup.side)))
        }))
    };
    Part {
        id: "whole",
        title: lang.pick("The whole game", "Le jeu complet"),
        level: lang.pick("Ages 13–18", "De la 4e à la terminale"),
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
    let (setup, last) = (&replay.setup, replay.turns.len());
    let pawns = html! {
        g.routes {}
        @for seat in 0..setup.players() { @for start in &setup.starts { (board::pawn(seat, start.seen_by(seat, 0))) } }
    };
    let label = lang.pick("The board of the whole game", "Le plateau du jeu complet");
    let end = match replay.winner {
        Some(seat) => say!(
            lang,
            "Player {} wins at turn {last}.",
            "Le joueur {} gagne au lancer n°\u{a0}{last}.",
            seat + 1
        ),
        None => say!(
            lang,
            "Still no winner at turn {last}.",
            "Toujours pas de vainqueur au lancer n°\u{a0}{last}."
        ),
    };
    html! {
        div.beside.block {
            div.stage { (board::table(lang, setup.board(0), setup.rose, setup.players(), label, pawns)) }
            div.panel {
                div.control {
                    div.row {
                        div.dice { (die(None)) (die(None)) }
                        p.status role="status" data-end=(end)
                            data-start=(lang.pick("Player 1, at the bottom, starts.", "Le joueur 1, en bas, commence."))
                            data-turn=(lang.pick("Turn {0}: player {1}.", "Lancer n°\u{a0}{0} : joueur {1}.")) {}
                    }
                    input type="range" min="0" max=(last) value="0" autocomplete="off" aria-label=(lang.pick("Turn", "Lancer"));
                    div.row {
                        button.main data-do="step" { (lang.pick("Next turn", "Lancer suivant")) }
                        button data-do="finish" aria-pressed="false" { (lang.pick("Play to the end", "Jusqu'au bout")) }
                        button data-do="reset" { (lang.pick("Replay", "Revoir")) }
                    }
                }
                (prose!(
                    lang,
                    "Players take turns to move one pawn, and pawns rebound from each other. **The first with every pawn home wins.** At levels 2 and 3, each player adds one or two obstacles.",
                    "Chacun à son tour déplace un pion, et les pions rebondissent les uns sur les autres. **Le premier à les rentrer tous gagne.** Aux niveaux 2 et 3, chacun ajoute un ou deux obstacles."
                ))
            }
        }
    }
}

fn lengths(lang: Lang, tables: &[Table]) -> Markup {
    let bar = |table: &Table| {
        let x = (table.players - PLAYERS[0]) as f64 + 0.28 * (table.level as f64 - 2.0);
        Some((x, table.tally()?.turns.mean()?))
    };
    let highest = tables.iter().filter_map(bar).fold(1.0, |highest, (_, mean)| mean.max(highest));
    let mut chart = Chart::new(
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

fn seats(lang: Lang, tables: &[Table]) -> Markup {
    let (mut bars, mut labels, mut fair, mut ticks) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
    let mut x = 0.0;
    for table in tables.iter().filter(|table| table.level == 1) {
        let Some(tally) = table.tally().filter(|tally| tally.games() > 0) else { continue };
        let even = 1.0 / table.players as f64;
        fair.push([(x - 0.5, even), (x + table.players as f64 - 0.5, even)]);
        for seat in 0..table.players {
            let won = tally.wins[seat] as f64 / tally.games() as f64;
            bars.push((x, won));
            labels.push(((x, won.max(even)), lang.decimal(100.0 * won, 1)));
            ticks.push((x, lang.pick(["1st", "2nd", "3rd"], ["1er", "2e", "3e"])[seat].into()));
            x += 1.0;
        }
        x += 0.4;
    }
    let highest = bars.iter().fold(0.5, |highest, &(_, share)| share.max(highest));
    let mut chart = Chart::new(
        Axis::labelled(
            lang.pick("Order of play (2 or 3 players)", "Ordre de jeu (à 2 ou à 3)"),
            -0.6,
            x - 0.8,
            ticks,
        ),
        Axis::shares(lang, lang.pick("Share of the games won", "Part des parties gagnées"), 1.2 * highest),
    );
    chart.bars("bars", 0.7, bars).named("simulation");
    chart.segments("exact", fair).named(lang.pick("an equal share", "parts égales"));
    for (at, words) in labels {
        chart.label(at, words);
    }
    chart.figure("", lang.pick("Who wins, at level 1", "Qui gagne, au niveau 1"))
}

/// What the first player's share of the finished games shows.
fn first_move(lang: Lang, table: &Table) -> Markup {
    let who = say!(lang, "{} players", "{} joueurs", table.players);
    let Some(tally) = table.tally() else {
        return notice(prose!(
            lang,
            "**{who} cannot play** on this board.",
            "**On ne peut pas jouer à {who}** sur ce plateau."
        ));
    };
    let (finished, even) = (tally.turns.total(), 1.0 / table.players as f64);
    let (Some(interval), Some(mean)) = (Interval::wilson(tally.wins[0], finished), tally.turns.mean()) else {
        return notice(prose!(
            lang,
            "With {who}, **none of the games played on this board finished.**",
            "À {who}, **aucune des parties jouées sur ce plateau ne s'est terminée.**"
        ));
    };
    let verdict = if interval.low > even {
        lang.pick("moving first helps", "commencer est un avantage")
    } else if interval.high < even {
        lang.pick("the first seat is at a disadvantage", "la première place est désavantagée")
    } else {
        lang.pick("chance could explain the gap", "le hasard suffit à expliquer l'écart")
    };
    prose!(
        lang,
        "With {who} at level 1, a game lasts **{} turns** on average. The first to move takes {} of the wins (95% interval: {} to {}), against an equal share of {}: **{verdict}**.",
        "À {who} au niveau 1, une partie dure **{} lancers** en moyenne. Celui qui commence remporte {} des victoires (intervalle à 95 % : de {} à {}), contre {} à parts égales : **{verdict}**.",
        lang.decimal(mean, 0),
        lang.percent(tally.wins[0] as f64 / finished as f64, 1),
        lang.percent(interval.low, 1),
        lang.percent(interval.high, 1),
        lang.percent(even, 1)
    )
}

fn counts(lang: Lang, tables: &[Table], cap: u32) -> Markup {
    let header = lang.pick(
        ["Players", "Level", "Games", "Unfinished", "First wins"],
        ["Joueurs", "Niveau", "Parties", "Inachevées", "Le 1er gagne"],
    );
    html! {
        table.figures {
            caption { (say!(
                lang,
                "The games behind these charts. Everyone plays greedy, and obstacles are placed at random. A game is unfinished after {}.",
                "Les parties simulées. Tous suivent la stratégie gloutonne, et les obstacles sont posés au hasard. Une partie est inachevée après {}.",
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
                                td { (share(tally.wins[0], tally.games()).map_or(NONE.into(), |share| lang.percent(share, 1))) }
                            }
                            Err(error) => td.reason colspan="3" { (lang.pick("Impossible: ", "Impossible : ")) (why_not(*error).problem.get(lang)) },
                        }
                    }
                }
            }
        }
    }
}

/// With no flag before it, since the page's reader typed none.
fn why_not(error: SetupError) -> Fault {
    if let SetupError::Obstacle(name, why) = error { Fault::misplaced(name, why) } else { error.into() }
}
