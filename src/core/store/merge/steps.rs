//! Merges the results and the unfinished games, in an order that is safe against a crash.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::io;

use super::{Added, Import, games, rest};
use crate::play::{Address, Game, GameId, Slot};
use crate::progress::{GameResult, Outcome};
use crate::store::folder::Folder;
use crate::store::format::{self, DELETED, Deleted, Entry, GAMES, HISTORY};
use crate::store::history::{Ledger, Source, Union, each_entry};
use crate::store::{EditRefusal, Library};

type Slots = BTreeMap<Address, Slot>;

pub fn merge(
    folder: &mut Folder,
    ledger: &mut Ledger,
    mut deleted: Deleted,
    import: &mut Import,
) -> io::Result<Added> {
    let (disk, mut added) = (folder.disk.clone(), Added::default());
    let theirs = import.backup.slots.clone();
    let gone = rest::take_photos(&Library::new(disk.clone()), import, &mut added)?;
    let before: Slots = folder.slots().into_iter().collect();
    if !folder.may_write(GAMES) {
        return Err(io::Error::other(EditRefusal::Barred));
    }
    let mut union = Union::new(folder.games, &*disk);
    let (solved, ended) = add_histories(folder, &mut union, &before, &theirs, &deleted, import)?;
    let goes_on =
        |(at, slot): (Address, Slot)| Some((at, slot.sifted(|game| !solved.contains(&game.id))?));
    let mut after: Slots = before.clone().into_iter().filter_map(goes_on).collect();
    for (address, slot) in theirs {
        let slot = slot.sifted(|game| !ended.contains(&game.id));
        match slot.filter(|slot| slot.is_players_work(&address.mode)) {
            Some(_) if address.picture().is_some_and(|id| gone.contains(&id)) => {
                added.left_out.games += 1
            }
            Some(slot) => add_slot(folder, &mut union, &mut after, (address, slot), import)?,
            None => {}
        }
    }

    // The slots have not been written yet, so a result may be dropped only if an unchanged slot holds its moves.
    let (same, changed): (Vec<_>, Vec<_>) =
        after.iter().partition(|(at, slot)| before.get(at) == Some(slot));
    let mut brought_back = Vec::new();
    let united = union.unite(&games_of(same), |id, game| {
        brought_back
            .extend(deleted.has(id, game).then_some((id, game)).filter(|_| import.brings_back));
        let is_welcome = import.brings_back || !deleted.has(id, game);
        added.left_out.results += if is_welcome { 0 } else { 1 };
        is_welcome
    })?;
    (added.new.results, added.set_aside) = (united.results, united.set_aside);
    let may_hold_more =
        games_of(changed).iter().any(|game| united.games_set_aside.contains(&game.id));
    if united.differs {
        ledger.rewrite(folder, |out| united.drain(out))?;
    }
    if !brought_back.is_empty() {
        brought_back.into_iter().for_each(|(id, game)| deleted.remove(id, game));
        folder.write(DELETED, Some(&format::encode(&deleted)))?;
    }
    added.new.games = write_slots(folder, &before, &after)?;
    if may_hold_more {
        drop_held(folder, ledger, &games_of(&after))?;
    }
    rest::take_settings(folder, &import.backup).map(|()| added)
}

fn games_of<'a>(slots: impl IntoIterator<Item = (&'a Address, &'a Slot)>) -> Vec<&'a Game> {
    slots.into_iter().flat_map(|(_, slot)| slot.games()).collect()
}

/// Adds both histories to `union`. Returns the unfinished games that results make needless: first those of `ours` that
/// were solved, and then those of `theirs` that ended in any way.
fn add_histories(
    folder: &Folder,
    union: &mut Union,
    ours: &Slots,
    theirs: &[(Address, Slot)],
    deleted: &Deleted,
    import: &mut Import,
) -> io::Result<(HashSet<GameId>, HashSet<GameId>)> {
    let by_id = |games: Vec<&Game>| {
        games.into_iter().map(|game| (game.id, game.clone())).collect::<HashMap<_, _>>()
    };
    let (ours, theirs) =
        (by_id(games_of(ours)), by_id(games_of(theirs.iter().map(|(at, slot)| (at, slot)))));
    let (mut solved, mut ended) = (HashSet::new(), HashSet::new());
    let mut add = |entry: Entry, line: &[u8], source| {
        if let Some(GameResult { game, outcome, .. }) = &entry.result {
            let held = |games: &HashMap<_, Game>| {
                games.get(&game.id).filter(|copy| game.holds(copy)).map(|copy| copy.id)
            };
            let stays = source == Source::Here
                || import.brings_back
                || !deleted.has(entry.counted.id(), game.id);
            solved.extend(held(&ours).filter(|_| *outcome == Outcome::Solved && stays));
            ended.extend(held(&theirs).filter(|_| *outcome != Outcome::SetAside));
        }
        union.add(&entry, line, source)
    };
    each_entry(folder.games, &*folder.disk, HISTORY, 0, |entry, line| {
        add(entry, line, Source::Here)
    })?;
    import.backup.each_entry(folder.games, |entry, line| add(entry, line, Source::Backup))?;
    Ok((solved, ended))
}

/// Chooses between our slot and theirs at `address`, and adds the games that the choice sets aside to `union`.
fn add_slot(
    folder: &Folder,
    union: &mut Union,
    slots: &mut Slots,
    (address, theirs): (Address, Slot),
    import: &Import,
) -> io::Result<()> {
    let (mode, mut source) = (address.mode.clone(), Source::Backup);
    let set_aside = if !folder.may_write(&format::slot_file(&address)) {
        games::leftovers(&mode, &theirs, None, import.now)
    } else if let Some(ours) = slots.remove(&address) {
        let (mut current, other) = games::choose(&mode, ours.clone(), theirs);
        if ours.games().eq(other.games()) && ours.games().ne(current.games()) {
            (current, source) = (games::uncovered(current), Source::Displaced);
        }
        games::leftovers(&mode, &other, Some(slots.entry(address).or_insert(current)), import.now)
    } else {
        slots.insert(address, games::uncovered(theirs));
        Vec::new()
    };
    set_aside.into_iter().try_for_each(|result| {
        let line = format::encode_result(&result);
        union.add(&result.into(), line.trim_ascii(), source)
    })
}

/// Writes the slots that have changed. Returns how many of their games are new, or have different moves.
fn write_slots(folder: &mut Folder, before: &Slots, after: &Slots) -> io::Result<usize> {
    let mut new = 0;
    for address in before.keys().filter(|at| !after.contains_key(at)) {
        folder.write(&format::slot_file(address), None)?;
    }
    for (address, slot) in after.iter().filter(|(at, slot)| before.get(at) != Some(slot)) {
        folder
            .write(&format::slot_file(address), Some(&format::encode_slot(&address.mode, slot)))?;
        let (game, mut old) =
            (slot.waiting(), before.get(address).into_iter().flat_map(Slot::games));
        if !old.any(|old| old.id == game.id && old.has_moves_of(game)) {
            new += 1;
        }
    }
    Ok(new)
}

/// Drops each set-aside game whose moves are all in one of the `unfinished` games.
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
