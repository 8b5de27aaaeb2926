//! The flags, the tables and the help of each game's command.

use clap::Command;

use crate::base::rows::STREAMED;
use crate::cli::commands::each_obstacle;
use crate::cli::flags;
use crate::cli::output::TableSet;
use crate::present::lang::Lang;
use crate::present::scenario::GameKind;

pub fn command(lang: Lang, game: GameKind) -> Command {
    let (about, examples): (&str, &[_]) = match game {
        GameKind::Walk => (
            lang.pick(
                "One hiker: turns, steps and rebounds to the goal",
                "Un randonneur : lancers, pas et rebonds jusqu'au but",
            ),
            &[
                (
                    "hasard walk --exact",
                    "A million hikers, beside the exact answer",
                    "Un million de randonneurs, et la réponse exacte",
                ),
                (
                    "hasard walk --strategy planner --side 8 --seed 7",
                    "Best play on a larger board",
                    "Le meilleur jeu sur un plus grand plateau",
                ),
                (
                    "hasard walk --table turns --out turns.csv",
                    "Save the distribution",
                    "Enregistrer la distribution",
                ),
            ],
        ),
        GameKind::Hikers => (
            lang.pick(
                "The whole board game of the Lost Hikers",
                "Le jeu de plateau des randonneurs égarés, en entier",
            ),
            &[
                (
                    "hasard hikers --players 3 --level 3",
                    "Three players, six obstacles",
                    "Trois joueurs, six obstacles",
                ),
                (
                    "hasard hikers --strategy planner,greedy",
                    "One strategy against another",
                    "Une stratégie contre une autre",
                ),
                (
                    "hasard hikers --precision 0.01 --out results/",
                    "Play until the mean is known to ±0.01",
                    "Jouer jusqu'à connaître la moyenne à ±0,01",
                ),
            ],
        ),
        GameKind::Race => (
            lang.pick(
                "The Quantum Race: win rates by seat and by hand",
                "La Course Quantique : victoires par place et par main",
            ),
            &[
                (
                    "hasard race --table hands --format csv",
                    "Win rates by hand",
                    "Les taux de victoire par main",
                ),
                (
                    "hasard race --hand \"X I X cX H H\" --strategy best,random",
                    "One hand, played at its best",
                    "Une main, jouée au mieux",
                ),
                ("hasard race --hand XXHHcXI --table advice", "Which card to play", "Quelle carte jouer"),
                (
                    "hasard race --each-hand --games 100k",
                    "Every hand equally often",
                    "Toutes les mains autant de fois",
                ),
            ],
        ),
    };
    Command::new(game.name())
        .about(about)
        .args(flags::setup(lang, game, game.flags()))
        .args(each_obstacle::flag(lang, game))
        .args(flags::running(
            lang,
            &["games", "seed", "precision", "exact", "journal", "shard", "threads", "quiet"],
        ))
        .args(flags::output(lang, offer(game)))
        .after_help(flags::examples(lang, examples))
}

pub fn offer(game: GameKind) -> TableSet {
    let tables: &[&str] = match game {
        GameKind::Walk => &["summary", "turns", "steps", "rebounds", "ending", "chances", STREAMED],
        GameKind::Hikers => {
            &["summary", "turns", "steps", "rebounds", "seats", "ending", "chances", STREAMED]
        }
        GameKind::Race => &["summary", "hands", "matchups", "advice", STREAMED],
    };
    TableSet { tables, text_is_the_table: false }
}
