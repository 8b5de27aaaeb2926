//! Files that appear whole or not at all.
//!
//! Each is written as a hidden draft beside its place. A draft is locked while its run lives, which tells it from one
//! that `kill -9` left.

use std::fs::{self, DirEntry, File, TryLockError};
use std::io::{self, BufWriter, ErrorKind, Seek, Write};
use std::panic::{self, AssertUnwindSafe};
use std::path::{Component, Path, PathBuf, Prefix};
use std::time::{Duration, Instant};

use tempfile::NamedTempFile;

use crate::cli::disk;
use crate::cli::error::Error;
use crate::present::fault::{Fault, fault, quoted_path};
use crate::present::format::document::Out;
use crate::present::lang::{Text, text};

const HIDDEN_PREFIX: &str = ".hasard-";
const DRAFT_SUFFIX: &str = ".draft";
/// Some clusters keep each machine's locks to itself, so another machine's draft is left until it is this old.
const FORGOTTEN_AFTER: Duration = Duration::from_secs(24 * 3600);
/// A run waits this long for a folder's lock, which is far longer than a few files take to be renamed.
const LONGEST_WAIT: Duration = Duration::from_secs(5);

/// A file that is written as a draft and then renamed. If it is dropped before that, any older file stays as it was.
pub struct WholeFile {
    path: PathBuf,
    /// The draft is made at the first write, so that a run that is killed before then leaves nothing behind.
    draft: Option<NamedTempFile>,
    /// Whether all of the draft is on the disk.
    is_whole: bool,
}

impl WholeFile {
    /// Makes sure, before the run, that the file can be written.
    pub fn prepare(path: &Path) -> Result<Self, Fault> {
        refuse_device(path)?;
        check_replaceable(path)?;
        let file = Self { path: disk::link_target(path), draft: None, is_whole: false };
        clear_abandoned_drafts(file.folder());
        new_draft(file.folder()).map_err(|error| cannot_write(&file.path, &error))?;
        Ok(file)
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn folder(&self) -> &Path {
        disk::folder_of(&self.path)
    }

    /// Runs `write` on the draft.
    pub fn write_with<T>(&mut self, write: impl FnOnce(Out) -> io::Result<T>) -> Result<T, Error> {
        let written = self.draft().and_then(|draft| write_to(draft, write));
        written.map_err(|error| failure(&self.path, &error))
    }

    /// Ends the writing. Without this, a power cut could leave an empty file where the older one was.
    pub fn sync(&mut self) -> Result<(), Error> {
        self.draft().and_then(disk::sync).map_err(|error| failure(&self.path, &error))?;
        self.is_whole = true;
        Ok(())
    }

    /// Where the draft is, once it is synced.
    pub fn whole_draft(&self) -> Option<&Path> {
        self.draft.as_ref().filter(|_| self.is_whole).map(NamedTempFile::path)
    }

    /// Puts the file in its place.
    pub fn commit(mut self) -> Result<(), Error> {
        self.sync()?;
        let draft = self.whole_draft().expect("the draft was just synced");
        fs::rename(draft, &self.path).map_err(|error| failure(&self.path, &error))?;
        disk::sync_folder_of(&self.path);
        Ok(())
    }

    /// Saves the draft elsewhere, which can be done even if its folder has been deleted.
    pub fn move_to(&mut self, path: &Path) -> Result<(), Error> {
        let draft = self.draft.as_mut().expect("only a draft that was written is moved");
        if fs::rename(draft.path(), path).is_ok() {
            disk::sync_folder_of(path);
            return Ok(());
        }
        let mut copy = Self::prepare(path)?;
        copy.write_with(|out| {
            draft.rewind()?;
            io::copy(draft.as_file_mut(), out)
        })?;
        copy.commit()
    }

    /// Deletes the draft, which gives the disk back its room.
    pub fn discard(&mut self) {
        self.draft = None;
    }

    fn draft(&mut self) -> io::Result<&File> {
        if let Some(ref draft) = self.draft {
            return Ok(draft.as_file());
        }
        let draft = new_draft(self.folder())?;
        if let Some(older) = fs::metadata(&self.path).ok().filter(fs::Metadata::is_file) {
            // Some drives keep no permissions, which is no reason to lose the results.
            let _ = draft.as_file().set_permissions(older.permissions());
        }
        Ok(self.draft.insert(draft).as_file())
    }
}

fn write_to<T>(file: &File, write: impl FnOnce(Out) -> io::Result<T>) -> io::Result<T> {
    let mut out = BufWriter::new(DeferredErrorWriter { file, error: None });
    // rust_xlsxwriter panics when the disk refuses its temporary files. The results must still be rescued.
    let hook = panic::take_hook();
    panic::set_hook(Box::new(|_| ()));
    let written = panic::catch_unwind(AssertUnwindSafe(|| write(&mut out)));
    panic::set_hook(hook);
    out.flush()?;
    if let Some(error) = out.get_mut().error.take() {
        return Err(error);
    }
    written.unwrap_or_else(|_| Err(ErrorKind::WriteZero.into()))
}

/// Keeps its first error for later, because the zip crate prints a message of its own when it is told of one.
struct DeferredErrorWriter<'a> {
    file: &'a File,
    error: Option<io::Error>,
}

impl Write for DeferredErrorWriter<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.error.is_none() {
            self.error = self.file.write_all(bytes).err();
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Runs `write` on standard output, and turns its failure into the command's.
pub fn to_stdout<T>(write: impl FnOnce(Out) -> io::Result<T>) -> Result<T, Error> {
    let mut stdout = BufWriter::new(io::stdout());
    let written = write(&mut stdout).map_err(Error::of_stdout)?;
    stdout.flush().map_err(Error::of_stdout)?;
    Ok(written)
}

pub fn cannot_write(path: &Path, error: &io::Error) -> Fault {
    let shown = quoted_path(path);
    let Text { en, fr } = disk::cause(error);
    let problem = text!("cannot write {shown}: {en}", "impossible d'écrire {shown} : {fr}");
    Fault::new(problem, disk::cure(error, "--out"))
}

pub fn failure(path: &Path, error: &io::Error) -> Error {
    Error::Failed(cannot_write(path, error))
}

/// Refuses a path at which something stands that a new file may not replace.
fn check_replaceable(path: &Path) -> Result<(), Fault> {
    let older = match fs::metadata(path) {
        Ok(older) => older,
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(()),
        Err(error) => return Err(cannot_write(path, &error)),
    };
    let shown = quoted_path(path);
    if older.is_dir() {
        return Err(fault!("{shown} is a folder, not a file", "{shown} est un dossier, pas un fichier";
            "give --out another path", "donnez un autre chemin à --out"));
    }
    if older.permissions().readonly() {
        return Err(fault!("{shown} is read-only", "{shown} est en lecture seule";
            "give --out another path", "donnez un autre chemin à --out"));
    }
    // This fails on Windows if a spreadsheet has the file open.
    File::options().append(true).open(path).map_err(|error| cannot_write(path, &error))?;
    Ok(())
}

pub fn refuse_device(path: &Path) -> Result<(), Fault> {
    let is_device = fs::metadata(path.components()).is_ok_and(|found| !found.is_file() && !found.is_dir());
    if !(is_device || is_reserved(path)) {
        return Ok(());
    }
    let shown = quoted_path(path);
    Err(fault!(
        "{shown} is a device or a pipe, and --out saves only files and folders",
        "{shown} est un périphérique ou un tube, or --out n'enregistre que des fichiers et des dossiers";
        "drop --out: the results go to standard output, in the --format that you choose",
        "retirez --out : les résultats vont sur la sortie standard, dans le --format de votre choix"))
}

/// Windows keeps names such as `NUL`, `CON` and `aux.csv` for devices, and tells which when it completes a path.
fn is_reserved(path: &Path) -> bool {
    let Ok(full) = std::path::absolute(path) else { return false };
    let Some(Component::Prefix(start)) = full.components().next() else { return false };
    matches!(start.kind(), Prefix::DeviceNS(_)) && full.parent().is_none()
}

/// Makes a locked draft, which is deleted when it is dropped.
fn new_draft(folder: &Path) -> io::Result<NamedTempFile> {
    tempfile::Builder::new().prefix(&own_prefix()).suffix(DRAFT_SUFFIX).make_in(folder, |path| {
        // Opened as any new file is, the draft gets the usual permissions and not a temporary file's.
        let file = File::options().read(true).write(true).create_new(true).open(path)?;
        match lock(&file, path) {
            // Another run has just cleared it. This error makes tempfile try another name.
            Lock::Taken => Err(ErrorKind::AlreadyExists.into()),
            Lock::Ours | Lock::Unsupported => Ok(file),
        }
    })
}

/// Deletes the drafts of runs that have died.
fn clear_abandoned_drafts(folder: &Path) {
    let Ok(entries) = fs::read_dir(folder) else { return };
    for entry in entries.flatten().filter(may_be_abandoned) {
        let path = entry.path();
        if let Ok(file) = File::options().write(true).open(&path)
            && lock(&file, &path) == Lock::Ours
        {
            let _ = fs::remove_file(path);
        }
    }
}

/// Whether the entry is a draft of this machine, or a forgotten one of another.
fn may_be_abandoned(entry: &DirEntry) -> bool {
    let name = entry.file_name().into_string().unwrap_or_default();
    let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
    name.starts_with(HIDDEN_PREFIX)
        && name.ends_with(DRAFT_SUFFIX)
        && entry.file_type().is_ok_and(|kind| kind.is_file())
        && (name.starts_with(&own_prefix()) || age() > Some(FORGOTTEN_AFTER))
}

/// The start of a draft's name, which names the machine. Windows needs no name, since its locks hold for all machines.
fn own_prefix() -> String {
    #[cfg(unix)]
    let machine = rustix::system::uname()
        .nodename()
        .to_string_lossy()
        .replace(|c: char| !c.is_ascii_alphanumeric(), "");
    #[cfg(not(unix))]
    let machine = "pc";
    format!("{HIDDEN_PREFIX}{machine}-")
}

/// One run's turn at putting its files into a folder.
pub struct FolderLock {
    path: PathBuf,
    _file: File,
}

impl FolderLock {
    /// Gives `None` if no lock can be made or the other run is stuck: neither is a reason to lose the results.
    pub fn wait_for(folder: &Path) -> Option<Self> {
        let path = folder.join(format!("{HIDDEN_PREFIX}lock"));
        let start = Instant::now();
        while start.elapsed() < LONGEST_WAIT {
            let file = File::options().write(true).create(true).truncate(false).open(&path).ok()?;
            if lock(&file, &path) != Lock::Taken {
                return Some(Self { path, _file: file });
            }
            std::thread::sleep(Duration::from_millis(5));
        }
        None
    }
}

impl Drop for FolderLock {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.path);
    }
}

#[derive(PartialEq)]
enum Lock {
    Ours,
    /// Another run holds the file, or has deleted it.
    Taken,
    /// The drive has no locks.
    Unsupported,
}

/// Tries to lock a file that was opened at `path`.
fn lock(file: &File, path: &Path) -> Lock {
    match file.try_lock() {
        Ok(()) => match disk::is_at(file, path) {
            Ok(true) => Lock::Ours,
            Ok(false) | Err(_) => Lock::Taken,
        },
        Err(TryLockError::WouldBlock) => Lock::Taken,
        Err(TryLockError::Error(_)) => Lock::Unsupported,
    }
}
