//! The file that a page is written to.

use std::path::PathBuf;

use crate::cli::error::Error;
use crate::cli::output::file::WholeFile;
use crate::cli::signals;
use crate::present::fault::{Fault, quoted_path};
use crate::present::lang::text;

pub struct PageFile {
    /// The path, as a message quotes it.
    pub shown: String,
    file: WholeFile,
}

impl PageFile {
    /// Makes sure, before the work, that a browser will open the file and that it can be written.
    pub fn prepare(path: PathBuf) -> Result<Self, Fault> {
        let shown = quoted_path(&path);
        let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
        if (extension != "html" && extension != "htm")
            || path.to_string_lossy().ends_with(std::path::is_separator)
        {
            let problem =
                text!("{shown} is not the name of a web page", "{shown} n'est pas un nom de page web");
            let fix = if extension == "pdf" {
                text!(
                    "end the name in .html, then print the page to PDF from a browser",
                    "terminez le nom par .html, puis imprimez la page en PDF depuis un navigateur"
                )
            } else {
                text!(
                    "give a file name that ends in .html",
                    "donnez un nom de fichier qui se termine par .html"
                )
            };
            return Err(Fault::new(problem, fix).at_flag("out"));
        }
        Ok(Self { shown, file: WholeFile::prepare(&path)? })
    }

    pub fn save(mut self, page: &str) -> Result<(), Error> {
        signals::check()?;
        self.file.write_with(|out| out.write_all(page.as_bytes()))?;
        self.file.commit()
    }
}
