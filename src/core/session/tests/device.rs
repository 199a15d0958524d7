//! A device whose disk is in memory: what its player can do, and what it then holds.

use std::collections::BTreeSet;
use std::io::{self, Cursor};
use std::sync::Arc;
use std::time::Duration;

use chrono::{DateTime, FixedOffset, TimeDelta};

use super::heap::{GAMES, Heap, heap};
use crate::dice::Dice;
use crate::picture::{Framing, PictureId};
use crate::play::{Address, Game, Slot};
use crate::progress::{GameResult, Outcome, PastGame, ResultId, Summary};
use crate::session::{Now, Session};
use crate::store::backup::{self, Backup};
use crate::store::disk::memory::Memory;
use crate::store::{Added, Edit, Import, Library, Store};

#[derive(Clone, Debug, PartialEq)]
pub enum Act {
    Take(u32),
    /// Plays the game out.
    Win,
    Undo,
    New,
    Restart,
    TakeBack,
    Hint,
    Open(&'static str),
    /// Adds this photo, and plays on it.
    Photo(u8),
    GiveUp,
    /// Takes up the result at this index, among those that can be taken up. The index wraps round.
    TakeUp(usize),
}

/// One run of the app.
pub struct Sitting {
    pub session: Session,
    pub library: Library,
    /// Each sitting has an hour of its own.
    hour: u64,
    seconds: u64,
}

impl Sitting {
    pub fn new(disk: &Arc<Memory>, hour: u64) -> Self {
        let (store, saved, _) = Store::without_thread(GAMES, disk.clone(), Box::new(drop));
        let session = Session::new(GAMES, store, saved, Dice::seeded(hour));
        Self { session, library: Library::new(disk.clone()), hour, seconds: 0 }
    }

    fn now(&mut self) -> Now {
        self.seconds += 1 + self.hour % 3;
        let start: DateTime<FixedOffset> = "2026-03-01T08:00:00+01:00".parse().unwrap();
        let date = start + TimeDelta::seconds((self.hour * 3600 + self.seconds) as i64);
        Now { steady: Duration::from_secs(self.seconds), date }
    }

    pub fn act(&mut self, act: &Act) {
        let (now, session) = (self.now(), &mut self.session);
        if session.game().is_over() {
            session.new_game(now);
        }
        session.resume(now);
        let left =
            |session: &Session| session.game().log::<Heap>().map(|log| &log.position).unwrap().0;
        match *act {
            Act::Take(count) => _ = session.act(|game, now| game.play::<Heap>(count, now), now),
            Act::Win => {
                while left(&self.session) > 0 {
                    self.act(&Act::Take(left(&self.session).min(3)));
                }
            }
            Act::Undo => _ = session.act(Game::undo, now),
            Act::New => _ = session.new_game(now),
            Act::Restart => session.restart(now),
            Act::TakeBack => session.take_back(now),
            Act::Hint => session.assist(now),
            Act::Open(stuff) => session.open(heap(9, stuff), now),
            Act::Photo(number) if self.library.add(&photo(number), &[number]).is_ok() => {
                session.open_picture(heap(9, "photos"), Framing::centred(photo(number)), 1.0, now);
            }
            Act::Photo(_) => {}
            Act::GiveUp => session.give_up_at(&[session.address()], now),
            Act::TakeUp(index) => {
                let mut past = session.archive().latest(usize::MAX);
                past.retain(PastGame::can_be_taken_up);
                let chosen = past.get(index % past.len().max(1));
                chosen
                    .and_then(|past| session.archive().find(past))
                    .into_iter()
                    .for_each(|it| session.take_up(it, now));
            }
        }
        self.session.save(now);
    }

    pub fn edit(&mut self, edit: Edit) -> io::Result<Added> {
        let now = self.now();
        self.session.save(now);
        let edited = self.session.archive().edit(edit)?;
        self.session.adopt(edited.saved);
        edited.outcome
    }

    pub fn import(&mut self, backup: &[u8], brings_back: bool) -> io::Result<Added> {
        let (backup, now) = (Backup::of(GAMES, backup).unwrap(), self.now().date);
        self.edit(Edit::Merge(Box::new(Import { backup, brings_back, now })))
    }
}

/// Tries once more to write whatever has failed, as the app does when it closes.
impl Drop for Sitting {
    fn drop(&mut self) {
        self.session.archive().flush().ok();
    }
}

pub fn play(disk: &Arc<Memory>, hour: u64, acts: &[Act]) {
    let mut sitting = Sitting::new(disk, hour);
    acts.iter().for_each(|act| sitting.act(act));
}

pub fn photo(number: u8) -> PictureId {
    Library::name(&[number], "png")
}

/// The backup, and whether it is whole.
pub fn export(disk: &Arc<Memory>) -> io::Result<(Vec<u8>, bool)> {
    let (photos, mut file) = (Library::new(disk.clone()).stored()?, Cursor::new(Vec::new()));
    let contents = backup::pack(GAMES, disk.clone(), &photos, &mut file)?;
    Ok((file.into_inner(), contents.omissions.is_empty()))
}

/// What a launch would find on a disk.
#[derive(Debug)]
pub struct Holdings {
    pub past: Vec<GameResult>,
    pub slots: Vec<(Address, Slot)>,
    pub photos: BTreeSet<PictureId>,
    pub records: Summary,
}

impl Holdings {
    pub fn of(disk: &Memory) -> Self {
        let disk = disk.copied();
        // The first launch mends what a crash has left.
        drop(Sitting::new(&disk, 0).session.archive().flush());
        let (store, mut saved, _) = Store::without_thread(GAMES, disk.clone(), Box::new(drop));
        let archive = store.archive();
        saved.slots.extend(archive.slots(saved.unread.into_iter().collect()));
        Self {
            past: archive
                .latest(usize::MAX)
                .iter()
                .map(|past| archive.find(past).unwrap())
                .collect(),
            slots: saved.slots.into_iter().filter(|(_, slot)| slot.holds_progress()).collect(),
            photos: Library::new(disk).list().into_iter().collect(),
            records: Summary { all_rated: false, ..saved.summary },
        }
    }

    pub fn results(&self) -> BTreeSet<ResultId> {
        self.past
            .iter()
            .filter(|result| result.outcome != Outcome::SetAside)
            .map(GameResult::id)
            .collect()
    }

    pub fn unfinished(&self) -> impl Iterator<Item = &Game> {
        self.slots.iter().flat_map(|(_, slot)| slot.games()).filter(|game| game.is_started())
    }

    /// Every game that was started, finished or not.
    pub fn games(&self) -> impl Iterator<Item = &Game> {
        self.unfinished().chain(self.past.iter().map(|result| &result.game))
    }

    /// Whether some game here has all the moves of `game`, if it has any.
    pub fn holds(&self, game: &Game) -> bool {
        !game.has_steps() || self.games().any(|ours| ours.holds(game))
    }

    /// Asserts that no result is there twice, and that the records follow exactly from the results.
    #[track_caller]
    pub fn assert_sound(&self) {
        let ids: BTreeSet<_> = self.past.iter().map(GameResult::id).collect();
        assert_eq!(ids.len(), self.past.len(), "a result is there twice: {self:#?}");
        let mut records = Summary::default();
        self.past.iter().for_each(|result| _ = records.add(&PastGame::of(result)));
        assert_eq!(self.records, records);
    }
}
