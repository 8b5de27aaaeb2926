//! `hasard claims`.

use clap::Command;

use crate::cli::args::Args;
use crate::cli::error::Error;
use crate::cli::flags;
use crate::cli::invocation::Invocation;
use crate::cli::journal::Job;
use crate::games::engine::Ending;
use crate::games::study::claims::ClaimsStudy;
use crate::games::table::TableName;
use crate::present::fault::Fault;
use crate::present::format::choice::TableSet;
use crate::present::lang::{Lang, text};
use crate::present::report;
use crate::present::scenario::{Flag, GameKind};

pub fn run(mut args: Args) -> Result<(), Error> {
    let request = args.request(GameKind::Walk);
    let games = args.games();
    let mut invocation = Invocation::open(&mut args, TableSet::of_claims())?;
    let setup = request.hikers.build().map_err(Fault::from)?;
    let options = &invocation.options;
    let with_house_rules = options.shows_text() || options.wanted_tables()?.contains(&TableName::Rules);
    let study = ClaimsStudy { setup, seed: invocation.seed, games, with_house_rules };

    // This command keeps no journal, so it has no job to describe.
    let judgement = invocation.conduct(&study, Job::default())?;

    let document = report::of_claims(&request, &study, &judgement, invocation.audience());
    let ending = judgement.run.ending;
    let mut warnings = Vec::new();
    if ending == Ending::Interrupted {
        warnings.push(text!(
            "interrupted: the simulation was cut short",
            "interrompu : la simulation a été écourtée"
        ));
    }
    invocation.finish(&document, &warnings, ending)
}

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
        .args(flags::output(lang, &TableSet::of_claims()))
        .after_help(flags::examples(lang, &examples))
}
