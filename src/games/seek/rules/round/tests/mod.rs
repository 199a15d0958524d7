mod dealing;
mod playing;
mod searcher;
mod twists;

use serde_json::{Value, json};

use super::Round;

/// A save of a tiny round. Its things, from 0, are a red apple, a green apple, a banana, a car, a
/// football, a basketball and a pencil.
fn save() -> Value {
    json!({
        "level": 20,
        "screen": [1, 2],
        "things": "1f34e:11:0 1f34f:11:-170 1f34c:11:30 1f697:11:5 26bd:11:0 1f3c0:11:9 270f:12:45",
        "prompts": [
            { "count": 2, "category": "fruit", "answers": "1f34c 1f34e 1f34f" },
            { "count": 1, "picture": "1f697", "answers": "1f697" },
            { "count": 1, "kind": "26bd", "answers": "26bd" },
            { "count": 1, "kind": "270f", "answers": "270f" },
        ],
        "time_ms": 60_000,
        "penalty_ms": 4_000,
        "reward_ms": 3_000,
        "combo_ms": 5_000,
        "hints": 2,
    })
}

/// [`save`] with these `fields` added or replaced.
fn save_with(fields: Value) -> Value {
    let mut save = save();
    save.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    save
}

/// The round in `save` after `moves`, which are `gap_ms` apart.
fn played(save: Value, moves: &str, gap_ms: u64) -> Round {
    let mut round = Round::read(serde_json::from_value(save).unwrap()).unwrap();
    for (index, word) in (0..).zip(moves.split_whitespace()) {
        round.play(word.parse().unwrap(), index * gap_ms).unwrap();
    }
    round
}
