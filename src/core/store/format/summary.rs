//! The records, and how much of the history they cover.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::mode::SavedMode;
use super::own::{BY_GAME, read_by_game};
use super::version::{Fault, decode, encode};
use crate::picture::PictureId;
use crate::play::{Fields, Games};
use crate::progress::{Form, Record, Summary};

/// The lengths that the history and the tally had when the summary was written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Mark {
    pub history_bytes: u64,
    /// There was no tally before format 3.
    #[serde(default)]
    pub tally_bytes: u64,
}

#[derive(Serialize, Deserialize)]
struct SummaryFile {
    /// Left out while the history and the tally are being rewritten.
    #[serde(flatten)]
    mark: Option<Mark>,
    #[serde(flatten)]
    summary: SavedSummary,
}

#[derive(Serialize, Deserialize)]
pub struct SavedSummary {
    records: Vec<Row<Record>>,
    /// Versions 1 and 2 have none. They also leave out games finished with hints, and perhaps the time played.
    forms: Option<Vec<Row<Form>>>,
    /// For each game that uses pictures, the largest size at which each picture was finished. Also each
    /// game's own progress.
    #[serde(flatten)]
    lists: Fields,
    #[serde(flatten)]
    rest: Summary,
}

#[derive(Serialize, Deserialize)]
struct Row<T> {
    #[serde(flatten)]
    mode: SavedMode,
    #[serde(flatten)]
    record: T,
}

pub fn encode_summary(games: Games, summary: &Summary, mark: Option<Mark>) -> Vec<u8> {
    encode(&SummaryFile { mark, summary: SavedSummary::of(games, summary) })
}

/// The records, how much of the history they cover, and whether they hold all that this release counts.
pub fn decode_summary(games: Games, bytes: &[u8]) -> Result<(Summary, Option<Mark>, bool), Fault> {
    let SummaryFile { mark, summary } = decode(bytes)?;
    let is_current = summary.forms.is_some();
    Ok((summary.read(games)?, mark, is_current))
}

impl SavedSummary {
    pub fn of(games: Games, summary: &Summary) -> Self {
        let (mut records, mut lists) = (Vec::new(), Fields::new());
        for &kind in games {
            let rows = summary.records.iter().filter(|(mode, _)| mode.kind() == kind);
            records.extend(rows.map(|(mode, &record)| Row { mode: SavedMode::of(mode), record }));
            // A size that is a count is saved as a number.
            let size = |size: String| size.parse::<u64>().map_or(size.into(), Value::from);
            let list =
                summary.pictures_of(kind).map(|(id, mode)| (id.0.clone(), size(mode.size())));
            lists.extend(kind.pictures.as_ref().map(|it| (it.list.into(), list.collect())));
        }
        lists.insert(BY_GAME.into(), serde_json::json!(summary.own));
        let forms = summary
            .forms
            .iter()
            .map(|(mode, form)| Row { mode: SavedMode::of(mode), record: form.clone() });
        Self { records, forms: Some(forms.collect()), lists, rest: summary.clone() }
    }

    pub fn read(self, games: Games) -> Result<Summary, Fault> {
        let Self { records, forms, mut lists, rest: mut summary } = self;
        summary.own = read_by_game(games, &lists, |kind| kind.read_progress)?;
        for Row { mode, record } in records {
            summary.records.insert(mode.read(games)?, record);
        }
        for Row { mode, record } in forms.unwrap_or_default() {
            summary.forms.insert(mode.read(games)?, record);
        }
        for kind in games {
            let Some(pictures) = &kind.pictures else { continue };
            let list = lists.remove(pictures.list).map(serde_json::from_value).transpose();
            let list: Option<BTreeMap<PictureId, Value>> = list.or(Err(Fault::Damaged))?;
            for (id, size) in list.unwrap_or_default() {
                let size = size.as_str().map_or(size.to_string(), String::from);
                let mode = kind.mode(&size, &(pictures.usual)().variant());
                summary.finish_picture(id, mode.ok_or(Fault::Damaged)?);
            }
        }
        Ok(summary)
    }
}
