//! Where a file holds a game's own data.
//!
//! In formats 1 and 2, a game's own fields lay among the shared fields. If the object for a game's fields is missing,
//! they are therefore read from the enclosing object.

use super::version::{Fault, decode};
use crate::play::{AllSettings, ByGame, Fields, GameKind, Games, Own, ReadOwn, Settings};

/// The field of the settings file and of the summary that holds an object for each game.
pub const BY_GAME: &str = "games";

pub fn decode_settings(games: Games, bytes: &[u8]) -> Result<AllSettings, Fault> {
    let (fields, mut shared): (Fields, Settings) = (decode(bytes)?, decode(bytes)?);
    let own = read_by_game(games, &fields, |kind| kind.read_settings)?;
    // Formats 1 and 2 have no `speed_solving` switch, and the settings behind it were always in effect.
    if !fields.contains_key("speed_solving") {
        let is_tuned = own.iter().any(|(kind, settings)| (kind.is_tuned_for_speed)(settings));
        shared.speed_solving =
            is_tuned || shared.milliseconds || shared.keys != Settings::default().keys;
    }
    Ok(AllSettings { shared, games: own })
}

pub fn read_by_game(
    games: Games,
    file: &Fields,
    reader: fn(&GameKind) -> ReadOwn,
) -> Result<ByGame, Fault> {
    let mut all = ByGame::default();
    for kind in games {
        let fields = match object(file, BY_GAME)? {
            Some(by_game) => object(by_game, kind.name)?,
            None => Some(file),
        };
        if let Some(fields) = fields {
            let found = reader(kind)(fields).ok_or(Fault::Damaged)?;
            all.change(kind, |own| *own = found);
        }
    }
    Ok(all)
}

/// The options of a game, from the fields of its `play` that shared code does not know.
pub fn read_options(kind: &GameKind, play: &Fields) -> Result<Own, Fault> {
    (kind.read_options)(object(play, "options")?.unwrap_or(play)).ok_or(Fault::Damaged)
}

fn object<'a>(fields: &'a Fields, name: &str) -> Result<Option<&'a Fields>, Fault> {
    fields.get(name).map(|value| value.as_object().ok_or(Fault::Damaged)).transpose()
}
