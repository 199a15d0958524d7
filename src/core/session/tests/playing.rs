//! One session on real files.

use std::path::Path;
use std::time::Duration;

use super::heap::{GAMES, Heap, heap};
use crate::dice::Dice;
use crate::play::{Limit, Refusal};
use crate::progress::Outcome;
use crate::session::{Now, Session};
use crate::store::{Directory, Store};

fn at(seconds: u64) -> Now {
    Now { steady: Duration::from_secs(seconds), date: "2026-03-01T08:00:00+01:00".parse().unwrap() }
}

fn launch(folder: &Path, seed: u64) -> Session {
    let (store, saved, problems) = Store::open(GAMES, Directory::shared(folder), Box::new(drop));
    assert!(problems.is_empty(), "{problems:?}");
    Session::new(GAMES, store, saved, Dice::seeded(seed))
}

fn start() -> (Session, tempfile::TempDir) {
    let folder = tempfile::tempdir().unwrap();
    (launch(folder.path(), 0), folder)
}

fn take(session: &mut Session, count: u32, seconds: u64) -> Result<(), Refusal> {
    session.act(|game, now| game.play::<Heap>(count, now), at(seconds))
}

fn left(session: &Session) -> u32 {
    session.game().log::<Heap>().map(|log| &log.position).unwrap().0
}

fn outcomes(session: &mut Session) -> Vec<Outcome> {
    session.save(at(100));
    session.archive().latest(10).iter().map(|game| game.outcome).collect()
}

#[test]
fn a_win_is_recorded_once_and_only_a_better_one_beats_it() {
    let (mut session, _folder) = start();
    [(3, 0), (3, 5)].into_iter().for_each(|(count, now)| take(&mut session, count, now).unwrap());
    assert!(session.beaten().time);
    assert_eq!(take(&mut session, 1, 6), Err(Refusal::Over));

    session.new_game(at(10));
    (10..13).for_each(|now| take(&mut session, 2, now).unwrap());
    let (beaten, record) = (session.beaten(), session.summary().record(session.mode()));
    assert_eq!((beaten.time, beaten.moves), (true, false));
    assert_eq!((record.solves, record.best_time_ms, record.fewest_moves), (2, Some(2000), Some(2)));
    assert_eq!(outcomes(&mut session), [Outcome::Solved; 2]);
}

#[test]
fn each_key_keeps_its_own_game_through_a_relaunch() {
    let (mut session, folder) = start();
    take(&mut session, 1, 0).unwrap();
    session.open(heap(6, "salt"), at(4));
    take(&mut session, 2, 10).unwrap();
    session.save(at(11));
    drop(session);
    assert!(folder.path().join("games/heap-6-plain-salt.json").exists());

    let mut session = launch(folder.path(), 1);
    assert_eq!((left(&session), session.game().time().as_secs()), (4, 1));
    session.open(heap(6, "sand"), at(0));
    assert_eq!((left(&session), session.game().clock().elapsed(at(0).steady).as_secs()), (5, 4));
}

#[test]
fn a_replaced_game_can_be_taken_back_until_another_one_ends() {
    let (mut session, _folder) = start();
    take(&mut session, 1, 0).unwrap();
    session.new_game(at(1));
    session.new_game(at(2));
    session.take_back(at(3));
    assert_eq!((left(&session), outcomes(&mut session)), (5, vec![]));

    session.restart(at(4));
    (5..7).for_each(|now| take(&mut session, 3, now).unwrap());
    assert_eq!(outcomes(&mut session), [Outcome::GivenUp, Outcome::Solved]);
    assert_eq!(session.summary().record(session.mode()).best_time_ms, None);
}

#[test]
fn a_hidden_game_takes_no_move_and_no_time() {
    for hide in [Session::pause, Session::hold_clock] {
        let (mut session, _folder) = start();
        take(&mut session, 3, 0).unwrap();
        hide(&mut session, at(2));
        assert_eq!(take(&mut session, 3, 50), Err(Refusal::Paused));
        session.resume(at(60));
        take(&mut session, 3, 61).unwrap();
        assert_eq!(session.game().time().as_secs(), 3);
    }
}

#[test]
fn a_move_after_the_deadline_loses_instead_of_winning() {
    let (mut session, _folder) = start();
    session.amend(|options| options.limit = Some(Limit::Seconds(5)));
    take(&mut session, 3, 0).unwrap();
    assert_eq!(take(&mut session, 3, 9), Err(Refusal::Over));
    assert_eq!((session.game().time().as_secs(), outcomes(&mut session)), (5, vec![Outcome::Lost]));
}

#[test]
fn a_win_with_hints_is_finished_but_sets_no_best() {
    let (mut session, _folder) = start();
    session.assist(at(0));
    (0..2).for_each(|now| take(&mut session, 3, now).unwrap());
    let record = session.summary().record(session.mode());
    assert_eq!((record.solves, record.finished(), record.best_time_ms), (0, 1, None));
    assert_eq!(outcomes(&mut session), [Outcome::Solved]);
}

#[test]
fn nothing_is_saved_while_a_job_has_the_files() {
    let (mut session, _folder) = start();
    session.begin_file_job(at(0));
    (0..2).for_each(|now| take(&mut session, 3, now).unwrap());
    assert_eq!(outcomes(&mut session), []);
    session.end_file_job();
    assert_eq!(outcomes(&mut session), [Outcome::Solved]);
}

#[test]
fn a_launch_writes_nothing_that_is_already_saved() {
    let (mut session, folder) = start();
    session.save(at(0));
    drop(session);
    let files = ["place.json", "games/heap-6-plain-sand.json"].map(|it| folder.path().join(it));
    let handles = || files.each_ref().map(|file| same_file::Handle::from_path(file).unwrap());
    let before = handles();
    launch(folder.path(), 1).save(at(0));
    assert_eq!(handles(), before);
}
