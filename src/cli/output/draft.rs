//! The hidden files of a run. Each is locked while its run lives, which tells it from one that `kill -9` left.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use same_file::Handle;
use tempfile::NamedTempFile;

const PREFIX: &str = ".hasard-";
const SUFFIX: &str = ".draft";
/// Some clusters keep each machine's locks to itself, so another's draft is left until it has lain this long.
const FORGOTTEN_AFTER: Duration = Duration::from_secs(24 * 3600);
/// Far longer than a few files take to be renamed.
const LONGEST_WAIT: Duration = Duration::from_secs(5);

/// It is deleted when it is dropped.
pub fn new(folder: &Path) -> io::Result<NamedTempFile> {
    tempfile::Builder::new().prefix(&own_prefix()).suffix(SUFFIX).make_in(folder, |path| {
        // Opened as any new file is, the draft gets the usual permissions and not a temporary file's.
        let file = File::options().read(true).write(true).create_new(true).open(path)?;
        // If another run has just cleared it, this error has tempfile try another name.
        if claim(&file, path) == Some(false) { Err(io::ErrorKind::AlreadyExists.into()) } else { Ok(file) }
    })
}

/// Deletes the drafts of runs that have died.
pub fn clear_abandoned(folder: &Path) {
    let own_prefix = own_prefix();
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name().into_string().unwrap_or_default();
        let path = entry.path();
        let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
        if name.starts_with(PREFIX)
            && name.ends_with(SUFFIX)
            && entry.file_type().is_ok_and(|kind| kind.is_file())
            && (name.starts_with(&own_prefix) || age() > Some(FORGOTTEN_AFTER))
            && let Ok(file) = File::options().write(true).open(&path)
            && claim(&file, &path) == Some(true)
        {
            let _ = fs::remove_file(path);
        }
    }
}

/// One run's turn at putting its files into a folder.
pub struct FolderLock {
    path: PathBuf,
    _lock: File,
}

impl FolderLock {
    /// `None` where there are no locks, or the other run is stuck: neither is a reason to lose the results.
    pub fn wait_for(folder: &Path) -> Option<Self> {
        let path = folder.join(format!("{PREFIX}lock"));
        let start = Instant::now();
        while start.elapsed() < LONGEST_WAIT {
            let file = File::options().write(true).create(true).truncate(false).open(&path).ok()?;
            if claim(&file, &path) != Some(false) {
                return Some(Self { path, _lock: file });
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

/// Whether the file is now locked by this run, and still at `path`. `None` on a drive that has no locks.
fn claim(file: &File, path: &Path) -> Option<bool> {
    match file.try_lock() {
        Ok(()) => {
            let locked = file.try_clone().and_then(Handle::from_file).ok()?;
            Some(Handle::from_path(path).is_ok_and(|named| named == locked))
        }
        Err(TryLockError::WouldBlock) => Some(false),
        Err(TryLockError::Error(_)) => None,
    }
}

/// It names the machine. On Windows a lock always holds for all of them.
fn own_prefix() -> String {
    #[cfg(unix)]
    let machine = rustix::system::uname()
        .nodename()
        .to_string_lossy()
        .replace(|c: char| !c.is_ascii_alphanumeric(), "");
    #[cfg(not(unix))]
    let machine = "pc";
    format!("{PREFIX}{machine}-")
}
