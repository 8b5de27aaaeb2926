//! Why a file could not be written, in the user's words.

use std::any::Any;
use std::io::{self, ErrorKind};
use std::path::Path;

use crate::present::fault::{Fault, quoted_path};
use crate::present::lang::{Text, text};

/// Windows' sharing and lock violations.
const OPEN_ELSEWHERE: [i32; 2] = [32, 33];

pub fn cannot_write(path: &Path, error: &io::Error) -> Fault {
    let shown = quoted_path(path);
    let (cause, cure) = cause_and_cure(error);
    Fault::new(
        Text {
            en: format!("cannot write {shown}: {}", cause.en),
            fr: format!("impossible d'écrire {shown} : {}", cause.fr),
        },
        Text {
            en: format!("{}, or give --out another path", cure.en),
            fr: format!("{}, ou donnez un autre chemin à --out", cure.fr),
        },
    )
}

pub fn cause_and_cure(error: &io::Error) -> (Text, Text) {
    let make_room = || text!("make room", "faites de la place");
    let close = || {
        text!(
            "close it if a program has it open, check the rights",
            "fermez-le s'il est ouvert ailleurs, vérifiez les droits"
        )
    };
    match error.kind() {
        _ if cfg!(windows) && error.raw_os_error().is_some_and(|code| OPEN_ELSEWHERE.contains(&code)) => (
            text!("another program has it open", "il est ouvert dans un autre programme"),
            text!("close it", "fermez-le"),
        ),
        ErrorKind::NotFound | ErrorKind::NotADirectory => (
            text!("its folder does not exist", "son dossier n'existe pas"),
            text!("make the folder", "créez le dossier"),
        ),
        ErrorKind::StorageFull => (text!("the disk is full", "le disque est plein"), make_room()),
        ErrorKind::QuotaExceeded => {
            (text!("your disk quota is used up", "votre quota de disque est atteint"), make_room())
        }
        ErrorKind::FileTooLarge => (
            text!("it is larger than a file may be here", "il dépasse la taille permise ici pour un fichier"),
            text!("ask for fewer rows", "demandez moins de lignes"),
        ),
        ErrorKind::IsADirectory => {
            (text!("a folder has that name", "un dossier porte ce nom"), text!("move it", "déplacez-le"))
        }
        // Windows also says this of a file that is open in a spreadsheet.
        ErrorKind::PermissionDenied => (text!("the system refuses", "le système le refuse"), close()),
        ErrorKind::ReadOnlyFilesystem => {
            (text!("the drive is read-only", "le disque est en lecture seule"), close())
        }
        _ => {
            let words = error.to_string();
            let words = words.split(" (os error").next().unwrap_or_default();
            (text!("{words}", "{words}"), close())
        }
    }
}

/// The system's error, where a panic spells it out as `Os { code: 28, … }`.
pub fn of_panic(panic: Box<dyn Any + Send>) -> io::Error {
    let code = || panic.downcast_ref::<String>()?.split_once("code: ")?.1.split(',').next()?.parse().ok();
    code().map_or_else(|| io::Error::other("input/output error"), io::Error::from_raw_os_error)
}
