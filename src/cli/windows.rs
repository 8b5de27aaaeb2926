//! What Windows leaves to the program: a window that closes as soon as it ends, and wildcards.

use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use super::console;
use crate::present::fault::quoted_path;
use crate::present::lang::{Lang, text};

/// Whether the program was double-clicked, or had a file dropped on it. It then has a console of its own, in which
/// no prompt has moved the cursor.
pub fn is_double_clicked(arguments: &[OsString]) -> bool {
    let has_no_command = match arguments {
        [_] => true,
        [_, dropped] => Path::new(dropped).is_absolute(),
        _ => false,
    };
    let screen = winapi_util::console::screen_buffer_info(winapi_util::HandleRef::stderr());
    has_no_command
        && io::stdin().is_terminal()
        && screen.is_ok_and(|screen| screen.cursor_position() == (0, 0))
}

/// Says what the program is and where the lab is, and keeps the window open until that is read.
pub fn introduce(lang: Lang) {
    let beside = std::env::current_exe().map(|program| program.with_file_name("lab.html"));
    let lab = match beside.ok().filter(|lab| lab.is_file()).as_deref().map(quoted_path) {
        Some(lab) => text!(
            "To experiment with nothing to type, open the lab in a browser:\n{lab}",
            "Pour expérimenter sans rien taper, ouvrez le laboratoire dans un navigateur :\n{lab}"
        ),
        None => text!(
            "To experiment with nothing to type, open the lab in a browser: it is the file lab.html, in the zip archive that this program came in.",
            "Pour expérimenter sans rien taper, ouvrez le laboratoire dans un navigateur : c'est le fichier lab.html, dans l'archive zip de ce programme."
        ),
    };
    let paragraphs = [
        text!(
            "hasard simulates two classroom games, the Lost Hikers and the Quantum Race.",
            "hasard simule deux jeux pour la classe, les randonneurs égarés et la Course Quantique."
        ),
        lab,
        text!(
            "This program takes typed commands. To list them, open a terminal in its folder and type:\n.\\hasard --help",
            "Ce programme reçoit des commandes tapées. Pour en voir la liste, ouvrez un terminal dans son dossier et tapez :\n.\\hasard --help"
        ),
        text!("Press Enter to close this window.", "Appuyez sur Entrée pour fermer cette fenêtre."),
    ];
    for paragraph in paragraphs {
        eprintln!();
        console::note(lang, &paragraph);
    }
    let _ = io::stdin().read_line(&mut String::new());
}

/// Gives the files that `*` and `?` stand for or, if there are none, the path itself, as a Unix shell does.
pub fn expanded(path: &Path) -> Vec<PathBuf> {
    // A bracket is a plain character in a Windows name, so it is escaped.
    let pattern = path.to_str().filter(|path| path.contains(['*', '?'])).map(|path| path.replace('[', "[[]"));
    let options = glob::MatchOptions { case_sensitive: false, ..glob::MatchOptions::new() };
    let matches = pattern.and_then(|pattern| glob::glob_with(&pattern, options).ok());
    let files: Vec<PathBuf> = matches.into_iter().flatten().flatten().collect();
    if files.is_empty() { vec![path.into()] } else { files }
}
