//! A journal on disk. Its one run locks it, adds to its end, and now and then writes it again shorter.

use std::collections::BTreeMap;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use super::records::{self, Contents, Unreadable};
use crate::cli::disk;
use crate::present::fault::{Fault, fault, quoted_path};
use crate::present::lang::{Text, text};

/// A journal is shortened once its outdated records outweigh the others by this many bytes.
const SLACK: u64 = 64 << 10;
/// This many of a journal's last bytes are enough to tell it from another file.
const TAIL_LENGTH: u64 = 4096;

pub struct JournalFile {
    path: PathBuf,
    file: File,
    /// The bytes that the whole records take. A torn one may follow them.
    length: u64,
    /// The last of those bytes. They change if another program writes over the file.
    tail: Vec<u8>,
    /// The length of each run's latest record.
    latest_lengths: BTreeMap<usize, u64>,
    /// The bytes taken by records that later ones have outdated.
    outdated: u64,
}

impl JournalFile {
    /// Locks and reads a journal, and changes nothing.
    pub fn open(path: &Path, to_write: bool) -> Result<(Self, Contents), Fault> {
        if path.exists() && !path.is_file() {
            return Err(refusal(path, Unreadable::NoJournal));
        }
        let failed = |error| refusal(path, Unreadable::Failed(error));
        let file = File::options().read(true).write(to_write).open(path).map_err(failed)?;
        lock(path, &file, to_write)?;
        let contents = records::read(&file).map_err(|why| refusal(path, why))?;
        let length = contents.length;
        let tail = read_tail(&file, length).map_err(failed)?;
        let latest_lengths: BTreeMap<usize, u64> =
            contents.runs.iter().map(|(&run, line)| (run, line.len() as u64)).collect();
        let outdated = length - latest_lengths.values().sum::<u64>();
        Ok((Self { path: path.into(), file, length, tail, latest_lengths, outdated }, contents))
    }

    pub fn create(path: &Path) -> Result<Self, Fault> {
        let file = File::options().read(true).write(true).create(true).truncate(false).open(path);
        let file = file.map_err(|error| cannot_keep(path, &error))?;
        lock(path, &file, true)?;
        // Another run may have come and gone since this one found no file.
        if !file.metadata().is_ok_and(|file| file.len() == 0) {
            return Err(in_use(path));
        }
        disk::sync_folder_of(&disk::link_target(path));
        Ok(Self {
            path: path.into(),
            file,
            length: 0,
            tail: Vec::new(),
            latest_lengths: BTreeMap::new(),
            outdated: 0,
        })
    }

    /// Makes sure that the journal is still at its path, and adds to it.
    pub fn save(&mut self, runs: &BTreeMap<usize, String>, last: &str) -> Result<(), Fault> {
        self.ensure_in_place()?;
        self.add(runs, last).map_err(|error| cannot_keep(&self.path, &error))
    }

    /// Adds these runs' records and then `last`, and waits for the disk.
    pub fn add(&mut self, runs: &BTreeMap<usize, String>, last: &str) -> io::Result<()> {
        let lines: String = runs.values().map(String::as_str).chain([last]).collect();
        if lines.is_empty() {
            return Ok(());
        }
        // This drops a torn end, or what a failed write has left.
        self.file.set_len(self.length)?;
        self.file.seek(SeekFrom::Start(self.length))?;
        self.file.write_all(lines.as_bytes())?;
        disk::sync(&self.file)?;
        let length = self.length + lines.len() as u64;
        self.tail = read_tail(&self.file, length)?;
        self.length = length;
        for (&run, line) in runs {
            if let Some(earlier) = self.latest_lengths.insert(run, line.len() as u64) {
                self.outdated += earlier;
            }
        }
        Ok(())
    }

    /// Writes the journal again if it was deleted or moved. What another program has put there is left alone.
    fn ensure_in_place(&mut self) -> Result<(), Fault> {
        let tail = read_tail(&self.file, self.length).map_err(|error| cannot_keep(&self.path, &error))?;
        if tail != self.tail {
            return Err(overwritten(&self.path));
        }
        match disk::is_at(&self.file, &self.path) {
            Ok(true) => Ok(()),
            Ok(false) => Err(replaced(&self.path)),
            Err(error) if error.kind() == ErrorKind::NotFound => {
                self.restore().map_err(|error| cannot_keep(&self.path, &error))
            }
            Err(error) => Err(cannot_keep(&self.path, &error)),
        }
    }

    /// Copies the journal back to its path. A deleted file can be read for as long as it stays open.
    fn restore(&mut self) -> io::Result<()> {
        let path = disk::link_target(&self.path);
        self.file.rewind()?;
        self.file = write_new(&path, (&self.file).take(self.length))?;
        disk::sync_folder_of(&path);
        Ok(())
    }

    /// Drops the outdated records, if they are many. If the system refuses, the journal only stays longer.
    pub fn shorten(&mut self) {
        let path = disk::link_target(&self.path);
        let draft = path.with_file_name(format!(".{}.draft", path.file_name().unwrap_or_default().display()));
        // A killed run may have left its draft.
        let _ = fs::remove_file(&draft);
        if 2 * self.outdated > self.length + SLACK {
            let _ = self.rewrite(&draft, &path);
            let _ = fs::remove_file(&draft);
            self.outdated = 0;
        }
    }

    fn rewrite(&mut self, draft: &Path, path: &Path) -> Result<(), Unreadable> {
        self.file.rewind()?;
        let Contents { job, runs, finished, .. } = records::read(&self.file)?;
        let mut lines = records::opening(&job.ok_or(Unreadable::NoJournal)?);
        lines.extend(runs.into_values());
        lines.extend(finished.map(records::of_the_end));
        let length = lines.len() as u64;
        let file = write_new(draft, lines.as_bytes())?;
        // Some drives keep no permissions.
        let _ = file.set_permissions(self.file.metadata()?.permissions());
        let tail = read_tail(&file, length)?;
        if self.ensure_in_place().is_err() {
            return Err(Unreadable::NoJournal);
        }
        fs::rename(draft, path)?;
        disk::sync_folder_of(path);
        self.file = file;
        self.length = length;
        self.tail = tail;
        Ok(())
    }
}

/// Reads the bytes that come just before `end`. It gives fewer if the file has become shorter than that.
fn read_tail(mut file: &File, end: u64) -> io::Result<Vec<u8>> {
    let start = end.saturating_sub(TAIL_LENGTH);
    let mut tail = Vec::new();
    file.seek(SeekFrom::Start(start))?;
    file.take(end - start).read_to_end(&mut tail)?;
    Ok(tail)
}

/// Makes a locked file with these contents at a path that is free. If that fails, it leaves no file.
fn write_new(path: &Path, mut contents: impl Read) -> io::Result<File> {
    let mut file = File::options().read(true).write(true).create_new(true).open(path)?;
    if let Err(TryLockError::WouldBlock) = file.try_lock() {
        return Err(ErrorKind::ResourceBusy.into());
    }
    if let Err(error) = io::copy(&mut contents, &mut file).and_then(|_| disk::sync(&file)) {
        let _ = fs::remove_file(path);
        return Err(error);
    }
    Ok(file)
}

/// Refuses a journal that another run holds. Some network drives have no locks, which is no reason to refuse.
fn lock(path: &Path, file: &File, to_write: bool) -> Result<(), Fault> {
    let locked = if to_write { file.try_lock() } else { file.try_lock_shared() };
    let is_held = matches!(locked, Err(TryLockError::WouldBlock));
    // Its run may have just shortened it, and let go of the file that was opened here.
    let is_stale = matches!(disk::is_at(file, path), Ok(false));
    if is_held || is_stale { Err(in_use(path)) } else { Ok(()) }
}

fn in_use(path: &Path) -> Fault {
    let shown = quoted_path(path);
    fault!("the journal {shown} is in use by a run that is still going", "le journal {shown} sert à une simulation en cours";
        "wait for that run or stop it; each run or shard needs a journal of its own",
        "attendez-la ou arrêtez-la ; chaque simulation ou part a son propre journal")
}

fn replaced(path: &Path) -> Fault {
    let shown = quoted_path(path);
    fault!("cannot write the journal {shown}: another file has taken its place",
        "impossible d'écrire le journal {shown} : un autre fichier a pris sa place";
        "move that file away, or run again with another --journal",
        "déplacez ce fichier, ou relancez avec un autre --journal")
}

fn overwritten(path: &Path) -> Fault {
    let shown = quoted_path(path);
    fault!("cannot write the journal {shown}: another program has written over it",
        "impossible d'écrire le journal {shown} : un autre programme l'a écrasé";
        "put it back as it was, or run again with another --journal",
        "remettez-le tel qu'il était, ou relancez avec un autre --journal")
}

pub fn cannot_keep(path: &Path, error: &io::Error) -> Fault {
    let shown = quoted_path(path);
    let Text { en, fr } = disk::cause(error);
    let problem =
        text!("cannot write the journal {shown}: {en}", "impossible d'écrire le journal {shown} : {fr}");
    Fault::new(problem, disk::cure(error, "--journal"))
}

fn refusal(path: &Path, why: Unreadable) -> Fault {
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
        Unreadable::Failed(error) if error.kind() == ErrorKind::NotFound => fault!(
            "there is no journal {shown}", "le journal {shown} n'existe pas"; "check its path", "vérifiez son chemin"),
        Unreadable::Failed(error) => {
            let Text { en, fr } = disk::cause(&error);
            fault!("cannot open the journal {shown}: {en}", "impossible d'ouvrir le journal {shown} : {fr}";
                "check its path and its rights, and that no program has it open",
                "vérifiez son chemin et ses droits, et qu'il n'est pas ouvert ailleurs")
        }
    }
}

#[cfg(test)]
mod tests {
    use tempfile::TempDir;

    use super::*;
    use crate::cli::journal::job::Job;
    use crate::games::engine::{Ending, Snapshot};

    fn opening() -> String {
        records::opening(&Job { command: "race".into(), seed: Some(1), ..Job::default() })
    }

    fn record(games: u64) -> String {
        let snapshot =
            Snapshot { asked: games, games, ending: Ending::Reached, counts: vec![vec![games, 0]] };
        records::of_run(1, &snapshot)
    }

    /// The parts of a journal whose run was finished and then extended.
    fn parts() -> [String; 5] {
        [opening(), record(100), records::of_the_end(Some(100)), record(300), records::of_the_end(Some(300))]
    }

    fn save(journal: &mut JournalFile, games: u64) -> Result<(), Fault> {
        journal.save(&BTreeMap::from([(1, record(games))]), "")
    }

    /// A journal that holds its job and one record, in a folder of its own.
    fn begun() -> (TempDir, JournalFile) {
        let folder = tempfile::tempdir().unwrap();
        let mut journal = JournalFile::create(&folder.path().join("j")).unwrap();
        journal.add(&BTreeMap::new(), &opening()).unwrap();
        save(&mut journal, 100).unwrap();
        (folder, journal)
    }

    /// Closes the journal first, since Windows lets nobody else read a locked file.
    fn text_of(journal: JournalFile) -> String {
        let JournalFile { path, file, .. } = journal;
        drop(file);
        fs::read_to_string(path).unwrap()
    }

    #[test]
    fn a_journal_cut_at_any_byte_keeps_its_whole_records_and_carries_on() {
        let folder = tempfile::tempdir().unwrap();
        let parts = parts();
        let whole = parts.concat();
        for cut in 0..=whole.len() {
            let path = folder.path().join(cut.to_string());
            fs::write(&path, &whole[..cut]).unwrap();
            let kept = (0..=parts.len()).rfind(|&count| parts[..count].concat().len() <= cut).unwrap();

            let (mut journal, contents) = JournalFile::open(&path, true).unwrap();
            assert_eq!(contents.job.is_some(), kept > 0, "{cut}");
            let games = contents.runs.get(&1).map(|line| records::snapshot(line).unwrap().games);
            assert_eq!(games, [None, None, Some(100), Some(100), Some(300), Some(300)][kept], "{cut}");
            assert_eq!(
                contents.finished.flatten(),
                [None, None, None, Some(100), None, Some(300)][kept],
                "{cut}"
            );

            let next = if kept == 0 { opening() } else { record(400) };
            journal.save(&BTreeMap::new(), &next).unwrap();
            assert_eq!(text_of(journal), parts[..kept].concat() + &next, "{cut}");
        }
    }

    #[test]
    fn a_journal_damaged_at_any_byte_is_refused_by_name_and_left_as_it_was() {
        let folder = tempfile::tempdir().unwrap();
        let whole = parts().concat().into_bytes();
        // Without its last line end, a journal is only torn.
        for index in 0..whole.len() - 1 {
            let path = folder.path().join(index.to_string());
            let mut damaged = whole.clone();
            damaged[index] ^= 1;
            fs::write(&path, &damaged).unwrap();
            let fault = JournalFile::open(&path, true).err().expect("it is refused");
            assert!(fault.to_string().contains(&quoted_path(&path)), "{fault}");
            assert_eq!(fs::read(path).unwrap(), damaged);
        }
    }

    #[test]
    fn a_short_file_that_is_not_the_start_of_a_journal_is_refused() {
        for text in ["x", "\n", "hasard\n", "hasard journal\n", "hasard journal 2", "hasard journals"] {
            assert!(matches!(records::read(text.as_bytes()), Err(Unreadable::NoJournal)), "{text:?}");
        }
    }

    #[test]
    fn a_deleted_journal_is_written_again_and_locked_even_with_nothing_to_add() {
        let (_folder, mut journal) = begun();
        fs::remove_file(&journal.path).unwrap();
        journal.save(&BTreeMap::new(), "").unwrap();
        assert_eq!(JournalFile::open(&journal.path, true).err(), Some(in_use(&journal.path)));
        save(&mut journal, 200).unwrap();
        assert_eq!(text_of(journal), [opening(), record(100), record(200)].concat());
    }

    #[test]
    fn a_file_that_replaces_a_journal_is_left_alone_until_it_is_moved_away() {
        let (_folder, mut journal) = begun();
        fs::remove_file(&journal.path).unwrap();
        fs::write(&journal.path, "notes").unwrap();
        assert_eq!(save(&mut journal, 200), Err(replaced(&journal.path)));
        journal.outdated = 2 * SLACK;
        journal.shorten();
        assert_eq!(fs::read_to_string(&journal.path).unwrap(), "notes");

        fs::remove_file(&journal.path).unwrap();
        save(&mut journal, 300).unwrap();
        assert_eq!(text_of(journal), [opening(), record(100), record(300)].concat());
    }

    /// Windows lets no other program write in a locked file.
    #[cfg(unix)]
    #[test]
    fn a_journal_that_is_written_over_is_left_alone() {
        for text in [String::new(), opening(), opening() + &record(101), "notes\n".repeat(999)] {
            let (_folder, mut journal) = begun();
            fs::write(&journal.path, &text).unwrap();
            assert_eq!(save(&mut journal, 200), Err(overwritten(&journal.path)));
            assert_eq!(text_of(journal), text);
        }
    }

    #[test]
    fn a_shortened_journal_keeps_the_latest_records_and_carries_on() {
        let (folder, mut journal) = begun();
        save(&mut journal, 200).unwrap();
        journal.outdated = 2 * SLACK;
        journal.shorten();
        save(&mut journal, 300).unwrap();
        assert_eq!(text_of(journal), [opening(), record(200), record(300)].concat());
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }
}
