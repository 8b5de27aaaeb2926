//! Writes what came of a batch, or of its dry run.

use std::sync::Arc;

use super::request::BatchRequest;
use crate::cli::batch::timing;
use crate::cli::error::Error;
use crate::cli::invocation::Invocation;
use crate::cli::{console, environment};
use crate::games::engine::Ending;
use crate::games::error::RunError;
use crate::present::batch::{Plan, Results, tables};
use crate::present::fault::Fault;
use crate::present::format::document::Document;
use crate::present::lang::{Lang, Text, say};
use crate::present::overview::Overview;
use crate::present::screen::{self, batch_warnings};

/// Refuses, before any game, a user's text that the output could not hold.
pub fn check_texts(invocation: &mut Invocation, request: &BatchRequest, plan: &Plan) -> Result<(), Fault> {
    let rerun = invocation.audience().rerun(request.rerun(&plan.numbers));
    let output = invocation.output()?;
    output.check_text(&rerun, |lang| lang.pick("the command line", "la ligne de commande"))?;
    let scenarios = &plan.scenarios;
    for of_a_row in plan.numbers.chunk_by(|&a, &b| scenarios.row(a) == scenarios.row(b)) {
        if let Some((name, row)) = scenarios.name(of_a_row[0]).zip(scenarios.row(of_a_row[0])) {
            output
                .check_text(name, |lang| lang.pick("the name", "le nom"))
                .map_err(|fault| fault.at_row(row))?;
        }
    }
    Ok(())
}

pub fn dry_run(mut invocation: Invocation, request: &BatchRequest, plan: Plan) -> Result<(), Error> {
    invocation.save_nothing()?;
    let forecast = timing::forecast(&plan, environment::kernel()?, &invocation.journal);
    invocation.heed_signals()?;
    let results = Arc::new(plan.unplayed());
    let text = |lang, _: &Overview| screen::paragraph(lang, forecast.get(lang));
    let warnings = batch_warnings::all(&results);
    let document = document(&invocation, request, &results, &warnings, text);
    if !invocation.options.shows_text() {
        console::note(invocation.lang, &forecast);
    }
    invocation.finish(&document, &warnings, Ending::Reached)
}

pub fn results(mut invocation: Invocation, request: &BatchRequest, results: Results) -> Result<(), Error> {
    let left: Vec<usize> =
        request.numbers.iter().copied().filter(|&number| results.row(number).is_none()).collect();
    let ending = results.ending();
    if ending == Ending::Interrupted && results.rows.is_empty() {
        return Err(invocation.explain(RunError::Stopped.into()));
    }

    let results = Arc::new(results);
    let shown_seed = request.needs_seed.then_some(invocation.seed);
    let is_saved = invocation.options.out.is_some();
    let text = |lang, overview: &Overview| screen::batch::text(lang, overview, shown_seed, is_saved);
    let mut warnings = batch_warnings::all(&results);
    let document = document(&invocation, request, &results, &warnings, text);

    if !left.is_empty() {
        let left = invocation.journal.path().is_none().then(|| request.spell(&left));
        warnings.push(interrupted(&results, request.numbers.len(), left));
    }
    invocation.finish(&document, &warnings, ending)
}

fn document(
    invocation: &Invocation,
    request: &BatchRequest,
    results: &Arc<Results>,
    warnings: &[Text],
    text: impl FnOnce(Lang, &Overview) -> String,
) -> Document {
    let done: Vec<usize> = results.rows.iter().map(|row| row.number).collect();
    let overview = Overview::new(Arc::clone(results));
    let document = invocation.audience().document(
        request.heading(),
        request.rerun(&done),
        results.games(),
        tables::all(results),
        |lang| text(lang, &overview),
    );
    // Only a saved workbook shows the answer, which takes a while to find among 100,000 scenarios.
    let is_saved = invocation.options.out.is_some();
    let answer =
        if is_saved { screen::batch::answer(invocation.lang, &overview, warnings) } else { String::new() };
    Document { answer, overview: Some(overview), ..document }
}

/// `left` names the other scenarios, where no journal knows them.
fn interrupted(results: &Results, asked: usize, left: Option<String>) -> Text {
    Text::with(|lang| {
        let done = lang.count(results.rows.len() as u64);
        let asked = lang.count(asked as u64);
        let seed = results.plan.seed;
        let held = say!(
            lang,
            "interrupted: the results hold {done} of {asked} scenarios.",
            "interrompu : les résultats contiennent {done} des {asked} scénarios."
        );
        let Some(left) = &left else { return held };
        say!(
            lang,
            "{held} For the others, run it again with another --out and:\n--seed {seed} --only {left}",
            "{held} Pour les autres, relancez avec un autre --out et :\n--seed {seed} --only {left}"
        )
    })
}
