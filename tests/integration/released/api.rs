//! Each public item of the release, used as another crate would: this file must go on compiling unchanged.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::process::ExitCode;
use std::str::FromStr;

use hasard::{Fault, Kernel, Scenario, Totals};

#[test]
fn the_released_types_keep_their_traits() {
    fn plain<T: Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static>() {}
    fn comparable<T: PartialEq + Eq>() {}
    fn copied<T: Copy>() {}
    fn error<T: Error + Display>() {}
    fn parsed<T: FromStr<Err = Fault>>() {}

    plain::<Scenario>();
    parsed::<Scenario>();
    plain::<Totals>();
    comparable::<Totals>();
    plain::<Kernel>();
    comparable::<Kernel>();
    copied::<Kernel>();
    plain::<Fault>();
    comparable::<Fault>();
    error::<Fault>();
}

#[test]
fn the_released_functions_keep_their_signatures() {
    let _: fn() -> ExitCode = hasard::main;
    let _: fn(&Scenario, u64, u64, Kernel) -> Totals = Scenario::play;
}

#[test]
fn every_kernel_gives_the_released_totals() {
    let released: [(&str, u64, u64, &[u64]); 5] = [
        ("walk", 300, 3377, &[300]),
        ("walk --strategy planner --level 3 --max-turns 9", 183, 1152, &[183]),
        ("hikers --players 3 --level 2", 300, 22374, &[115, 100, 85]),
        ("race", 300, 3600, &[67, 73]),
        ("race --length 4 --strategy best,random", 300, 2400, &[90, 62]),
    ];
    for (line, finished, turns, wins) in released {
        let scenario: Scenario = line.parse().unwrap();
        for kernel in [Kernel::Rules, Kernel::Portable, Kernel::Vector] {
            let totals = scenario.play(7, 300, kernel);
            let fields: (u64, u64, Vec<u64>) = (totals.finished, totals.turns, totals.wins);
            assert_eq!(fields, (finished, turns, wins.to_vec()), "{line} on {kernel:?}");
        }
    }
}

#[test]
fn a_bad_scenario_is_a_fault_that_names_what_is_wrong() {
    for (line, named) in [("walk --side 99", "99"), ("chess", "chess"), ("walk --obstacles r99c1", "r99c1")] {
        let fault: Fault = Scenario::from_str(line).unwrap_err();
        assert_eq!(fault.clone(), fault);
        let error: Box<dyn Error + Send + Sync> = fault.into();
        assert!(error.to_string().contains(named), "{line}: {error}");
    }
}
