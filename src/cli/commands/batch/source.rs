//! Where a batch's scenarios come from.

use std::path::Path;

use crate::cli::args::Args;
use crate::cli::batch::input::Input;
use crate::cli::commands::merge::unknown_run;
use crate::cli::error::Error;
use crate::cli::invocation::Invocation;
use crate::cli::journal::StoredScenarios;
use crate::cli::output::Options;
use crate::cli::{batch, console, shell};
use crate::present::batch::Batch;
use crate::present::batch::scenario::Fallback;
use crate::present::fault::{Fault, fault, quoted_path};

/// The scenarios, and where they came from.
pub struct LoadedBatch {
    pub batch: Batch,
    pub origin: Origin,
}

/// What `rerun` and a journal say of where the scenarios came from.
pub struct Origin {
    /// In a sweep, this is the game whose command was typed.
    pub sweep: Option<String>,
    /// The path of the scenario file, which is empty in a sweep.
    pub path: String,
    /// The file and its sheet, or the flags of a sweep, spelled for a shell.
    pub words: String,
}

impl LoadedBatch {
    /// Reads the scenarios from their file, or from the journals being merged.
    pub fn read(args: &Args, invocation: &Invocation, fallbacks: &[Fallback]) -> Result<Self, Error> {
        let options = &invocation.options;
        if let Some(stored) = invocation.journal.merged().and_then(|job| job.scenarios.as_ref()) {
            return Ok(Self::of_journals(stored, fallbacks, options)?);
        }
        let path = args.path("file").expect("clap requires a file");
        let sheet = args.typed("sheet");
        let input = Input::open(&path)?;
        refuse_overwrite(&input, options)?;
        let batch =
            batch::read(input, sheet.as_deref(), fallbacks, |warning| console::warn(args.lang, warning))?;
        let mut words = vec![shell::path(&path)];
        words.extend(sheet.map(|sheet| shell::flag("sheet", &sheet)));
        let origin = Origin { sweep: None, path: path.to_string_lossy().into(), words: words.join(" ") };
        Ok(Self { batch, origin })
    }

    fn of_journals(
        stored: &StoredScenarios,
        fallbacks: &[Fallback],
        options: &Options,
    ) -> Result<Self, Fault> {
        let batch = Batch::from_stored(&stored.rows, fallbacks).ok_or_else(unknown_run)?;
        let path = Path::new(&stored.path);
        if path.is_file()
            && let Ok(input) = Input::open(path)
        {
            refuse_overwrite(&input, options)?;
        }
        let origin =
            Origin { sweep: stored.sweep.clone(), path: stored.path.clone(), words: stored.file.clone() };
        Ok(Self { batch, origin })
    }
}

/// A folder gets files of its own, and one of them may be the input.
fn refuse_overwrite(input: &Input, options: &Options) -> Result<(), Fault> {
    // A faulty `--out` has its own message later, but may name the scenario file all the same.
    let mut written = options.saved_paths().unwrap_or_default();
    written.extend(options.out.clone());
    let Some(path) = written.iter().find(|path| input.is_at(path)) else { return Ok(()) };
    let shown = quoted_path(path);
    Err(fault!(
        "--out would overwrite {shown}, which holds the scenarios",
        "--out écraserait {shown}, qui contient les scénarios";
        "give --out another path", "donnez un autre chemin à --out"))
}
