//! Files that appear whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, Seek, Write};
use std::panic::{self, AssertUnwindSafe};
use std::path::{Component, Path, PathBuf, Prefix};

use tempfile::NamedTempFile;

use super::cause::{self, cannot_write};
use super::draft;
use crate::cli::error::Error;
use crate::present::fault::{Fault, fault, quoted_path};
use crate::present::format::document::Out;

/// As on Linux.
const MOST_LINKS: usize = 40;

/// Written under another name beside its place, and renamed by [`WholeFile::commit`].
/// Dropped before that, it leaves any older file as it was.
pub struct WholeFile {
    path: PathBuf,
    /// Made at the first write, so that a run that is killed before then leaves nothing behind.
    draft: Option<NamedTempFile>,
    /// Whether all of it is on the disk.
    is_whole: bool,
}

impl WholeFile {
    /// Makes sure, before the run, that the file can be written.
    pub fn prepare(path: &Path) -> Result<Self, Fault> {
        refuse_device(path)?;
        let file = Self { path: link_target(path), draft: None, is_whole: false };
        let shown = quoted_path(path);
        match fs::metadata(path) {
            Ok(older) if older.is_dir() => {
                return Err(
                    fault!("{shown} is a folder, not a file", "{shown} est un dossier, pas un fichier";
                    "give --out another path", "donnez un autre chemin à --out"),
                );
            }
            Ok(older) if older.permissions().readonly() => {
                return Err(fault!("{shown} is read-only", "{shown} est en lecture seule";
                    "give --out another path", "donnez un autre chemin à --out"));
            }
            // Windows locks a file that a spreadsheet has open.
            Ok(_) => {
                drop(File::options().append(true).open(path).map_err(|error| cannot_write(path, &error))?)
            }
            Err(error) if error.kind() == io::ErrorKind::NotFound => {}
            Err(error) => return Err(cannot_write(path, &error)),
        }
        draft::clear_abandoned(file.folder());
        draft::new(file.folder()).map_err(|error| cannot_write(&file.path, &error))?;
        Ok(file)
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn folder(&self) -> &Path {
        folder_of(&self.path)
    }

    /// Runs `write` on the draft. rust_xlsxwriter panics where it cannot write its temporary files, as on a full disk.
    pub fn write_with<T>(&mut self, write: impl FnOnce(Out) -> io::Result<T>) -> Result<T, Error> {
        let written = self.draft().and_then(|draft| {
            let mut out = BufWriter::new(DeferredErrorWriter { file: draft.as_file(), failure: None });
            let hook = panic::take_hook();
            panic::set_hook(Box::new(|_| ()));
            let done = panic::catch_unwind(AssertUnwindSafe(|| write(&mut out)));
            panic::set_hook(hook);
            out.flush()?;
            out.get_mut().failure.take().map_or(Ok(()), Err)?;
            done.unwrap_or_else(|panic| Err(cause::of_panic(panic)))
        });
        written.map_err(|error| failure(&self.path, &error))
    }

    /// Ends the writing. Without this, a power cut could leave an empty file where the older one was.
    pub fn sync(&mut self) -> Result<(), Error> {
        match self.draft().and_then(|draft| draft.as_file().sync_all()) {
            // Some network drives cannot be asked.
            Err(error)
                if !matches!(error.kind(), io::ErrorKind::InvalidInput | io::ErrorKind::Unsupported) =>
            {
                return Err(failure(&self.path, &error));
            }
            _ => self.is_whole = true,
        }
        Ok(())
    }

    /// Where the draft is, once it is synced.
    pub fn whole_draft(&self) -> Option<&Path> {
        self.draft.as_ref().filter(|_| self.is_whole).map(NamedTempFile::path)
    }

    /// Puts the file in its place.
    pub fn commit(mut self) -> Result<(), Error> {
        self.sync()?;
        let renamed = self.whole_draft().map_or(Ok(()), |draft| fs::rename(draft, &self.path));
        renamed.map_err(|error| failure(&self.path, &error))?;
        sync_folder(self.folder());
        Ok(())
    }

    /// Saves the draft elsewhere, which can be done even if its folder has been deleted.
    pub fn move_to(&mut self, path: &Path) -> Result<(), Error> {
        let draft = self.draft.as_mut().expect("only a draft that was written is moved");
        if fs::rename(draft.path(), path).is_ok() {
            sync_folder(folder_of(path));
            return Ok(());
        }
        let mut copy = Self::prepare(path)?;
        copy.write_with(|out| draft.rewind().and_then(|()| io::copy(draft.as_file_mut(), out)))?;
        copy.commit()
    }

    /// Gives the disk back its room.
    pub fn discard(&mut self) {
        self.draft = None;
    }

    fn draft(&mut self) -> io::Result<&NamedTempFile> {
        if let Some(ref draft) = self.draft {
            return Ok(draft);
        }
        let draft = draft::new(self.folder())?;
        if let Some(older) = fs::metadata(&self.path).ok().filter(fs::Metadata::is_file) {
            // Some drives keep no permissions, which is no reason to lose the results.
            let _ = draft.as_file().set_permissions(older.permissions());
        }
        Ok(self.draft.insert(draft))
    }
}

/// Keeps its first failure for later: the zip crate, told of one, prints its own message about it.
struct DeferredErrorWriter<'a> {
    file: &'a File,
    failure: Option<io::Error>,
}

impl Write for DeferredErrorWriter<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.failure = self.failure.take().or_else(|| self.file.write_all(bytes).err());
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

pub fn failure(path: &Path, error: &io::Error) -> Error {
    Error::Failed(cannot_write(path, error))
}

pub fn refuse_device(path: &Path) -> Result<(), Fault> {
    let is_device = fs::metadata(path.components()).is_ok_and(|it| !it.is_file() && !it.is_dir());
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
    std::path::absolute(path).is_ok_and(|full| match full.components().next() {
        Some(Component::Prefix(start)) => {
            matches!(start.kind(), Prefix::DeviceNS(_)) && full.parent().is_none()
        }
        _ => false,
    })
}

/// What a link leads to, whether or not that exists yet. Writing there keeps it a link.
pub fn link_target(path: &Path) -> PathBuf {
    let follow = |path: &PathBuf| Some(folder_of(path).join(fs::read_link(path.components()).ok()?));
    std::iter::successors(Some(path.to_owned()), follow).take(MOST_LINKS).last().unwrap_or_default()
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Makes a renaming last, on the systems that open a folder as a file.
pub fn sync_folder(folder: &Path) {
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
}

/// Runs `write` on standard output, and turns its failure into the command's.
pub fn to_stdout<T>(write: impl FnOnce(Out) -> io::Result<T>) -> Result<T, Error> {
    let mut stdout = BufWriter::new(io::stdout());
    write(&mut stdout).and_then(|done| stdout.flush().map(|()| done)).map_err(Error::of_stdout)
}
