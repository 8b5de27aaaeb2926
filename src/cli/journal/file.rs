//! A journal on disk: locked by its one run, added to at its end, and now and then rewritten shorter.

use std::collections::BTreeMap;
use std::fs::{self, File, TryLockError};
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use same_file::Handle;

use super::records::{self, Contents, Unreadable};
use crate::cli::output::cause::cause_and_cure;
use crate::present::fault::{Fault, fault, quoted_path};
use crate::present::lang::{Text, text};

/// Records that later ones replace may take this much room, beside as much as the others take.
const SLACK: u64 = 64 << 10;

pub struct JournalFile {
    pub path: PathBuf,
    file: File,
    /// Of its whole records.
    length: u64,
    /// The length of each run's latest record, and that of all the earlier ones.
    latest: BTreeMap<usize, u64>,
    replaced: u64,
}

impl JournalFile {
    /// Locks and reads a journal, and changes nothing.
    pub fn open(path: &Path, to_write: bool) -> Result<(Self, Contents), Fault> {
        if path.exists() && !path.is_file() {
            return Err(refusal(path, Unreadable::NoJournal));
        }
        let file = File::options().read(true).write(to_write).open(path);
        let file = file.map_err(|error| refusal(path, error.into()))?;
        lock(path, &file, to_write)?;
        let contents = records::read(&file).map_err(|why| refusal(path, why))?;
        let latest: BTreeMap<_, _> =
            contents.runs.iter().map(|(&run, line)| (run, line.len() as u64)).collect();
        let replaced = contents.length - latest.values().sum::<u64>();
        Ok((Self { path: path.into(), file, length: contents.length, latest, replaced }, contents))
    }

    pub fn create(path: &Path) -> Result<Self, Fault> {
        let file = File::options().read(true).write(true).create(true).truncate(false).open(path);
        let file = file.map_err(|error| cannot_keep(path, &error))?;
        lock(path, &file, true)?;
        // Another run may have come and gone since this one found no file.
        if !file.metadata().is_ok_and(|file| file.len() == 0) {
            return Err(in_use(path));
        }
        Ok(Self { path: path.into(), file, length: 0, latest: BTreeMap::new(), replaced: 0 })
    }

    /// Adds these runs' records and then `last`, whole or not at all, and waits for the disk.
    pub fn add(&mut self, runs: &BTreeMap<usize, String>, last: &str) -> io::Result<()> {
        let lines: String = runs.values().map(String::as_str).chain([last]).collect();
        // That drops a torn end, or what a failed write has left.
        self.file.set_len(self.length)?;
        self.file.seek(SeekFrom::Start(self.length))?;
        self.file.write_all(lines.as_bytes())?;
        self.file.sync_data()?;
        self.length += lines.len() as u64;
        for (&run, line) in runs {
            self.replaced += self.latest.insert(run, line.len() as u64).unwrap_or(0);
        }
        Ok(())
    }

    /// Where the system refuses, the journal only stays longer than it need be.
    pub fn shorten(&mut self) {
        let Ok(path) = fs::canonicalize(&self.path) else { return };
        let draft = path.with_file_name(format!(".{}.draft", path.file_name().unwrap_or_default().display()));
        if 2 * self.replaced > self.length + SLACK {
            let _ = self.rewrite(&draft, &path);
            self.replaced = 0;
        }
        // Also one that a killed run has left.
        let _ = fs::remove_file(draft);
    }

    fn rewrite(&mut self, draft: &Path, path: &Path) -> Result<(), Unreadable> {
        self.file.rewind()?;
        let Contents { job, runs, finished, .. } = records::read(&self.file)?;
        let opening = records::opening(&job.ok_or(Unreadable::NoJournal)?);
        let lines: String = [opening]
            .into_iter()
            .chain(runs.into_values())
            .chain(finished.map(records::of_the_end))
            .collect();
        let _ = fs::remove_file(draft);
        let mut file = File::options().read(true).write(true).create_new(true).open(draft)?;
        // Locked before it takes the name, so that the name is never free.
        let _ = (file.try_lock(), file.set_permissions(self.file.metadata()?.permissions()));
        file.write_all(lines.as_bytes())?;
        file.sync_all()?;
        fs::rename(draft, path)?;
        (self.file, self.length) = (file, lines.len() as u64);
        Ok(())
    }
}

/// Some network drives have no locks, which is no reason to refuse the run.
fn lock(path: &Path, file: &File, to_write: bool) -> Result<(), Fault> {
    let is_held = matches!(
        if to_write { file.try_lock() } else { file.try_lock_shared() },
        Err(TryLockError::WouldBlock)
    );
    let handles = file.try_clone().and_then(Handle::from_file).ok().zip(Handle::from_path(path).ok());
    // Its run may have just rewritten it, and let go of the file that was opened here.
    if is_held || handles.is_some_and(|(opened, named)| opened != named) { Err(in_use(path)) } else { Ok(()) }
}

fn in_use(path: &Path) -> Fault {
    let shown = quoted_path(path);
    fault!("the journal {shown} is in use by a run that is still going", "le journal {shown} sert à une simulation en cours";
        "wait for that run or stop it; each run or shard needs a journal of its own",
        "attendez-la ou arrêtez-la ; chaque simulation ou part a son propre journal")
}

pub fn cannot_keep(path: &Path, error: &io::Error) -> Fault {
    let shown = quoted_path(path);
    let (Text { en, fr }, cure) = cause_and_cure(error);
    Fault::new(
        text!("cannot write the journal {shown}: {en}", "impossible d'écrire le journal {shown} : {fr}"),
        cure,
    )
}

pub fn refusal(path: &Path, why: Unreadable) -> Fault {
    let shown = quoted_path(path);
    match why {
        Unreadable::NoJournal => fault!("{shown} is no journal", "{shown} n'est pas un journal";
            "name a file that --journal made or, to start one, a new file",
            "indiquez un fichier créé par --journal ou, pour en commencer un, un nouveau fichier"),
        Unreadable::Version(version) => fault!(
            "the journal {shown} is in format {version}, which this hasard cannot read",
            "le journal {shown} est au format {version}, que ce hasard ne sait pas lire";
            "use the version that wrote it, or a later one", "prenez la version qui l'a écrit, ou une plus récente"),
        Unreadable::Damaged { line } => fault!(
            "the journal {shown} is damaged at line {line}", "le journal {shown} est abîmé à la ligne {line}";
            "copy it again, or delete it and run its command again", "recopiez-le, ou supprimez-le et relancez sa commande"),
        Unreadable::Failed(error) if error.kind() == io::ErrorKind::NotFound => fault!(
            "there is no journal {shown}", "le journal {shown} n'existe pas"; "check its path", "vérifiez son chemin"),
        Unreadable::Failed(error) => {
            let (Text { en, fr }, cure) = cause_and_cure(&error);
            Fault::new(
                text!(
                    "cannot open the journal {shown}: {en}",
                    "impossible d'ouvrir le journal {shown} : {fr}"
                ),
                cure,
            )
        }
    }
}
