//! The records, and how much of the history they cover.

use std::collections::{BTreeMap, BTreeSet};

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::{Fault, decode, encode};
use crate::picture::PictureId;
use crate::progress::{Key, Record, Summary};
use crate::puzzle::sliding::Size;

#[derive(Serialize, Deserialize)]
struct SummaryFile {
    history_bytes: u64,
    records: Vec<Row>,
    #[serde(default)]
    pictures: BTreeMap<PictureId, Size>,
    #[serde(default)]
    jigsaws: BTreeMap<PictureId, u16>,
    #[serde(default)]
    puzzles: BTreeSet<u16>,
    #[serde(default)]
    days: BTreeSet<NaiveDate>,
    #[serde(default)]
    days_played: BTreeSet<NaiveDate>,
    #[serde(default)]
    all_rated: bool,
}

#[derive(Serialize, Deserialize)]
struct Row {
    #[serde(flatten)]
    key: Key,
    #[serde(flatten)]
    record: Record,
}

pub fn encode_summary(summary: &Summary, history_bytes: u64) -> Vec<u8> {
    let Summary { records, pictures, jigsaws, puzzles, days, days_played, all_rated } =
        summary.clone();
    let records = records.into_iter().map(|(key, record)| Row { key, record }).collect();
    encode(&SummaryFile {
        history_bytes,
        records,
        pictures,
        jigsaws,
        puzzles,
        days,
        days_played,
        all_rated,
    })
}

pub fn decode_summary(bytes: &[u8]) -> Result<(Summary, u64), Fault> {
    let SummaryFile {
        history_bytes,
        records,
        pictures,
        jigsaws,
        puzzles,
        days,
        days_played,
        all_rated,
    } = decode(bytes)?;
    let records = records.into_iter().map(|row| (row.key, row.record)).collect();
    Ok((
        Summary { records, pictures, jigsaws, puzzles, days, days_played, all_rated },
        history_bytes,
    ))
}
