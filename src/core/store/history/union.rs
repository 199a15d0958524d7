//! The union of several lists of entries, oldest first. The memory needed does not grow with the lists.
//!
//! What comes out depends only on what went in, and not on where each entry came from.

use std::io;

use serde::{Deserialize, Serialize};

use super::rewrite::Lines;
use super::sorter::{Item, Sorter};
use crate::play::{Game, GameId, Games};
use crate::progress::{Counted, ResultId};
use crate::store::disk::Disk;
use crate::store::format::{self, Entry};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Source {
    /// This folder has the entry already.
    Here,
    /// An unfinished game of this folder that has lost its slot to another game.
    Displaced,
    Backup,
}

/// The sort order. A game's endings lie together, with those that were set aside first. Among copies of one
/// ending, the best comes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct Rank {
    game: GameId,
    counts: bool,
    id: ResultId,
    lacks_moves: bool,
    par: u32,
    ended_ms: i64,
    source: Source,
    /// Keeps results that ended at the same moment in their order.
    place: u64,
}

pub struct Union<'a> {
    games: Games,
    disk: &'a dyn Disk,
    by_id: Sorter<'a, Rank>,
    count: u64,
}

/// The united entries, with no duplicates.
pub struct United<'a> {
    games: Games,
    by_date: Sorter<'a, (i64, u64)>,
    /// How many entries are new to this folder: results, and games that were set aside.
    pub results: usize,
    pub set_aside: usize,
    /// Whether the union differs from what this folder had.
    pub differs: bool,
    /// The games that have a copy set aside.
    pub games_set_aside: Vec<GameId>,
}

/// The best copy of an entry. `is_ours` if this folder has any copy, and `is_new` unless it has an
/// equally complete copy.
struct Best {
    item: Item<Rank>,
    is_ours: bool,
    is_new: bool,
}

impl<'a> Union<'a> {
    pub fn new(games: Games, disk: &'a dyn Disk) -> Self {
        Self { games, disk, by_id: Sorter::new(disk, "by-id"), count: 0 }
    }

    pub fn add(&mut self, entry: &Entry, line: &[u8], source: Source) -> io::Result<()> {
        let id = entry.counted.id();
        let (game, par, ended_ms) = match &entry.counted {
            Counted::Game(past) => (past.game, past.par, past.ended.timestamp_millis()),
            Counted::Remnant(_) => (id.0, None, i64::MIN),
        };
        let (counts, lacks_moves) = (!entry.counted.is_set_aside(), entry.result.is_none());
        let (par, place) = (par.unwrap_or(u32::MAX), self.count);
        self.count += 1;
        let rank = Rank { game, counts, id, lacks_moves, par, ended_ms, source, place };
        // An entry without moves needs only its tally line.
        let whole = if lacks_moves { Vec::new() } else { line.to_vec() };
        self.by_id.push((rank, [format::encode_tally(self.games, &entry.counted), whole]))
    }

    /// Keeps the entries that this folder has, and any others that `welcome` accepts. A game that was set aside is
    /// dropped if another ending, or one of the `unfinished` games, holds all its moves.
    pub fn unite(
        self,
        unfinished: &[&Game],
        mut welcome: impl FnMut(ResultId, GameId) -> bool,
    ) -> io::Result<United<'a>> {
        let (games, by_date) = (self.games, Sorter::new(self.disk, "by-date"));
        let (results, set_aside, differs, games_set_aside) = Default::default();
        let mut united = United { games, by_date, results, set_aside, differs, games_set_aside };
        let (mut last, mut aside) = (None::<Best>, Vec::new());
        let mut take = |best: Best, united: &mut United, is_last_of_game: bool| {
            let Rank { id, game, .. } = best.item.0;
            if best.is_ours || welcome(id, game) {
                united.take(best, &mut aside, unfinished)?;
            }
            aside.extract_if(.., |_| is_last_of_game).try_for_each(|(best, _)| united.keep(best))
        };
        self.by_id.drain(|item| {
            let rank = item.0;
            let (is_ours, is_here) = (rank.source != Source::Backup, rank.source == Source::Here);
            if let Some(best) = last.as_mut().filter(|best| best.item.0.id == rank.id) {
                united.differs |= is_here;
                best.is_ours |= is_ours;
                best.is_new &= !is_here || rank.lacks_moves != best.item.0.lacks_moves;
                return Ok(());
            }
            let Some(best) = last.replace(Best { item, is_ours, is_new: !is_here }) else {
                return Ok(());
            };
            let is_last_of_game = best.item.0.game != rank.game;
            take(best, &mut united, is_last_of_game)
        })?;
        last.map_or(Ok(()), |best| take(best, &mut united, true))?;
        Ok(united)
    }
}

impl United<'_> {
    /// `aside` has the set-aside copies of the same game whose moves no other copy holds so far.
    fn take(
        &mut self,
        best: Best,
        aside: &mut Vec<(Best, Game)>,
        unfinished: &[&Game],
    ) -> io::Result<()> {
        let (rank, [_, line]) = &best.item;
        let is_needed = !rank.counts || !aside.is_empty();
        let result = is_needed.then(|| format::decode_result(self.games, line).ok()).flatten();
        let Some(game) = result.map(|result| result.game) else { return self.keep(best) };
        let mut others = aside.iter().map(|(_, game)| game).chain(unfinished.iter().copied());
        if !rank.counts && others.any(|other| other.holds(&game)) {
            self.differs |= !best.is_new;
            return Ok(());
        }
        for (dropped, _) in aside.extract_if(.., |(_, earlier)| game.holds(earlier)) {
            self.differs |= !dropped.is_new;
        }
        if rank.counts {
            return self.keep(best);
        }
        aside.push((best, game));
        Ok(())
    }

    fn keep(&mut self, Best { item: (rank, lines), is_new, .. }: Best) -> io::Result<()> {
        if is_new {
            self.differs = true;
            *if rank.counts { &mut self.results } else { &mut self.set_aside } += 1;
        }
        if !rank.counts {
            self.games_set_aside.push(rank.game);
        }
        self.by_date.push(((rank.ended_ms, rank.place), lines))
    }

    /// Hands each entry to `out` with its line, oldest first.
    pub fn drain(self, out: &mut Lines) -> io::Result<()> {
        self.by_date.drain(|(_, [tally, whole])| {
            let mut counted =
                format::decode_tally(self.games, &tally).or(Err(io::ErrorKind::InvalidData))?;
            if let Counted::Game(past) = &mut counted {
                past.has_moves = !whole.is_empty();
            }
            out.put(&counted, if whole.is_empty() { &tally } else { &whole })
        })
    }
}
