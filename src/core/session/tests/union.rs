//! Three devices play, delete and exchange backups, on disks that work and on disks that do not.

use std::sync::Arc;

use proptest::prelude::*;

use super::device::{Act, Holdings, Sitting, export, photo, play};
use crate::play::{Game, Slot};
use crate::progress::{GameResult, Outcome};
use crate::store::disk::memory::{Memory, Mishap};
use crate::store::{Added, Counts, Edit};

type Devices = [Arc<Memory>; 3];

/// What a player does in one sitting.
#[derive(Clone, Debug)]
enum Step {
    Play(Vec<Act>),
    Delete(usize),
    Reset,
    DeletePhoto(u8),
    Import { from: usize, brings_back: bool },
}

fn steps(most: usize) -> impl Strategy<Value = Vec<(usize, Step)>> {
    let act = prop_oneof![
        10 => (1..=2_u32).prop_map(Act::Take),
        7 => prop::sample::select(vec![Act::Win, Act::Undo, Act::New, Act::Restart, Act::TakeBack, Act::Hint, Act::GiveUp]),
        1 => prop::sample::select(vec!["sand", "salt"]).prop_map(Act::Open),
        1 => (0..2_u8).prop_map(Act::Photo),
        1 => (0..9_usize).prop_map(Act::TakeUp),
    ];
    let step = prop_oneof![
        14 => prop::collection::vec(act, 1..6).prop_map(Step::Play),
        10 => (0..3_usize, prop::bool::weighted(0.2)).prop_map(|(from, brings_back)| Step::Import { from, brings_back }),
        2 => (0..9_usize).prop_map(Step::Delete),
        1 => Just(Step::Reset),
        1 => (0..2_u8).prop_map(Step::DeletePhoto),
    ];
    prop::collection::vec((0..3_usize, step), 1..most)
}

impl Step {
    /// The results in `before` that this step is meant to remove.
    fn doomed<'a>(&self, before: &'a Holdings) -> &'a [GameResult] {
        match self {
            Self::Delete(index) if !before.past.is_empty() => {
                &before.past[index % before.past.len()..][..1]
            }
            Self::Reset => &before.past,
            _ => &[],
        }
    }

    fn take(
        &self,
        disk: &Arc<Memory>,
        hour: u64,
        before: &Holdings,
        devices: &Devices,
    ) -> Option<Added> {
        let sit = || Sitting::new(disk, hour);
        match *self {
            Self::Play(ref acts) => play(disk, hour, acts),
            Self::Delete(_) => _ = sit().edit(Edit::Delete(self.doomed(before).first()?.id())),
            Self::Reset => _ = sit().edit(Edit::Reset),
            Self::DeletePhoto(number) => _ = sit().library.hide(&photo(number)),
            Self::Import { from, brings_back } => {
                return sit().import(&export(&devices[from]).unwrap().0, brings_back).ok();
            }
        }
        None
    }

    /// Asserts that this step has destroyed only what it was meant to, whether or not it ran to its end.
    #[track_caller]
    fn assert_harmless(&self, before: &Holdings, after: &Holdings) {
        after.assert_sound();
        let doomed = self.doomed(before);
        let lost = before
            .results()
            .into_iter()
            .find(|id| !after.results().contains(id) && doomed.iter().all(|it| it.id() != *id));
        assert_eq!(lost, None, "a result is lost");
        let spared =
            before.past.iter().filter(|result| !doomed.contains(result)).map(|result| &result.game);
        // Play may lose moves. A move after an undo replaces the undone moves. A second try whose moves are all undone
        // is dropped when the first try is taken back.
        let is_kept = |game: &Game| match self {
            Self::Play(acts) if acts.contains(&Act::Undo) && acts.contains(&Act::TakeBack) => true,
            Self::Play(_) => !game.has_steps() || after.games().any(|later| later.id == game.id),
            _ => after.holds(game),
        };
        assert_eq!(
            before.unfinished().chain(spared).find(|game| !is_kept(game)),
            None,
            "a game is lost"
        );
        let deleted =
            if let Self::DeletePhoto(number) = *self { Some(photo(number)) } else { None };
        assert!(
            before.photos.difference(&after.photos).all(|id| Some(id) == deleted.as_ref()),
            "a photo is lost"
        );
        let is_solved = |game: &&Game| {
            after.past.iter().any(|it| it.outcome == Outcome::Solved && it.game.holds(game))
        };
        let is_import = matches!(self, Self::Import { .. });
        let doubled = after
            .unfinished()
            .filter(is_solved)
            .find(|game| !is_import && !before.past.iter().any(|it| it.game.id == game.id));
        assert_eq!(doubled, None, "a solved game is still to be played");
    }
}

#[track_caller]
fn assert_has_all(ours: &Holdings, theirs: &Holdings) {
    assert!(
        ours.results().is_superset(&theirs.results()) && ours.photos.is_superset(&theirs.photos)
    );
    assert_eq!(theirs.games().find(|game| !ours.holds(game)), None, "a game has not arrived");
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, ..crate::testing::seeded() })]

    #[test]
    fn nothing_is_lost_or_doubled_and_the_devices_end_alike(steps in steps(30), order in Just([0, 1, 2]).prop_shuffle()) {
        let devices = Devices::default();
        for (hour, (device, step)) in (1..).zip(&steps) {
            let (disk, before) = (&devices[*device], Holdings::of(&devices[*device]));
            let added = step.take(disk, hour, &before, &devices);
            let after = Holdings::of(disk);
            step.assert_harmless(&before, &after);
            prop_assert!(step.doomed(&before).iter().all(|doomed| !after.past.contains(doomed)));
            if let Step::Import { from, .. } = *step {
                let added = added.unwrap();
                prop_assert_eq!(added.new.results, after.results().len() - before.results().len());
                if added.left_out == Counts::default() {
                    assert_has_all(&after, &Holdings::of(&devices[from]));
                }
                let again = step.take(disk, hour, &after, &devices).unwrap();
                prop_assert_eq!((again.new, again.set_aside), (Counts::default(), 0));
                let unchanged = Holdings::of(disk);
                prop_assert_eq!((unchanged.past, unchanged.slots), (after.past, after.slots));
            }
        }
        let apart = devices.each_ref().map(|disk| Holdings::of(disk));
        let [first, second, third]: [usize; 3] = order;
        for (from, to) in [(first, second), (second, third), (third, first), (first, second), (second, third)] {
            Sitting::new(&devices[to], 100).import(&export(&devices[from]).unwrap().0, true).unwrap();
        }
        let together = devices.each_ref().map(|disk| Holdings::of(disk));
        // A game that one device has given up stays current on the devices that were still playing it.
        let has_ended = |slot: &Slot| together[0].past.iter().any(|it| it.outcome != Outcome::SetAside && slot.games().any(|game| it.game.holds(game)));
        let unsettled: Vec<_> = together.iter().flat_map(|it| &it.slots).filter(|(_, slot)| has_ended(slot)).map(|(at, _)| at).collect();
        let current = |it: &Holdings| -> Vec<_> {
            let slots = it.slots.iter().filter(|(at, _)| !unsettled.contains(&at));
            slots.map(|(at, slot)| (at.clone(), slot.waiting().id, slot.waiting().moves())).collect()
        };
        // Undone moves are lost when a game is given up, just as they are on a single device.
        let is_undone = |game: &Game| apart.iter().flat_map(Holdings::games).any(|copy| copy.can_redo() && copy.holds(game));
        for ours in &together {
            ours.assert_sound();
            for theirs in &apart {
                prop_assert!(ours.results().is_superset(&theirs.results()) && ours.photos.is_superset(&theirs.photos));
                prop_assert_eq!(theirs.games().find(|game| !ours.holds(game) && !is_undone(game)), None);
            }
            let theirs = &together[0];
            prop_assert_eq!((ours.results(), &ours.records, &ours.photos), (theirs.results(), &theirs.records, &theirs.photos));
            prop_assert_eq!(current(ours), current(theirs));
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 12, ..crate::testing::seeded() })]

    #[test]
    fn a_crash_or_a_failure_at_any_call_loses_nothing(steps in steps(20)) {
        let devices = Devices::default();
        for (hour, (device, step)) in (1..).zip(&steps) {
            let (start, before) = (devices[*device].copied(), Holdings::of(&devices[*device]));
            let clean = start.copied();
            step.take(&clean, hour, &before, &devices);
            let meant = Holdings::of(&clean);
            for mishap in [Mishap::Crash, Mishap::Failure] {
                for call in 0.. {
                    let disk = start.copied();
                    disk.plan(mishap, call);
                    step.take(&disk, hour, &before, &devices);
                    if !disk.has_had_mishap() {
                        break;
                    }
                    let after = Holdings::of(&disk);
                    let _named = Named(hour, mishap, call);
                    step.assert_harmless(&before, &after);
                    if matches!(step, Step::Import { .. }) {
                        let disk = disk.copied();
                        step.take(&disk, hour, &after, &devices).unwrap();
                        let finished = Holdings::of(&disk);
                        assert_has_all(&finished, &meant);
                        prop_assert_eq!(finished.records, meant.records.clone());
                    }
                }
            }
            step.take(&devices[*device], hour, &before, &devices);
        }
    }

    #[test]
    fn an_export_on_a_failing_disk_is_whole_or_says_so(steps in steps(20)) {
        let devices = Devices::default();
        for (hour, (_, step)) in (1..).zip(&steps) {
            step.take(&devices[0], hour, &Holdings::of(&devices[0]), &devices);
        }
        let all = Holdings::of(&devices[0]);
        for call in 0.. {
            let (disk, other) = (devices[0].copied(), Arc::default());
            disk.plan(Mishap::Failure, call);
            if let Ok((backup, true)) = export(&disk) {
                Sitting::new(&other, 100).import(&backup, false).unwrap();
                assert_has_all(&Holdings::of(&other), &all);
            }
            if !disk.has_had_mishap() {
                break;
            }
        }
    }
}

/// If a test fails, prints in which sitting and at which call.
struct Named(u64, Mishap, usize);

impl Drop for Named {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("Sitting {} had a {:?} at call {}.", self.0, self.1, self.2);
        }
    }
}
