//! The rounds of a drill, and how a game of each is dealt and named.

use huarong_core::dice::Dice;
use huarong_core::play::{Game, GameId};
use serde::{Deserialize, Serialize};

use super::{BoardSequence, Drill, SlidingMode, Variant, solver};

/// A drill of the method has all three. A first step is only guided.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Round {
    /// The set board solves itself.
    Shown,
    /// The player follows hints on the set board.
    Guided,
    /// The player solves fresh cases.
    Alone,
}

/// One round of a drill. It is saved as one name, such as `row_end_alone`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Exercise {
    pub drill: Drill,
    pub round: Round,
}

impl Drill {
    /// A first step has only the one round.
    pub fn mode(self, round: Round) -> SlidingMode {
        let round = if self.is_first_step() { Round::Guided } else { round };
        Variant::Drill(Exercise { drill: self, round }).at(self.size())
    }
}

impl Exercise {
    /// What follows one of its boards, until the drill is done. The first steps lead to the first level.
    pub fn sequel(self) -> SlidingMode {
        match (self.drill.is_first_step(), self.round) {
            (true, _) => self.drill.next().map_or(self.drill.level(), |next| next.mode(self.round)),
            (_, Round::Shown) => self.drill.mode(Round::Guided),
            _ => self.drill.mode(Round::Alone),
        }
    }

    /// Another case than the `last`.
    pub(super) fn deal_after(self, last: &BoardSequence, dice: &mut Dice) -> Game {
        loop {
            let case = self.drill.case(dice);
            if case != *last {
                return drill_game(GameId::new(dice), case);
            }
        }
    }

    pub(super) fn deal(self, id: GameId, dice: &mut Dice) -> Game {
        let is_alone = self.round == Round::Alone;
        let mut game =
            drill_game(id, if is_alone { self.drill.case(dice) } else { self.drill.sequence() });
        game.assisted = !is_alone && !self.drill.is_first_step();
        game
    }
}

/// Its par is the method's count of moves.
fn drill_game(id: GameId, sequence: BoardSequence) -> Game {
    let steps = solver::lessons_for(&sequence);
    let mut game = Game::new(id, sequence);
    game.options.par = Some(steps.iter().map(|step| step.moves.len() as u32).sum());
    game
}

impl From<Exercise> for String {
    fn from(Exercise { drill, round }: Exercise) -> Self {
        let ending = match round {
            Round::Shown => "_shown",
            Round::Guided => "",
            Round::Alone => "_alone",
        };
        format!("{}{ending}", drill.name())
    }
}

impl TryFrom<String> for Exercise {
    type Error = &'static str;

    fn try_from(name: String) -> Result<Self, Self::Error> {
        let rounds =
            |drill| [Round::Shown, Round::Guided, Round::Alone].map(|round| Self { drill, round });
        let first_steps = Drill::FIRST_STEPS.map(|drill| Self { drill, round: Round::Guided });
        let mut all = first_steps.into_iter().chain(Drill::METHOD.into_iter().flat_map(rounds));
        all.find(|&exercise| String::from(exercise) == name).ok_or("no such drill")
    }
}
