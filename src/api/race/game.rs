//! One race, instant by instant, by the readable rules.

use crate::base::stream::Streams;
use crate::games::race::cards::Cards;
use crate::games::race::chance::Seeded;
use crate::games::race::game::{self, Instant};
use crate::games::race::gate::{Gate, Outcome, Token};
use crate::games::race::setup::Setup;

/// One race of a run, to step through with its own hands and coins, whoever chooses the cards.
/// Its methods panic for a seat that the race does not have.
///
/// ```
/// use hasard::race::{Game, Gate, Setup};
///
/// let setup = Setup::builder().build()?;
/// let mut race = Game::new(&setup, 7, 0);
/// while race.outcome(0).is_none() {
///     // Get rid of the coins first. With none left, the seat's own strategy plays.
///     race.choose(0, Gate::H);
///     race.take_instant();
/// }
/// assert_eq!(race.hand(0).gates().count(), 0);
/// # Ok::<(), hasard::race::SetupError>(())
/// ```
pub struct Game<'a> {
    game: game::GameState<'a>,
    chance: Seeded,
    chosen: Vec<Option<Gate>>,
}

impl<'a> Game<'a> {
    /// The race at this index of the run with this seed.
    pub fn new(setup: &'a Setup, seed: u64, index: u64) -> Self {
        let mut chance = Seeded::new(setup, Streams::new(seed), index);
        Self { game: game::GameState::new(setup, &mut chance), chance, chosen: vec![None; setup.players()] }
    }

    /// The cards that a seat has left. By the rules, only that seat sees them.
    pub fn hand(&self, seat: usize) -> Cards {
        Cards::of(&self.game.piles[seat])
    }

    /// A seat's token.
    pub fn token(&self, seat: usize) -> Token {
        self.game.tokens[seat]
    }

    /// The cards left in the special pack.
    pub fn pack(&self) -> u8 {
        self.game.pack
    }

    /// Has a seat play this card at the next instant, if it holds one, and tells whether it does.
    pub fn choose(&mut self, seat: usize, card: Gate) -> bool {
        let is_held = self.game.piles[seat].contains(&card);
        if is_held {
            self.chosen[seat] = Some(card);
        }
        is_held
    }

    /// Plays the cards chosen, and for the other seats those of their strategies. `None` once the race is over.
    pub fn take_instant(&mut self) -> Option<&Instant> {
        self.game.piles[0].first()?;
        let mut played = Vec::new();
        for (seat, chosen) in self.chosen.iter_mut().enumerate() {
            played.push(chosen.take().unwrap_or_else(|| self.game.choice(seat, &mut self.chance)));
        }
        self.game.play_instant(played, &mut self.chance);
        self.game.so_far.instants.last()
    }

    /// How the race ended for a seat, once it is over.
    pub fn outcome(&self, seat: usize) -> Option<Outcome> {
        self.game.piles[0].is_empty().then(|| self.game.so_far.outcome(seat))
    }
}
