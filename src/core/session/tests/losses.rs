//! Records without their history, and what a long game costs to save.

use std::sync::Arc;

use super::device::{Act, Holdings, Sitting, export, play};
use super::heap::{Heap, heap};
use crate::session::Now;
use crate::store::disk::memory::{Memory, Mishap};
use crate::store::format::{HISTORY, TALLY};
use crate::store::{Disk, Edit};

/// A device with this many solves, made in this `hour`.
fn with_solves(count: usize, hour: u64) -> Arc<Memory> {
    let disk = Arc::default();
    play(&disk, hour, &vec![Act::Win; count]);
    disk
}

fn solves(disk: &Memory) -> usize {
    Holdings::of(disk).records.finished()
}

fn import(disk: &Arc<Memory>, from: &Arc<Memory>) {
    Sitting::new(disk, 500).import(&export(from).unwrap().0, false).unwrap();
}

/// A folder of format 2 has no tally to lose.
const LOSSES: [&[&str]; 2] = [&[HISTORY], &[HISTORY, TALLY]];

fn without(files: &[&str], disk: &Memory) -> Arc<Memory> {
    let disk = disk.copied();
    files.iter().for_each(|file| disk.remove(file).unwrap());
    disk
}

#[test]
fn records_without_their_history_travel_in_a_backup_that_says_what_it_lacks() {
    let whole = with_solves(13, 1);
    for lost in LOSSES {
        let (disk, other) = (without(lost, &whole), Arc::default());
        assert!(!export(&disk).unwrap().1);
        import(&other, &disk);
        import(&other, &disk);
        let mut expected = Holdings::of(&whole).records;
        if lost.contains(&TALLY) {
            expected.forms.values_mut().for_each(|form| *form = form.best_alone());
        }
        assert_eq!(Holdings::of(&other).records, expected);
    }
}

#[test]
fn new_solves_add_to_those_whose_history_is_lost_and_old_ones_do_not() {
    let whole = with_solves(13, 1);
    for lost in LOSSES {
        let (played, merged) = (without(lost, &whole), without(lost, &whole));
        play(&played, 2, &vec![Act::Win; 10]);
        import(&merged, &with_solves(10, 48));
        for disk in [played, merged] {
            assert_eq!(solves(&disk), 23, "{lost:?}");
            import(&disk, &whole);
            assert_eq!((solves(&disk), Holdings::of(&disk).past.len()), (23, 23), "{lost:?}");
            assert!(export(&disk).unwrap().1);
        }
    }
}

#[test]
fn records_without_their_history_outlive_a_mishap_in_an_import_or_a_deletion() {
    let backup = export(&with_solves(3, 48)).unwrap().0;
    for (lost, mishap) in
        LOSSES.into_iter().flat_map(|lost| [(lost, Mishap::Crash), (lost, Mishap::Failure)])
    {
        let start = without(lost, &with_solves(5, 1));
        for call in 0.. {
            let disk = start.copied();
            disk.plan(mishap, call);
            let mut sitting = Sitting::new(&disk, 50);
            sitting.import(&backup, false).ok();
            let latest = sitting.session.archive().latest(1).pop();
            latest.map(|past| sitting.edit(Edit::Delete(past.id)));
            drop(sitting);
            if !disk.has_had_mishap() {
                assert_eq!(solves(&disk), 7);
                break;
            }
            assert!(
                [5, 7, 8].contains(&solves(&disk)),
                "{lost:?}, {mishap:?} at {call}: {}",
                solves(&disk)
            );
        }
    }
}

#[test]
fn a_move_in_a_long_game_writes_little_and_outlives_a_crash_in_the_next() {
    let disk: Arc<Memory> = Arc::default();
    let mut sitting = Sitting::new(&disk, 1);
    let now = Now { steady: Default::default(), date: Default::default() };
    sitting.session.open(heap(1_000_000, "sand"), now);
    (0..20_000)
        .for_each(|_| sitting.session.act(|game, now| game.play::<Heap>(1, now), now).unwrap());
    sitting.act(&Act::Take(1));
    let whole = disk.written();
    [Act::Take(2), Act::Undo, Act::Undo, Act::Take(3)].iter().for_each(|act| sitting.act(act));
    assert!(disk.written() - whole < whole / 50, "{} after {whole}", disk.written());
    let left = |disk: &Memory| {
        Holdings::of(disk).slots[0].1.game.log::<Heap>().map(|log| &log.position).unwrap().0
    };
    assert_eq!(left(&disk), 1_000_000 - 20_003);

    for call in 0.. {
        let disk = disk.copied();
        let mut sitting = Sitting::new(&disk, 2);
        sitting.act(&Act::Take(1));
        disk.plan(Mishap::Crash, call);
        sitting.act(&Act::Take(1));
        assert!([20_004, 20_005].contains(&(1_000_000 - left(&disk))));
        if !disk.has_had_mishap() {
            break;
        }
    }
}

#[test]
fn the_best_usual_time_outlives_an_import_of_slower_solves_from_the_same_days() {
    // How fast a sitting plays depends on its hour.
    let (quick, slow) = (Arc::<Memory>::default(), Arc::<Memory>::default());
    for hour in [3, 6, 9] {
        play(&slow, hour - 1, &[Act::Win, Act::Win]);
        play(&quick, hour, &[Act::Win]);
    }
    let times = |disk: &Memory| {
        Holdings::of(disk)
            .records
            .forms
            .pop_first()
            .map(|(_, form)| (form.usual(), form.best_usual))
    };
    assert_eq!(times(&quick), Some((Some(1000), Some(1000))));
    import(&quick, &slow);
    import(&slow, &quick);
    assert_eq!([times(&quick), times(&slow)], [Some((Some(3000), Some(1000))); 2]);
}
