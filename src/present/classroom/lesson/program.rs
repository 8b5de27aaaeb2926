//! Part 9: the small program that the rule sheet invites its reader to write.

use maud::{Markup, html};

use super::facts::Lesson;
use super::outline::Part;
use super::python::{self, BLANK, PATIENCE, Program};
use super::walker::Walker;
use super::widgets::answer;
use crate::present::classroom::page::prose;
use crate::present::lang::{Lang, say};

pub fn part(lang: Lang, lesson: &Lesson) -> Part {
    let walker = lesson.textbook();
    let program = python::program(lang, walker);
    let blanks = program.source.matches(BLANK).count() / 2;
    let body = html! {
        (super::game::warning(lang, lesson))
        (prose!(
            lang,
            "This Python program plays {} on this page's board. **Fill in its {blanks} blanks**, then run it on a computer or a calculator. If it is slow, play fewer games.",
            "Ce programme Python joue {} sur le plateau de cette page. **Complétez ses {blanks} trous**, puis exécutez-le sur un ordinateur ou une calculatrice. S'il est lent, réduisez le nombre de parties.",
            lang.games(program.games)
        ))
        div.to-fill { (listing(lang, &program, lang.pick("hiker_to_fill.py", "randonneur_a_completer.py"), false)) }
        (answer(lang, html! {
            (result(lang, walker, program.games))
            (listing(lang, &program, lang.pick("hiker.py", "randonneur.py"), true))
        }))
    };
    Part {
        id: "program",
        title: lang.pick("Programming a simulation", "Programmer une simulation"),
        level: lang.pick("age 15", "le lycée"),
        minutes: 30,
        question: say!(
            lang,
            "The rule sheet suggests writing a small program. What will it find?",
            "La fiche invite à écrire un petit programme. Que va-t-il trouver ?"
        ),
        body,
    }
}

fn listing(lang: Lang, program: &Program, file: &str, is_filled: bool) -> Markup {
    html! {
        div.listing {
            pre {
                @for line in program.source.lines() {
                    @let (code, comment) = line.split_at(line.find('#').unwrap_or(line.len()));
                    @for (index, run) in code.split(BLANK).enumerate() {
                        @if index % 2 == 0 { (run) } @else if is_filled { mark { (run) } } @else { mark.blank { "..." } }
                    }
                    @if !comment.is_empty() { i { (comment) } }
                    "\n"
                }
            }
            div.control.row { button data-file=(file) { (say!(lang, "Save {file}", "Enregistrer {file}")) } }
        }
    }
}

fn result(lang: Lang, walker: &Walker, games: u64) -> Markup {
    if let Some((mean, sd)) = walker.spread() {
        let margin = 2.0 * sd / (games as f64).sqrt();
        let [exact, low, high] = [mean, mean - margin, mean + margin].map(|turns| lang.decimal(turns, 2));
        return prose!(
            lang,
            "**A mean near {exact} turns**, the exact value, and another at each run. About 95% of runs give from {low} to {high}.",
            "**Une moyenne proche de {exact} lancers**, la valeur exacte, et différente à chaque exécution. Environ 95 % des exécutions donnent de {low} à {high}."
        );
    }
    if !walker.is_sure {
        return prose!(
            lang,
            "**Always 0.** No game ends on this board, so the program gives each one up after {PATIENCE} turns.",
            "**Toujours 0.** Aucune partie ne finit sur ce plateau : le programme abandonne donc chacune après {PATIENCE} lancers."
        );
    }
    prose!(
        lang,
        "Games are too long to play out on this board, so the program counts those that end within {PATIENCE} turns. It finds **a share near {}**, the exact chance.",
        "Sur ce plateau, les parties sont trop longues pour être jouées jusqu'au bout : le programme compte celles qui finissent en {PATIENCE} lancers au plus. Il trouve **une fréquence proche de {}**, la probabilité exacte.",
        lang.chance(walker.at_most[PATIENCE])
    )
}
