//! Merging a backup in: the union of what is here and what it holds, less what was deleted here.
//!
//! Each step only adds, so after a crash at any point nothing is lost, and importing again finishes.

mod games;

use std::collections::{BTreeMap, HashMap, HashSet};
use std::io;

use chrono::{DateTime, FixedOffset};

use super::Library;
use super::backup::Backup;
use super::folder::Folder;
use super::format::{self, DELETED, DRAFTS, Deleted, Entry, HISTORY, SETTINGS};
use super::history::{Ledger, Source, Union, each_entry};
use crate::play::{Address, Drafts, Game, GameId, Settings, Slot};
use crate::progress::{GameResult, Outcome};

pub struct Import {
    pub backup: Backup,
    /// It also takes what was deleted here.
    pub brings_back: bool,
    pub now: DateTime<FixedOffset>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Counts {
    pub results: usize,
    pub games: usize,
    pub photos: usize,
}

/// What a merge has done.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Added {
    pub new: Counts,
    /// Unfinished games that are now among the past games, since others were played later.
    pub set_aside: usize,
    /// What was deleted here, and the unfinished games of deleted photos.
    pub left_out: Counts,
}

pub fn merge(
    folder: &mut Folder,
    ledger: &mut Ledger,
    mut deleted: Deleted,
    import: &mut Import,
) -> io::Result<Added> {
    let (kinds, disk, mut added) = (folder.games, folder.disk.clone(), Added::default());
    let mut theirs = take_photos(&Library::new(disk.clone()), import, &mut added)?;
    let mut ours: BTreeMap<_, _> = folder.slots().into_iter().collect();
    if folder.spared().any(|file| file == format::GAMES) {
        return Err(io::Error::other(super::EditRefusal::Barred));
    }
    let before = ours.clone();

    // A copy from the backup adds nothing to a result that holds its moves. A game here ends only
    // if it was solved.
    let mut union = Union::new(kinds, &*disk);
    let (mut solved, mut ended) =
        (Copies::of(ours.values()), Copies::of(theirs.iter().map(|(_, slot)| slot)));
    let mut add = |entry: Entry, line: &[u8], source| {
        if let Some(result) =
            entry.result.as_ref().filter(|result| result.outcome != Outcome::SetAside)
        {
            ended.note(result);
            let is_welcome = source == Source::Here
                || import.brings_back
                || !deleted.has(entry.counted.id(), result.game.id);
            if result.outcome == Outcome::Solved && is_welcome {
                solved.note(result);
            }
        }
        union.add(&entry, line, source)
    };
    each_entry(kinds, &*disk, HISTORY, 0, |entry, line| add(entry, line, Source::Here))?;
    import.backup.each_entry(kinds, |entry, line| add(entry, line, Source::Backup))?;
    let (solved, ended) = (solved.held, ended.held);
    ours = ours
        .into_iter()
        .filter_map(|(at, slot)| Some((at, slot.sifted(|game| !solved.contains(&game.id))?)))
        .collect();
    for (address, slot) in theirs.drain(..) {
        let Some(slot) = slot
            .sifted(|game| !ended.contains(&game.id))
            .filter(|slot| slot.is_players_work(&address.key))
        else {
            continue;
        };
        let (leftovers, source) = place(folder, &mut ours, address, slot, import.now);
        for result in leftovers {
            let line = format::encode_result(&result);
            union.add(&result.into(), line.trim_ascii(), source)?;
        }
    }

    // Until the slots are written, only the games that stay as they are can stand in for a past one.
    let is_unchanged = |address: &Address| before.get(address) == ours.get(address);
    let games_of = |all: bool| -> Vec<&Game> {
        ours.iter()
            .filter(|(at, _)| all || is_unchanged(at))
            .flat_map(|(_, slot)| slot.games())
            .collect()
    };
    let mut brought_back = Vec::new();
    let united = union.unite(&games_of(false), |id, game| {
        let is_deleted = deleted.has(id, game);
        match import.brings_back {
            true => brought_back.extend(is_deleted.then_some((id, game))),
            false => added.left_out.results += usize::from(is_deleted),
        }
        import.brings_back || !is_deleted
    })?;
    (added.new.results, added.set_aside) = (united.results, united.set_aside);
    let is_set_aside = |game: &&Game| united.games_set_aside.contains(&game.id);
    let may_hold_more = games_of(true).into_iter().filter(is_set_aside).count()
        > games_of(false).into_iter().filter(is_set_aside).count();
    if united.differs {
        ledger.rewrite(folder, |out| united.drain(out))?;
    }
    if !brought_back.is_empty() {
        brought_back.into_iter().for_each(|(id, game)| deleted.remove(id, game));
        folder.write(DELETED, Some(&format::encode(&deleted)))?;
    }
    for address in before
        .keys()
        .filter(|at| !ours.contains_key(at))
        .chain(ours.keys())
        .filter(|at| !is_unchanged(at))
    {
        let slot = ours.get(address);
        let bytes = slot.map(|slot| format::encode_slot(&address.key, slot));
        folder.write(&format::slot_file(address), bytes.as_deref())?;
        let had = |game: &Game| {
            before.get(address).is_some_and(|old| {
                old.games().any(|old| old.id == game.id && old.has_moves_of(game))
            })
        };
        if slot.is_some_and(|slot| !had(slot.waiting())) {
            added.new.games += 1;
        }
    }
    if may_hold_more {
        drop_held(folder, ledger, &games_of(true))?;
    }
    take_settings(folder, &import.backup)?;
    Ok(added)
}

/// Unfinished games by their ID, and those of them whose moves a result holds.
struct Copies<'a> {
    games: HashMap<GameId, &'a Game>,
    held: HashSet<GameId>,
}

impl<'a> Copies<'a> {
    fn of(slots: impl Iterator<Item = &'a Slot>) -> Self {
        Self {
            games: slots.flat_map(Slot::games).map(|game| (game.id, game)).collect(),
            held: HashSet::new(),
        }
    }

    fn note(&mut self, result: &GameResult) {
        if self.games.get(&result.game.id).is_some_and(|game| result.game.holds(game)) {
            self.held.insert(result.game.id);
        }
    }
}

/// Copies the photos, and returns the backup's games that have theirs.
fn take_photos(
    library: &Library,
    import: &mut Import,
    added: &mut Added,
) -> io::Result<Vec<(Address, Slot)>> {
    let (stored, deleted) = (library.stored()?, library.deleted()?);
    for id in import.backup.photos.clone() {
        if deleted.contains(&id) && !import.brings_back {
            added.left_out.photos += 1;
        } else if deleted.contains(&id) || !stored.contains(&id) {
            library.add(&id, &import.backup.photo(&id)?)?;
            added.new.photos += 1;
        }
    }
    let mut slots = import.backup.slots.clone();
    let lacks_photo = |(address, _): &mut (Address, Slot)| {
        address
            .picture()
            .is_some_and(|id| !import.brings_back && deleted.contains(&id) && !stored.contains(&id))
    };
    added.left_out.games = slots.extract_if(.., lacks_photo).count();
    Ok(slots)
}

/// Makes the right slot current at `address`, and returns what that sets aside, and whose it is.
fn place(
    folder: &Folder,
    slots: &mut BTreeMap<Address, Slot>,
    address: Address,
    theirs: Slot,
    now: DateTime<FixedOffset>,
) -> (Vec<GameResult>, Source) {
    let key = address.key.clone();
    if !folder.may_write(&format::slot_file(&address)) {
        return (games::leftovers(&key, &theirs, None, now), Source::Backup);
    }
    let ours = slots.remove(&address);
    let (current, loser) = match ours.clone() {
        Some(ours) => games::choose(&key, ours, theirs),
        None => (theirs.clone(), theirs),
    };
    let leftovers = games::leftovers(&key, &loser, Some(&current), now);
    let we_lost = ours.is_some_and(|ours| ours.games().eq(loser.games()));
    // A deal that was never touched there must not hide the game behind it here.
    let was_hidden = |slot: &Slot| !slot.game.is_started() && slot.holds_progress();
    let current =
        match was_hidden(&current) && (we_lost || leftovers.is_empty() && loser == current) {
            true => current.sifted(Game::is_started),
            false => Some(current),
        };
    slots.extend(current.map(|slot| (address, slot)));
    (leftovers, if we_lost { Source::Displaced } else { Source::Backup })
}

/// Drops the games set aside whose moves one of the `unfinished` games holds.
fn drop_held(folder: &mut Folder, ledger: &mut Ledger, unfinished: &[&Game]) -> io::Result<()> {
    let (kinds, disk) = (folder.games, folder.disk.clone());
    let mut union = Union::new(kinds, &*disk);
    each_entry(kinds, &*disk, HISTORY, 0, |entry, line| union.add(&entry, line, Source::Here))?;
    let united = union.unite(unfinished, |_, _| true)?;
    if united.differs {
        ledger.rewrite(folder, |out| united.drain(out))?;
    }
    Ok(())
}

/// Takes the settings if those here are the defaults, and each draft of which there is none here.
fn take_settings(folder: &mut Folder, backup: &Backup) -> io::Result<()> {
    let settings: Settings = folder.read(SETTINGS, format::decode).unwrap_or_default();
    if settings == Settings::default() && backup.settings != settings {
        folder.write(SETTINGS, Some(&format::encode(&backup.settings)))?;
    }
    let (ours, mut all): (Drafts, _) =
        (folder.read(DRAFTS, format::decode).unwrap_or_default(), backup.drafts.clone());
    all.drafts.extend(ours.drafts.clone());
    if all != ours { folder.write(DRAFTS, Some(&format::encode(&all))) } else { Ok(()) }
}
