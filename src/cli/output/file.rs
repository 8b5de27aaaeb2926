//! Files that appear whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::panic::{self, AssertUnwindSafe};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::cli::error::Error;
use crate::present::fault::{Fault, fault, quoted_path};
use crate::present::format::document::Out;
use crate::present::lang::text;

/// Written under another name beside its place, and renamed by [`WholeFile::commit`].
/// Dropped before that, it leaves any older file as it was.
pub struct WholeFile {
    path: PathBuf,
    /// Made at the first write, so that a run that is killed leaves nothing behind.
    draft: Option<BufWriter<NamedTempFile>>,
}

impl WholeFile {
    /// Makes sure, before the run, that the file can be written.
    pub fn prepare(path: &Path) -> Result<Self, Fault> {
        // Following a link keeps it a link.
        let linked = fs::canonicalize(path).ok().filter(|_| path.is_symlink());
        let file = Self { path: linked.unwrap_or_else(|| path.into()), draft: None };
        let shown = quoted_path(path);
        let choose_another = || text!("give --out another path", "donnez un autre chemin à --out");
        match fs::metadata(path) {
            Ok(older) if !older.is_file() => {
                let problem = text!(
                    "{shown} is a folder or a device, not a file",
                    "{shown} est un dossier ou un périphérique, pas un fichier"
                );
                return Err(Fault::new(problem, choose_another()));
            }
            Ok(older) if older.permissions().readonly() => {
                return Err(Fault::new(
                    text!("{shown} is read-only", "{shown} est en lecture seule"),
                    choose_another(),
                ));
            }
            // Windows locks a file that a spreadsheet has open.
            Ok(_) => {
                drop(File::options().append(true).open(path).map_err(|error| cannot_write(path, &error))?)
            }
            Err(error) if error.kind() == io::ErrorKind::NotFound => {}
            Err(error) => return Err(cannot_write(path, &error)),
        }
        file.new_draft().map_err(|error| cannot_write(path, &error))?;
        Ok(file)
    }

    pub fn folder(&self) -> &Path {
        self.path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
    }

    /// Runs `write` on the draft. rust_xlsxwriter panics where it cannot write its temporary files, as on a full disk.
    pub fn write_with<T>(&mut self, write: impl FnOnce(Out) -> io::Result<T>) -> Result<T, Error> {
        let hook = panic::take_hook();
        panic::set_hook(Box::new(|_| ()));
        let done = panic::catch_unwind(AssertUnwindSafe(|| write(self)));
        panic::set_hook(hook);
        let done = done.unwrap_or_else(|cause| {
            Err(io::Error::other(cause.downcast_ref::<String>().cloned().unwrap_or_default()))
        });
        done.map_err(|error| self.failure(&error))
    }

    fn failure(&self, error: &io::Error) -> Error {
        Error::Failed(cannot_write(&self.path, error))
    }

    /// Puts the file in its place.
    pub fn commit(mut self) -> Result<(), Error> {
        let mut rename = || {
            self.flush()?;
            let draft = self.draft.take().expect("a flush makes the draft");
            draft.into_inner()?.persist(&self.path)?;
            Ok(())
        };
        rename().map_err(|error| self.failure(&error))
    }

    fn draft(&mut self) -> io::Result<&mut BufWriter<NamedTempFile>> {
        let draft = match self.draft.take() {
            Some(draft) => draft,
            None => BufWriter::new(self.new_draft()?),
        };
        Ok(self.draft.insert(draft))
    }

    fn new_draft(&self) -> io::Result<NamedTempFile> {
        // Opened as any new file is, the draft gets the usual permissions and not a temporary file's.
        let open = |path: &Path| File::options().read(true).write(true).create_new(true).open(path);
        let draft = tempfile::Builder::new().prefix(".hasard-").make_in(self.folder(), open)?;
        if let Ok(older) = fs::metadata(&self.path) {
            // Some drives keep no permissions, which is no reason to lose the results.
            let _ = draft.as_file().set_permissions(older.permissions());
        }
        Ok(draft)
    }
}

impl Write for WholeFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.draft()?.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.draft()?.flush()
    }
}

pub fn cannot_write(path: &Path, error: &io::Error) -> Fault {
    let shown = quoted_path(path);
    if error.kind() == io::ErrorKind::NotFound {
        return fault!(
            "cannot write {shown}: its folder does not exist",
            "impossible d'écrire {shown} : son dossier n'existe pas";
            "make the folder, or give --out another path",
            "créez le dossier, ou donnez un autre chemin à --out");
    }
    fault!(
        "cannot write {shown}: {error}", "impossible d'écrire {shown} : {error}";
        "close it if a program has it open, check the rights and the free space, or give --out another path",
        "fermez-le s'il est ouvert ailleurs, vérifiez les droits et la place libre, ou donnez un autre chemin à --out")
}

/// Runs `write` on standard output, and turns its failure into the command's.
pub fn to_stdout<T>(write: impl FnOnce(Out) -> io::Result<T>) -> Result<T, Error> {
    let mut stdout = BufWriter::new(io::stdout());
    write(&mut stdout).and_then(|done| stdout.flush().map(|()| done)).map_err(Error::of_stdout)
}
