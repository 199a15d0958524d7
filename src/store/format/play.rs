//! A game as its start and every move, never a seed. It is replayed when read, so a file cannot
//! smuggle in an impossible game.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Fault;
use crate::play::{Game, GameId, Move, Position, Step, Terms};
use crate::progress::{Key, Outcome};
use crate::puzzle::jigsaw::{self, Table};
use crate::puzzle::seek::{self, Hunt};
use crate::puzzle::sliding::notation::{parse_slides, write_slides};
use crate::puzzle::sliding::{Board, Course};

#[derive(Serialize, Deserialize)]
pub struct Play {
    id: GameId,
    practice: bool,
    assisted: bool,
    #[serde(flatten)]
    terms: Terms,
    time_ms: u64,
    #[serde(flatten)]
    log: Log,
    /// The clock time between each move and the one before.
    delays_ms: Vec<u64>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    redo: String,
}

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum Log {
    Sliding { start: Board, slides: String },
    Course { starts: Vec<Board>, slides: String },
    Jigsaw { table: jigsaw::Deal, drops: String },
    Seek { scene: seek::Deal, taps: String },
}

impl Play {
    pub fn of(game: &Game) -> Self {
        let mut last = 0;
        let delay = |step: &Step| {
            let at = step.at.as_millis() as u64;
            at.saturating_sub(std::mem::replace(&mut last, at))
        };
        let moves = write(game.steps().iter().map(|step| step.made));
        Self {
            id: game.id,
            practice: game.practice,
            assisted: game.assisted,
            terms: game.terms.clone(),
            time_ms: game.clock().elapsed(Duration::ZERO).as_millis() as u64,
            log: match game.start() {
                Position::Sliding(board) => Log::Sliding { start: board.clone(), slides: moves },
                Position::Course(course) => {
                    Log::Course { starts: course.starts().to_vec(), slides: moves }
                }
                Position::Jigsaw(table) => Log::Jigsaw { table: table.written(), drops: moves },
                Position::Seek(hunt) => Log::Seek { scene: hunt.written(), taps: moves },
            },
            delays_ms: game.steps().iter().map(delay).collect(),
            redo: write(game.undone().iter().rev().copied()),
        }
    }

    pub fn without_redo(self) -> Self {
        Self { redo: String::new(), ..self }
    }

    /// An unfinished game is read as one that was given up.
    pub fn into_game(self, key: Key, outcome: Outcome) -> Result<Game, Fault> {
        self.replay(key).filter(|game| Outcome::of(game) == outcome).ok_or(Fault::Damaged)
    }

    fn replay(self, key: Key) -> Option<Game> {
        let (start, moves) = match self.log {
            Log::Sliding { start, slides } => (Position::Sliding(start), slides),
            Log::Course { starts, slides } => (Position::Course(Course::new(starts)?), slides),
            Log::Jigsaw { table, drops } => (Position::Jigsaw(Table::read(table).ok()?), drops),
            Log::Seek { scene, taps } => (Position::Seek(Hunt::read(scene).ok()?), taps),
        };
        let (moves, mut undone) = (read(&start, &moves)?, read(&start, &self.redo)?);
        undone.reverse();
        let lacks_picture = start.table().is_some() && self.terms.picture.is_none();
        if moves.len() != self.delays_ms.len() || !key.admits(&start) || lacks_picture {
            return None;
        }
        let mut at = 0_u64;
        let step = |(made, delay)| {
            at = at.saturating_add(delay);
            Step { made, at: Duration::from_millis(at) }
        };
        let steps = moves.into_iter().zip(self.delays_ms).map(step).collect();
        let mut game = Game::new(self.id, start);
        game.practice = self.practice;
        game.assisted = self.assisted;
        game.terms = self.terms;
        game.replayed(steps, undone, Duration::from_millis(self.time_ms))
    }
}

/// Slides run together as players write them. Other moves have a space between them.
fn write(moves: impl Iterator<Item = Move> + Clone) -> String {
    let word = |made| match made {
        Move::Slide(_) => None,
        Move::Piece(made) => Some(made.to_string()),
        Move::Seek(made) => Some(made.to_string()),
    };
    write_slides(moves.clone().filter_map(Move::slide))
        + &moves.filter_map(word).collect::<Vec<_>>().join(" ")
}

fn read(start: &Position, text: &str) -> Option<Vec<Move>> {
    let words = text.split_whitespace();
    match start {
        Position::Sliding(_) | Position::Course(_) => {
            Some(parse_slides(text).ok()?.into_iter().map(Move::Slide).collect())
        }
        Position::Jigsaw(_) => words.map(|word| word.parse().ok().map(Move::Piece)).collect(),
        Position::Seek(_) => words.map(|word| word.parse().ok().map(Move::Seek)).collect(),
    }
}
