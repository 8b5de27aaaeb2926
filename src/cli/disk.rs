//! What journals and `--out` both ask of the disk, and its refusals in the user's words.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use same_file::Handle;

use crate::present::lang::{Text, text};

/// Linux gives up after this many links too.
const MOST_LINKS: usize = 40;
/// These are the codes of Windows' sharing and lock violations.
const OPEN_ELSEWHERE: [i32; 2] = [32, 33];

/// Waits until the file is on the disk. Some network drives cannot be asked, which is no reason to fail.
pub fn sync(file: &File) -> io::Result<()> {
    match file.sync_all() {
        Err(error) if is_unsupported(&error) => Ok(()),
        synced => synced,
    }
}

/// Makes the name of a new or renamed file survive a power cut, on the systems that open a folder as a file.
pub fn sync_folder_of(path: &Path) {
    if let Ok(folder) = File::open(folder_of(path)) {
        let _ = sync(&folder);
    }
}

fn is_unsupported(error: &io::Error) -> bool {
    // On a Mac, ENOTSUP differs from EOPNOTSUPP and has no `ErrorKind`.
    #[cfg(unix)]
    {
        use rustix::io::Errno;
        if Errno::from_io_error(error).is_some_and(|code| [Errno::NOTSUP, Errno::OPNOTSUPP].contains(&code)) {
            return true;
        }
    }
    matches!(error.kind(), ErrorKind::InvalidInput | ErrorKind::Unsupported)
}

/// Whether `path` still names this open file. The error is `NotFound` if it names nothing.
pub fn is_at(file: &File, path: &Path) -> io::Result<bool> {
    // Opening a pipe would wait for ever.
    if !fs::metadata(path)?.is_file() {
        return Ok(false);
    }
    Ok(Handle::from_file(file.try_clone()?)? == Handle::from_path(path)?)
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// What a link leads to, whether or not that exists yet. Writing there keeps the link a link.
pub fn link_target(path: &Path) -> PathBuf {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        // `components` drops a final slash, with which the system would follow the link itself.
        let Ok(target) = fs::read_link(path.components()) else { break };
        path = folder_of(&path).join(target);
    }
    path
}

/// Says why a file could not be opened or written.
pub fn cause(error: &io::Error) -> Text {
    if is_open_elsewhere(error) {
        return text!("another program has it open", "il est ouvert dans un autre programme");
    }
    match error.kind() {
        ErrorKind::NotFound | ErrorKind::NotADirectory => {
            text!("its folder does not exist", "son dossier n'existe pas")
        }
        ErrorKind::StorageFull => text!("the disk is full", "le disque est plein"),
        ErrorKind::QuotaExceeded => text!("your disk quota is used up", "votre quota de disque est atteint"),
        ErrorKind::WriteZero => text!("the disk did not take all of it", "le disque n'a pas tout accepté"),
        ErrorKind::FileTooLarge => {
            text!("it is larger than a file may be here", "il dépasse la taille permise ici pour un fichier")
        }
        ErrorKind::IsADirectory => text!("a folder has that name", "un dossier porte ce nom"),
        ErrorKind::PermissionDenied => text!("the system refuses", "le système le refuse"),
        ErrorKind::ReadOnlyFilesystem => text!("the drive is read-only", "le disque est en lecture seule"),
        _ => {
            let message = error.to_string();
            let words = message.split(" (os error").next().unwrap_or_default();
            text!("{words}", "{words}")
        }
    }
}

/// Says what to do about the error. `flag` is the one that names the file, such as `--out`.
pub fn cure(error: &io::Error, flag: &str) -> Text {
    let Text { en, fr } = match error.kind() {
        _ if is_open_elsewhere(error) => text!("close it", "fermez-le"),
        ErrorKind::NotFound | ErrorKind::NotADirectory => text!("make the folder", "créez le dossier"),
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::WriteZero => {
            text!("make room", "faites de la place")
        }
        ErrorKind::FileTooLarge => text!(
            "raise the limit on the size of files (ulimit -f)",
            "relevez la limite de taille des fichiers (ulimit -f)"
        ),
        ErrorKind::IsADirectory => text!("move it", "déplacez-le"),
        // Windows also denies permission for a file that is open in a spreadsheet.
        _ => text!(
            "close it if a program has it open, check the rights",
            "fermez-le s'il est ouvert ailleurs, vérifiez les droits"
        ),
    };
    text!("{en}, or give {flag} another path", "{fr}, ou donnez un autre chemin à {flag}")
}

fn is_open_elsewhere(error: &io::Error) -> bool {
    cfg!(windows) && error.raw_os_error().is_some_and(|code| OPEN_ELSEWHERE.contains(&code))
}
