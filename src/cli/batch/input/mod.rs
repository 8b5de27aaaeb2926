//! Turns the bytes of a scenario file into its filled cells. The file's content tells its format, not its name.

mod archive;
mod book;
mod encoding;
mod excel;
mod ods;
mod sheet;
mod text;
mod xls;
mod xlsx;

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use same_file::Handle;

pub use self::book::{Book, Tab};
pub use self::sheet::{Entry, Kind, Row, Sheet, column_letters};
use crate::present::fault::{Fault, fault, quoted, quoted_path};
use crate::present::lang::{Text, text};

/// This limit holds for the file, for its parts once unpacked, and for its cells once repeated.
const MOST_BYTES: usize = 16 << 20;

/// A scenario file as it was read.
pub struct Input {
    bytes: Vec<u8>,
    /// This recognises the file under any name, so that results never overwrite it.
    identity: Option<Handle>,
}

impl Input {
    /// `-` is standard input.
    pub fn open(path: &Path) -> Result<Self, Fault> {
        let input = Self::read(path).map_err(|error| cannot_read(path, &error))?;
        if input.bytes.starts_with(b"hasard journal ") {
            let shown = quoted_path(path);
            return Err(fault!(
                "{shown} is a journal, not a scenario file", "{shown} est un journal, pas un fichier de scénarios";
                "give it to hasard merge, or to --journal", "donnez-le à hasard merge, ou à --journal"));
        }
        if input.bytes.len() > MOST_BYTES { Err(too_large()) } else { Ok(input) }
    }

    fn read(path: &Path) -> io::Result<Self> {
        let limit = MOST_BYTES as u64 + 1;
        let mut bytes = Vec::new();
        let identity = if path == Path::new("-") {
            io::stdin().take(limit).read_to_end(&mut bytes)?;
            Handle::stdin()
        } else {
            let file = File::open(path)?;
            (&file).take(limit).read_to_end(&mut bytes)?;
            Handle::from_file(file)
        };
        Ok(Self { bytes, identity: identity.ok() })
    }

    pub fn is_at(&self, path: &Path) -> bool {
        path.is_file() && Handle::from_path(path).is_ok_and(|file| Some(file) == self.identity)
    }

    pub fn into_contents(self) -> Result<Contents, Fault> {
        match self.bytes[..] {
            [b'P', b'K', 3, 4, ..] => archive::open(&self.bytes).map(Contents::Workbook),
            [0xd0, 0xcf, 0x11, 0xe0, ..] => xls::open(self.bytes).map(Contents::Workbook),
            _ => text::read(self.bytes),
        }
    }
}

pub enum Contents {
    /// There is a `warning` if the encoding is a guess.
    Text {
        sheet: Sheet,
        warning: Option<Text>,
    },
    Workbook(Book),
}

fn cannot_read(path: &Path, error: &io::Error) -> Fault {
    let shown = quoted_path(path);
    let problem = match error.kind() {
        io::ErrorKind::NotFound => text!("there is no file {shown}", "le fichier {shown} n'existe pas"),
        _ if path.is_dir() => text!("{shown} is a folder", "{shown} est un dossier"),
        _ => text!("cannot read {shown}: {error}", "impossible de lire {shown} : {error}"),
    };
    let fix = text!(
        "name a CSV, TSV, xlsx, xls or ods file, or - for standard input",
        "indiquez un fichier CSV, TSV, xlsx, xls ou ods, ou - pour l'entrée standard"
    );
    Fault::new(problem, fix)
}

pub fn too_large() -> Fault {
    let most = MOST_BYTES >> 20;
    fault!(
        "the file holds more than {most} MB, unpacked",
        "le fichier dépasse {most} Mo, une fois décompressé";
        "keep the scenarios alone in it, split it, or write ranges such as 3..10 in place of many rows",
        "n'y gardez que les scénarios, scindez-le, ou remplacez des lignes par des plages comme 3..10")
}

fn unreadable(problem: Text) -> Fault {
    let fix = text!(
        "save the scenarios from a spreadsheet as .xlsx, .ods or CSV",
        "enregistrez les scénarios depuis un tableur en .xlsx, .ods ou CSV"
    );
    Fault::new(problem, fix)
}

fn has_a_password() -> Fault {
    fault!(
        "the workbook has a password", "le classeur est protégé par un mot de passe";
        "save a copy without one", "enregistrez-en une copie sans mot de passe")
}

pub fn holds_results() -> Fault {
    fault!(
        "this file holds results, not scenarios", "ce fichier contient des résultats, pas des scénarios";
        "give the file of scenarios, or make one with the columns name, game and those of the set-up alone",
        "indiquez le fichier des scénarios, ou faites-en un avec les seules colonnes nom, jeu et celles de la mise en place")
}

fn damaged(error: impl ToString) -> Fault {
    let cause = quoted(&error.to_string());
    unreadable(text!(
        "the file is damaged, or is no workbook ({cause})",
        "le fichier est abîmé, ou n'est pas un classeur ({cause})"
    ))
}
