//! `--out x.svg` draws the very values of its table, and a batch is drawn against what varies in it.

use std::collections::BTreeMap;

use crate::common::{Folder, Row, number, rows, table, unwrapped};
use quick_xml::events::Event;

/// An element with its attributes, and its words under `""`. It has the `class` of its group if none of its own.
type Element = (String, BTreeMap<String, String>);

struct Picture {
    elements: Vec<Element>,
    /// The table that the same run printed.
    table: Vec<Row>,
}

/// What `line` saves, in a folder where `in.csv` holds `input`. Reading it proves it well-formed.
fn drawn_from(line: &str, input: &str) -> Picture {
    let folder = Folder::with("in.csv", input);
    let ran = folder.run(&format!("{line} --seed 3 --format csv --out x.svg"));
    assert_eq!(ran.code, 0, "{line}: {}", ran.stderr);
    let svg = folder.text("x.svg");
    assert!(!svg.contains("NaN") && !svg.contains(|c: char| c.is_control() && c != '\n'), "{line}");

    let mut reader = quick_xml::Reader::from_str(&svg);
    let mut elements = Vec::<Element>::new();
    let mut classes = Vec::new();
    loop {
        match reader.read_event().unwrap() {
            Event::Start(tag) => {
                let raw = tag.trim_end().to_owned();
                let (name, rest) = raw.split_once(' ').unwrap_or((&raw, ""));
                let pairs = rest.split_terminator('"').collect::<Vec<_>>();
                let pairs =
                    pairs.chunks(2).map(|pair| (pair[0].trim_matches([' ', '=']).into(), pair[1].into()));
                let mut attributes: BTreeMap<String, String> = pairs.collect();
                let class = classes.last().cloned().filter(|class: &String| !class.is_empty());
                classes.push(class.or(attributes.get("class").cloned()).unwrap_or_default());
                attributes.insert("class".into(), classes.last().unwrap().clone());
                elements.push((name.into(), attributes));
            }
            Event::Text(words) => {
                elements.last_mut().into_iter().for_each(|it| *it.1.entry("".into()).or_default() += &words)
            }
            Event::End(_) => drop(classes.pop()),
            Event::Eof => break,
            _ => {}
        }
    }
    assert!(elements[0].0 == "svg" && elements[0].1["viewBox"].starts_with("0 0 ") && classes.is_empty());
    Picture { elements, table: rows(&ran.stdout) }
}

fn drawn(line: &str) -> Picture {
    drawn_from(line, "")
}

impl Picture {
    fn all(&self, name: &str, class: &str) -> Vec<&BTreeMap<String, String>> {
        self.elements.iter().filter(|it| it.0 == name && it.1["class"] == class).map(|it| &it.1).collect()
    }

    fn labels(&self) -> Vec<&str> {
        self.elements.iter().filter(|it| it.0 == "text").filter_map(|it| Some(it.1.get("")?.trim())).collect()
    }

    fn says(&self, words: &str) -> bool {
        self.labels().join(" ").contains(words)
    }

    fn panels(&self) -> Vec<&str> {
        self.all("text", "panel").iter().map(|title| title[""].trim()).collect()
    }

    /// What follows the title of the last chart that starts with these words.
    fn from(mut self, title: &str) -> Self {
        let is_title = |element: &Element| element.1.get("").is_some_and(|it| it.starts_with(title));
        let at = self.elements.iter().rposition(is_title).expect(title);
        self.elements.drain(..at);
        self
    }

    /// The numbers of the paths of this class, in groups of `N`.
    fn path<const N: usize>(&self, class: &str) -> Vec<[f64; N]> {
        let path: String = self.all("path", class).iter().map(|path| path["d"].as_str()).collect();
        let numbers =
            path.split(|c: char| c == ' ' || c.is_alphabetic()).filter_map(|number| number.parse().ok());
        numbers.collect::<Vec<f64>>().chunks(N).map(|chunk| chunk.try_into().unwrap()).collect()
    }

    fn centres(&self, class: &str, coordinate: &str) -> Vec<f64> {
        self.all("circle", class).iter().map(|circle| circle[coordinate].parse().unwrap()).collect()
    }

    fn column(&self, name: &str) -> Vec<f64> {
        self.table.iter().map(|row| number(row, name)).collect()
    }

    /// Where the grid's lines put a value, by the labels of two of them.
    fn scale(&self, [(low, low_label), (high, high_label)]: [(f64, &str); 2]) -> impl Fn(f64) -> f64 {
        let level = |label: &str| {
            let at = self
                .elements
                .iter()
                .position(|it| it.1.get("").is_some_and(|it| it.trim() == label))
                .expect(label);
            self.elements[at - 1].1["d"].rsplit(' ').next().unwrap().parse::<f64>().unwrap()
        };
        let bottom = level(low_label);
        let top = level(high_label);
        move |value| bottom + (top - bottom) * (value - low) / (high - low)
    }
}

fn assert_drawn_at(drawn: impl IntoIterator<Item = f64>, values: &[f64], scale: impl Fn(f64) -> f64) {
    let drawn: Vec<f64> = drawn.into_iter().collect();
    assert!(
        drawn.len() >= 2 && drawn.len() == values.len(),
        "{} marks for {} values",
        drawn.len(),
        values.len()
    );
    for (drawn, value) in drawn.iter().zip(values) {
        assert!(
            (drawn - scale(*value)).abs() < 0.05,
            "{value} is drawn at {drawn}, not at {}",
            scale(*value)
        );
    }
}

#[test]
fn a_distribution_has_the_tables_shares_as_bars_and_its_exact_chances_as_a_line() {
    let picture = drawn("walk --games 5000 --exact --table turns");
    let shown = picture.column("at_most").iter().position(|&share| share >= 0.999).unwrap() + 1;
    let scale = picture.scale([(0.0, "0%"), (0.08, "8%")]);
    assert_drawn_at(
        picture.path::<5>("bars").iter().map(|bar| bar[1]),
        &picture.column("share")[..shown],
        &scale,
    );
    assert_drawn_at(
        picture.path::<2>("exact").iter().map(|point| point[1]),
        &picture.column("exact")[..shown],
        &scale,
    );
    assert!(picture.says("hasard walk --seed 3 --games 5000 --exact"));
}

#[test]
fn a_summary_is_drawn_as_turns_or_hands_in_the_readers_language() {
    for (line, title) in [
        ("walk", "Turns in a game"),
        ("hikers --table summary --lang fr", "Lancers par partie"),
        ("hikers --table seats", "Wins by seat"),
        ("race --lang fr", "Taux de victoire par main"),
        ("race --length 20", "Win rate by hand"),
        ("race --hand XXHHcXI", "Win rate by hand"),
    ] {
        let picture = drawn(&format!("{line} --games 300"));
        assert!(picture.labels()[0] == title && !picture.path::<5>("bars").is_empty(), "{line}");
        assert!(!picture.labels().contains(&"exact") && picture.labels().len() < 250, "{line}");
    }
}

#[test]
fn hands_are_drawn_best_first_each_with_its_exact_rate() {
    let mut picture = drawn("race --each-hand --games 500 --exact");
    picture.table.sort_by(|a, b| number(b, "win_rate").total_cmp(&number(a, "win_rate")));
    let hands: Vec<&str> = picture.table.iter().map(|row| row["hand"].as_str()).collect();
    assert_eq!(hands.len(), 84);
    assert_eq!(picture.labels().into_iter().filter(|label| hands.contains(label)).collect::<Vec<_>>(), hands);
    let bars = picture.path::<5>("bars");
    let scale = |rate| rate * (bars[0][2] - bars[0][0]) / picture.column("win_rate")[0];
    assert_drawn_at(bars.iter().map(|bar| bar[2] - bar[0]), &picture.column("win_rate"), scale);
    let rings = picture.centres("exact", "cx").into_iter().zip(&bars).map(|(x, bar)| x - bar[0]);
    assert_drawn_at(rings, &picture.column("exact"), scale);
}

#[test]
fn a_table_with_no_chart_is_refused_before_the_run() {
    for (line, words) in [
        ("walk --games 1e11 --table games", "the table games has no chart"),
        ("race --games 1e11 --table matchups", "--table hands"),
        ("walk --games 1e11 --table turns --table steps", "names several"),
        ("claims", "the table claims has no chart"),
        ("show race", "the table instants has no chart"),
    ] {
        let folder = Folder::new();
        let ran = folder.run(&format!("{line} --out x.svg"));
        assert_eq!((ran.code, ran.stdout.as_str()), (2, ""), "{line}");
        assert!(unwrapped(&ran.stderr).contains(words), "{}", ran.stderr);
        assert_eq!(folder.list("").len(), 0);
    }
}

#[test]
fn a_picture_of_nothing_says_so() {
    let wall = "--games 5 --max-turns 50 --obstacles r9c1,r9c2,r9c3,r9c4,r9c5";
    assert!(drawn(&format!("walk {wall}")).says("No game finished. There is nothing to draw."));
    assert!(
        drawn_from(&format!("batch in.csv {wall}"), "game,rose\nwalk,123456|214365").says("nothing to draw")
    );
}

#[test]
fn a_sweep_has_its_numbers_across_and_a_series_for_each_choice() {
    let picture =
        drawn_from("batch in.csv --games 400 --exact", "game,strategy,side\nwalk,textbook|planner,6|3..5");
    let mut expected = picture.table.clone();
    expected.sort_by_key(|row| (row["strategy"] == "planner", row["side"].clone()));
    let column = |name| expected.iter().map(|row| number(row, name)).collect::<Vec<_>>();
    let scale = picture.scale([(8.0, "8"), (10.0, "10")]);
    assert_drawn_at(picture.path::<2>("line").iter().map(|point| point[1]), &column("turns"), &scale);
    // The first series has round rings, and the second has those of its own shape.
    let mut rings = picture.centres("exact", "cy");
    for ring in picture.all("path", "exact") {
        rings.push(ring["transform"].split([' ', ')']).nth(1).unwrap().parse().unwrap());
    }
    assert_drawn_at(rings, &column("turns_exact"), &scale);
    assert!(["side", "textbook", "planner"].iter().all(|label| picture.labels().contains(label)));
}

#[test]
fn a_mean_that_leaves_out_unfinished_games_has_a_star_and_a_footnote() {
    let drawn = |input| drawn_from("batch in.csv --games 300", input);
    let line = drawn("game,max_turns\nwalk,10|15|1000|2000");
    let stars = line.all("path", "stars");
    // The first is the legend's.
    assert_eq!(stars.last().unwrap()["d"].matches('M').count(), 2);
    let bars = drawn("game,max_turns\nwalk,10|1000");
    assert!(bars.labels().contains(&"10*") && bars.labels().contains(&"1,000"));
    assert!(line.says("may be far higher") && bars.says("may be far higher"));
    let whole = drawn("game,side\nwalk,3..5");
    assert!(whole.all("path", "stars").is_empty() && !whole.says("*"));
}

#[test]
fn each_kind_of_batch_gets_the_charts_that_suit_it() {
    for (input, charts, bars, dots, label) in [
        ("game\nwalk", 1, 1, 0, "walk"),
        ("game,strategy\nwalk,random|greedy|planner", 1, 3, 0, "greedy"),
        ("game\nwalk\nhikers\nrace", 2, 3, 0, "Win rate of seat 1"),
        ("game,strategy\nhikers,planner greedy|greedy planner", 1, 2, 0, "Win rate of seat 1"),
        // What changes along with the side must not pass for its effect.
        ("game,side,strategy\nwalk,3,\nwalk,4,planner", 1, 2, 0, "side: 4, planner"),
        ("game,side,strategy\nwalk,3..4,\nwalk,5,planner", 1, 3, 0, "side: 5, planner"),
        // Four pawns need a side of 5.
        ("game,side,pawns\nhikers,3..7,4", 1, 0, 3, "side"),
        ("name,game,players,length\nA,race,2..4,\nB,race,,2..8", 2, 0, 7, "B — Win rate of seat 1"),
        ("game,pack,length,players\nrace,0..9,2..18,2", 1, 0, 10, "length: 16"),
        ("name,game,side\n\"<b>&\u{1}\u{ffff}\",walk,3\nplain,walk,4", 1, 2, 0, "plain"),
    ] {
        let picture = drawn_from("batch in.csv --games 30", input);
        let titles = picture
            .elements
            .iter()
            .filter(|it| it.1.contains_key("font-weight") && it.1["class"].is_empty())
            .count();
        let found = (titles, picture.path::<5>("bars").len(), picture.centres("dots", "cy").len());
        assert_eq!(found, (charts, bars, dots), "{input}");
        assert!(picture.labels().contains(&label), "{input}: {:?}", picture.labels());
    }
}

#[test]
fn the_200_samples_of_100_games_are_dots_in_their_band() {
    let picture = drawn_from("batch in.csv --exact", include_str!("../../examples/samples.csv"));
    let rates = picture.column("win_rate");
    let p = picture.column("win_rate_exact")[0];
    assert_eq!(picture.column("games"), [100.0; 200]);
    let scale = picture.scale([(0.2, "20%"), (0.3, "30%")]);
    assert_drawn_at(picture.centres("dots", "cy"), &rates, &scale);
    let edges = [[p + 0.1; 200], [p - 0.1; 200]].concat();
    assert_drawn_at(picture.path::<2>("guide").iter().map(|point| point[1]), &edges, &scale);
    let inside = rates.iter().filter(|&rate| (rate - p).abs() <= 0.1 + 1e-12).count();
    assert!((185..200).contains(&inside) && picture.says(&format!("p ± 1/√n: {inside} of 200")), "{inside}");
}

#[test]
fn the_growing_mean_stands_on_powers_of_ten_in_a_narrowing_band() {
    let picture = drawn_from("batch in.csv --exact", include_str!("../../examples/growing.csv"));
    let games = picture.column("games");
    let across = picture.centres("dots", "cx");
    let scale = |games: f64| across[0] + (across[24] - across[0]) * (games.log10() - 1.0) / 4.0;
    assert_drawn_at(across.clone(), &games, scale);
    let scale = picture.scale([(10.0, "10"), (12.0, "12")]);
    assert_drawn_at(picture.centres("dots", "cy"), &picture.column("turns"), &scale);
    // The band's σ is estimated. At 10 games, 2σ/√n is known from the largest sample to within 2%.
    let mean = picture.column("turns_exact")[0];
    let margin = 2.0 * picture.column("turns_sd")[24] / 10f64.sqrt();
    let edge = picture.path::<2>("guide")[0][1];
    assert!((scale(mean + 1.02 * margin)..scale(mean + 0.98 * margin)).contains(&edge));
}

#[test]
fn the_effects_stand_beside_an_equal_share() {
    let picture = drawn("compare --players 3 --strategy planner,greedy,random --games 40");
    let bars = picture.path::<5>("bars");
    let scale = |rate| bars[0][0] + rate * (bars[0][2] - bars[0][0]) / picture.column("win_rate")[0];
    assert_drawn_at(bars.iter().map(|bar| bar[2]), &picture.column("win_rate"), scale);
    assert_drawn_at(picture.path::<2>("guide").iter().map(|point| point[0]), &[1.0 / 3.0; 2], scale);
    assert!(
        bars.len() == 9 && ["strategy random", "seat 3", "moves third"].iter().all(|it| picture.says(it))
    );
}

#[test]
fn endings_chances_and_house_rules_have_their_charts() {
    let ending = drawn("walk --games 1000 --max-turns 9 --exact --table ending");
    let scale = ending.scale([(0.0, "0%"), (1.0, "100%")]);
    assert_drawn_at(ending.path::<5>("bars").iter().map(|bar| bar[1]), &ending.column("share"), &scale);
    assert_drawn_at(ending.centres("exact", "cy"), &[1.0, 0.0], &scale);

    let chances = drawn("walk --games 10 --table chances");
    let bars = chances.path::<5>("bars");
    let scale = chances.scale([(0.0, "0%"), (0.08, "8%")]);
    assert!(bars.len() > 50);
    assert_drawn_at(bars.iter().map(|bar| bar[1]), &chances.column("chance")[..bars.len()], scale);

    let rules = drawn("claims --games 1000 --table rules");
    let by_series = (0..3).flat_map(|blocked| rules.table.iter().skip(blocked).step_by(3));
    let means: Vec<f64> = by_series.filter_map(|row| row["turns"].parse().ok()).collect();
    let scale = rules.scale([(0.0, "0"), (10.0, "10")]);
    assert_drawn_at(rules.path::<5>("bars").iter().map(|bar| bar[1]), &means, scale);
}

#[test]
fn the_map_has_each_points_value_at_its_place_and_is_coloured_by_the_change() {
    let picture = drawn("walk --side 4 --obstacles r3c3 --each-obstacle --games 50 --exact");
    let spots = picture.all("circle", "spot");
    let exact = picture.column("exact");
    assert_eq!((spots.len(), exact.len()), (36, 36));
    let name = |row: &Row| {
        row["point"][1..].split_once('c').map(|(r, c)| [r, c].map(|it| it.parse::<f64>().unwrap()))
    };
    let points: Vec<[f64; 2]> = picture.table.iter().filter_map(name).collect();
    // A step is 75 wide, and the first spot is r1c1.
    let xs = picture.centres("spot", "cx");
    let ys = picture.centres("spot", "cy");
    let across = points.iter().map(|[row, column]| column + (row - 4.0).abs() / 2.0 - 2.5);
    assert_drawn_at(xs.clone(), &across.collect::<Vec<_>>(), |steps| xs[0] + 75.0 * steps);
    let up: Vec<f64> = points.iter().map(|[row, _]| row - 1.0).collect();
    assert_drawn_at(ys.clone(), &up, |rows| ys[0] - 37.5 * 3f64.sqrt() * rows);

    let figures =
        exact.iter().zip(picture.column("turns")).map(|(exact, seen)| format!("{exact:.2} ({seen:.2})"));
    assert!(picture.says(&figures.collect::<Vec<_>>().join(" ")));
    // Orange has more red than blue. It is for the points that lengthen the game, and blue for the others.
    let before = number(&table("walk --side 4 --obstacles r3c3 --games 1 --exact")[0], "exact");
    let tints: Vec<_> = spots.iter().map(|spot| spot["fill"][1..3].cmp(&spot["fill"][5..7])).collect();
    for (tint, exact) in tints.iter().zip(&exact) {
        assert!(tint.is_eq() || *tint == exact.total_cmp(&before), "{exact} against {before}");
    }
    assert!(tints.iter().any(|tint| tint.is_gt()) && tints.iter().any(|tint| tint.is_eq()));
    let count = |name, class| picture.all(name, class).len();
    assert_eq!([count("path", "start"), count("path", "goal"), count("rect", "block")], [1, 1, 6 + 1]);
}

#[test]
fn with_several_players_a_map_of_the_wins_comes_first() {
    let picture = drawn("hikers --side 3 --players 3 --level 2 --each-obstacle --games 20 --lang fr");
    assert_eq!(picture.all("circle", "spot").len(), 2 * 19);
    assert_eq!([picture.all("path", "start").len(), picture.all("path", "goal").len()], [2 * 6, 2 * 3]);
    assert!(picture.says("Victoires de la place 1") && picture.says("ARRIVÉE 3"));
    assert!(picture.labels()[0].starts_with("Victoires"));
}

#[test]
fn a_third_column_makes_panels_on_shared_axes() {
    let picture = drawn_from(
        "batch in.csv --games 60",
        "game,side,strategy,drawn\nwalk,4..7,textbook|greedy|planner,3|0",
    );
    assert_eq!(picture.panels(), ["drawn: 0", "drawn: 3"]);
    let mut expected = picture.table.clone();
    let rank = |row: &Row| ["textbook", "greedy", "planner"].iter().position(|it| *it == row["strategy"]);
    expected.sort_by_key(|row| (row["drawn"].clone(), rank(row), row["side"].clone()));
    let means: Vec<f64> = expected.iter().map(|row| number(row, "turns")).collect();
    let scale = picture.scale([(10.0, "10"), (12.0, "12")]);
    assert_drawn_at(picture.path::<2>("line").iter().map(|point| point[1]), &means, scale);
    assert!(!picture.says("log scale") && !picture.says("Also varying"));
}

#[test]
fn values_that_span_more_than_a_factor_of_ten_stand_on_a_log_scale() {
    let input = "game,side,strategy\nwalk,3|5|22,random";
    let picture = drawn_from("batch in.csv --games 60 --measure steps", input);
    let powers: Vec<f64> = picture.column("steps").into_iter().map(f64::log10).collect();
    assert!(powers[2] - powers[0] > 1.0 && picture.says("mean steps (log scale)"));
    let scale = picture.scale([(2.0, "100"), (200f64.log10(), "200")]);
    assert_drawn_at(picture.centres("dots", "cy"), &powers, scale);
}

#[test]
fn what_cannot_be_read_is_left_out_and_counted() {
    let drawn = |input| drawn_from("batch in.csv --games 2", input);
    let series = drawn("game,side,max_turns\nwalk,3..12,5001..5020");
    assert!(series.says("Only 8 of the 10 series are drawn: “side: 11” and"));
    assert_eq!(series.all("path", "line").len(), 8);
    let panels = drawn("game,side,max_turns,strategy\nwalk,3..15,5001..5014,textbook|greedy");
    assert!(panels.says("Only 12 of the 13 panels are drawn: “side: 15” and"));
    assert_eq!(panels.panels().len(), 12);
    assert!(drawn("game,side,pawns\nhikers,3..7,4").says("no game finished): 2 of 5."));
}

#[test]
fn a_wide_name_is_cut_by_its_width_and_keeps_its_end() {
    let name = "六边形棋盘上的随机漫步".repeat(4);
    let input = format!("name,game,side,strategy\n{name}甲,walk,3..5,greedy\n{name}乙,walk,3..5,random");
    let picture = drawn_from("batch in.csv --games 5", &input);
    let legend: Vec<&str> = picture.all("text", "legend").iter().map(|text| text[""].trim()).collect();
    assert!(legend[0].ends_with('甲') && legend[1].ends_with('乙'), "{legend:?}");
    // Each character is 13 wide, and a name starts at 50 on a picture 480 wide.
    assert!(legend[0].contains('…') && 50 + 13 * legend[0].chars().count() <= 480);
}

#[test]
fn the_band_of_a_mean_has_the_spread_of_its_measure() {
    let picture = drawn_from("batch in.csv --games 100 --measure steps", "game,seed\nwalk,1..20");
    let means = picture.column("steps");
    let ys = picture.centres("dots", "cy");
    let per_step = (ys[1] - ys[0]) / (means[0] - means[1]);
    let edges = picture.path::<2>("guide");
    let margin = (edges[20][1] - edges[0][1]) / 2.0 / per_step;
    let own = picture.column("steps_ci_high").iter().zip(&means).map(|(high, mean)| high - mean).sum::<f64>()
        / 20.0;
    assert!((margin / own - 1.0).abs() < 0.1, "{margin} against {own}");
}

#[test]
fn differences_stand_on_either_side_of_a_line_at_zero() {
    let line = "walk --side 3..5 --strategy textbook|planner|random --baseline strategy=textbook --games 200";
    let mut picture = drawn(line);
    picture.table.retain(|row| row["measure"] == "turns");
    // Each side has a row for planner, then one for random.
    let differences = picture.column("difference");
    let by_series: Vec<f64> = [0, 2, 4, 1, 3, 5].map(|row| differences[row]).into();
    assert!(by_series[0] < 0.0 && by_series[5] > 0.0 && picture.says("textbook"));
    let scale = picture.scale([(-5.0, "-5"), (10.0, "10")]);
    assert_drawn_at(picture.path::<2>("line").iter().map(|point| point[1]), &by_series, &scale);
    assert_drawn_at(picture.path::<2>("guide").iter().map(|point| point[1]), &[0.0; 3], &scale);
}

#[test]
fn a_batchs_distributions_are_named_after_what_varies() {
    let input = "game,strategy\nrace,\nwalk,textbook|greedy";
    let picture = drawn_from("batch in.csv --games 400 --table turns --lang fr", input);
    assert!(
        ["la fiche", "gloutonne"].iter().all(|name| picture.labels().contains(name)) && !picture.says("n°")
    );
    let shares: Vec<f64> = picture.column("share")[..20].into();
    let scale = picture.scale([(0.0, "0\u{202f}%"), (0.1, "10\u{202f}%")]);
    assert_drawn_at(picture.path::<2>("line")[..20].iter().map(|point| point[1]), &shares, scale);
}

#[test]
fn the_tail_is_the_share_still_walking_on_a_log_scale() {
    for line in ["walk", "batch in.csv"] {
        let line = format!("{line} --games 500 --max-turns 30 --table turns");
        let picture = drawn_from(&line, "game\nwalk").from("Games still walking after n turns");
        let games_left = picture.column("at_least").into_iter().zip(picture.column("share"));
        let mut powers = vec![0.0; picture.column("turns")[0] as usize];
        powers.extend(games_left.map(|(at_least, share)| (at_least - share).log10()));
        let scale = picture.scale([(-1.0, "10%"), (0.0, "100%")]);
        assert_drawn_at(picture.path::<2>("line").iter().map(|point| point[1]), &powers, scale);
        assert!(picture.says("(log scale)") && picture.says("count as still walking"));
    }
}

#[test]
fn differences_between_samples_keep_their_intervals() {
    let picture =
        drawn("walk --games 100|1000|10000 --strategy textbook|greedy --baseline strategy=textbook");
    let whiskers = picture.elements.iter().filter(|(_, attributes)| attributes["class"] == "intervals");
    assert!(whiskers.map(|(_, attributes)| attributes["d"].matches('M').count()).any(|count| count == 3));
}

#[test]
fn a_measure_that_was_asked_for_leads_the_chart_of_unlike_seats() {
    let picture = drawn("hikers --side 4..6 --strategy planner,greedy --measure steps --games 100");
    let mut words = picture.elements.iter().filter_map(|(_, attributes)| attributes.get(""));
    assert!(words.any(|words| words == "Mean steps in a game"));
}
