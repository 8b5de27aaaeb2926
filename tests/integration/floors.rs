//! The shape of the source: imports only go down the floors, and never round in a circle.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// From the ground up. The front ends share the top floor, and do not know each other.
const FLOORS: [&[&str]; 4] = [&["base"], &["games"], &["present"], &["api", "cli", "lab"]];

/// What only `cli` may touch.
const WORLD: [&str; 12] = [
    "std::env",
    "std::fs",
    "std::process",
    "std::net",
    "stdout",
    "stderr",
    "stdin",
    "println!",
    "clap",
    "indicatif",
    "tempfile",
    "thread_local!",
];

type Module = Vec<String>;

/// Each module's code, without its comments and tests.
fn modules(folder: &Path, parent: &[String], found: &mut BTreeMap<Module, String>) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let name = path.file_stem().unwrap().to_str().unwrap().to_owned();
        let module = [parent, &[name.clone()][..usize::from(name != "mod")]].concat();
        if path.is_dir() {
            modules(&path, &module, found);
        } else if path.extension().is_some_and(|it| it == "rs") && !["tests", "lib", "main"].contains(&&*name)
        {
            let code = fs::read_to_string(path).unwrap().replace('\r', "");
            let code = code.split("#[cfg(test)]\nmod tests {").next().unwrap();
            found.insert(
                module,
                code.lines()
                    .filter(|line| !line.trim_start().starts_with("//"))
                    .collect::<Vec<_>>()
                    .join("\n"),
            );
        }
    }
}

fn source() -> BTreeMap<Module, String> {
    let mut found = BTreeMap::new();
    modules(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &[], &mut found);
    assert!(found.len() > 100);
    found
}

/// Every path from `crate` or `super` that a module's code names, with its braces spread out.
fn imports(module: &Module, code: &str) -> Vec<Module> {
    let spaced = code.replace("::", " :: ").chars().fold(String::new(), |text, c| match c {
        c if c.is_alphanumeric() || "_:".contains(c) => text + c.encode_utf8(&mut [0; 4]),
        c => text + &format!(" {c} "),
    });
    let words: Vec<&str> = spaced.split_whitespace().collect();
    let mut paths = Vec::new();
    let mut at = 0;
    while at + 1 < words.len() {
        match words[at..at + 2] {
            ["crate" | "super", "::"] => spread(&words, &mut at, module.clone(), &mut paths),
            _ => at += 1,
        }
    }
    paths
}

fn spread(words: &[&str], at: &mut usize, mut path: Module, paths: &mut Vec<Module>) {
    loop {
        *at += 1;
        match words[*at - 1] {
            "crate" => path.clear(),
            "super" => drop(path.pop()),
            "{" => {
                while words[*at] != "}" {
                    if words[*at] == "," { *at += 1 } else { spread(words, at, path.clone(), paths) }
                }
                return *at += 1;
            }
            word => path.push(word.into()),
        }
        if words.get(*at) != Some(&"::") {
            return paths.push(path);
        }
        *at += 1;
    }
}

fn faults(source: &BTreeMap<Module, String>) -> Vec<String> {
    let floor = |module: &Module| FLOORS.iter().position(|floor| floor.contains(&&*module[0]));
    let mut faults = Vec::new();
    // Between siblings, at the depth where two paths part.
    let mut links: BTreeSet<(Module, Module)> = BTreeSet::new();
    for (module, code) in source {
        for path in imports(module, code) {
            if path[0] != module[0] && floor(&path).is_none_or(|to| Some(to) >= floor(module)) {
                faults.push(format!("{} imports {}", module.join("::"), path.join("::")));
            }
            if let Some(depth) = module.iter().zip(&path).position(|(a, b)| a != b) {
                links.insert((module[..=depth].to_vec(), path[..=depth].to_vec()));
            }
        }
    }
    // What is left once no module at either end of a chain remains is a circle.
    loop {
        let (from, to): (BTreeSet<_>, BTreeSet<_>) = links.iter().cloned().unzip();
        let before = links.len();
        links.retain(|(a, b)| to.contains(a) && from.contains(b));
        if links.len() == before {
            faults.extend(
                links.iter().map(|(a, b)| format!("circle: {} imports {}", a.join("::"), b.join("::"))),
            );
            return faults;
        }
    }
}

#[test]
fn imports_only_go_down_and_make_no_circle() {
    assert_eq!(faults(&source()), [""; 0]);
}

#[test]
fn an_import_that_goes_up_or_round_is_caught() {
    let with = |module: &str, line: &str| {
        let mut source = source();
        *source.get_mut(&module.split("::").map(String::from).collect::<Vec<_>>()).unwrap() += line;
        faults(&source)
    };
    assert!(
        with("games::hikers::moves", "use crate::{base::table, present::lang};")
            .contains(&"games::hikers::moves imports present::lang".into())
    );
    assert!(
        with("api::run", "fn f() { crate::cli::main(); }").contains(&"api::run imports cli::main".into())
    );
    assert!(
        with("games::hikers::point", "use super::board::Board;")
            .contains(&"circle: games::hikers::point imports games::hikers::board".into())
    );
}

#[test]
fn only_the_command_line_touches_the_world() {
    for (module, code) in source().iter().filter(|(module, _)| module[0] != "cli") {
        assert_eq!(WORLD.iter().find(|word| code.contains(**word)), None, "{module:?}");
    }
}

#[test]
fn the_games_hold_no_flag_no_french_and_no_global_state() {
    for (module, code) in source().iter().filter(|(module, _)| ["base", "games"].contains(&&*module[0])) {
        let is_global = code.lines().any(|line| line.split_whitespace().take(2).any(|word| word == "static"));
        assert!(!is_global && !code.contains("--") && !code.contains(['é', 'è', 'à']), "{module:?}");
    }
}
