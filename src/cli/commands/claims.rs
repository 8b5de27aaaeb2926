//! `hasard claims`.

use clap::Command;

use crate::cli::args::Args;
use crate::cli::console;
use crate::cli::environment;
use crate::cli::error::Error;
use crate::cli::flags;
use crate::cli::output::{Output, TableSet};
use crate::cli::progress::Progress;
use crate::cli::signals::{self, Stop};
use crate::games::claims::{judge, rules};
use crate::games::engine::Ending;
use crate::present::claims;
use crate::present::fault::Fault;
use crate::present::format::document::{Document, Heading};
use crate::present::lang::{Lang, text};
use crate::present::scenario::{Flag, GameKind, number};

const OFFER: TableSet = TableSet { tables: &["claims", "rules"], text_is_the_table: true };

pub fn command(lang: Lang) -> Command {
    let examples = [
        ("hasard claims --lang fr", "The verdicts, in French", "Les verdicts, en français"),
        (
            "hasard claims --table rules",
            "Under each of the nine house rules",
            "Sous chacune des neuf règles maison",
        ),
        ("hasard claims --side 8", "On a larger board", "Sur un plus grand plateau"),
        (
            "hasard claims --obstacles r9c1,r9c2,r9c3,r9c4,r9c5",
            "With a wall before the goal",
            "Avec un mur devant le but",
        ),
    ];
    let games = lang.pick(
        "Games to simulate, up to 1e12 [default: 1e6, or fewer where games are very long]",
        "Parties à simuler, jusqu'à 1e12 [défaut : 1e6, ou moins si elles sont très longues]",
    );
    Command::new("claims")
        .about(lang.pick(
            "The rule sheets' claims, each checked",
            "Les affirmations des fiches, vérifiées une à une",
        ))
        .args(flags::setup(lang, GameKind::Walk, Flag::of_the_board()))
        .args(flags::running(lang, &["games"]).into_iter().map(|flag| flag.help(games)))
        .args(flags::running(lang, &["seed", "threads", "quiet"]))
        .args(flags::output(lang, OFFER))
        .after_help(flags::examples(lang, &examples))
}

pub fn run(mut args: Args) -> Result<(), Error> {
    let lang = args.lang;
    let request = args.request(GameKind::Walk);
    let games = args.value("games", number::games);
    let (seed, seed_is_drawn) = args.seed();
    let options = args.output_options(OFFER);
    args.start_threads();
    args.check()?;
    let setup = request.hikers.build().map_err(Fault::from)?;

    signals::listen(options.out.is_some());
    let text_is_shown = options.shows_text();
    let output = Output::prepare(options, OFFER)?;
    if seed_is_drawn {
        output.mention_drawn_seed(seed);
    }
    let progress = Progress::new(lang, args.is_on("quiet"));
    let wants_rules = text_is_shown || output.wants("rules");
    let paces = if wants_rules { rules::under_each(&setup, &progress)? } else { Vec::new() };
    let run = judge(&setup, seed, games, environment::kernel()?, &progress)?;
    drop(progress);

    let mut rerun = vec!["hasard claims".to_owned()];
    rerun.extend(request.flags_to_rerun());
    rerun.push(format!("--seed {seed} --games {}", run.games));
    rerun.extend(output.table_flags(OFFER));
    let settings = request.settings(Flag::of_the_board());
    output.finish(&Document {
        heading: Heading { command: "claims".into(), seed: Some(seed), settings },
        games: Some(run.games),
        rerun: rerun.join(" "),
        tables: vec![claims::table(&claims::worded(&setup, &run.tally)), claims::rules::table(&paces)],
        text: claims::describe(lang, &setup, seed, &run.tally, &paces),
    })?;
    if run.ending != Ending::Interrupted {
        return Ok(());
    }
    let warning =
        text!("interrupted: the simulation was cut short", "interrompu : la simulation a été écourtée");
    console::warn(lang, &warning);
    Err(Error::Stopped(Stop::Interrupted))
}
