#!/usr/bin/env bash
# Makes every file of results/ again, from fixed seeds. The same version gives the same bytes.
# With --check it changes nothing, and fails if a file is not what the program makes.
# A pattern after it, such as '*.html', limits the check to those files.
# HASARD names a program that is already built; otherwise a release build is made.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

seed=1
made=results
pattern=${2:-*}
if [ "${1:-}" = --check ]; then
    made=$(mktemp -d)
    trap 'rm -rf "$made"' EXIT
fi

program=(cargo run --release --locked --quiet --)
if [ -n "${HASARD:-}" ]; then
    program=("$HASARD")
else
    cargo build --release --locked
fi

# The results go to files, so the text on standard output is dropped. Warnings and errors still show.
# English is named so that the system's language changes no byte; a later --lang takes its place.
save() {
    local file=$1
    shift
    # shellcheck disable=SC2053 # It is meant as a pattern.
    [[ $file == $pattern ]] || return 0
    echo "results/$file"
    "${program[@]}" --lang en "$@" --out "$made/$file" >/dev/null
    cmp "$made/$file" "results/$file"
}

save lone-hiker.csv batch results/scenarios/lone-hiker.csv --exact --seed "$seed"
save hikers.csv batch results/scenarios/hikers.csv --seed "$seed"
save compare.csv compare --games 2e6 --seed "$seed"
save race-players.csv batch results/scenarios/race-players.csv --exact --seed "$seed"
save race-hands.csv race --each-hand --games 1e7 --exact --seed "$seed"
save race-hands-best.csv race --each-hand --strategy best,random --games 1e6 --exact --seed "$seed"
save race-hands-expert.csv race --each-hand --strategy expert --games 1e6 --exact --seed "$seed"
save race-decks.csv batch results/scenarios/race-decks.csv --table balance --seed "$seed"
save claims.csv claims --seed "$seed"

save walk.xlsx walk --games 1e8 --exact --seed "$seed"
save hikers.xlsx hikers --games 5e6 --seed "$seed"
save race.xlsx race --games 1e9 --exact --seed "$seed"

save lesson.html report --seed "$seed"
save cours.html report --seed "$seed" --lang fr
save kit.html kit
save jeux.html kit --lang fr
