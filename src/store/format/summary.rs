//! The records, and how much of the history they cover.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Fault, decode, encode};
use crate::picture::PictureId;
use crate::progress::{Key, Record, Summary};
use crate::puzzle::sliding::Size;

#[derive(Serialize, Deserialize)]
struct SummaryFile {
    history_bytes: u64,
    records: Vec<Row>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pictures: BTreeMap<PictureId, Size>,
}

#[derive(Serialize, Deserialize)]
struct Row {
    #[serde(flatten)]
    key: Key,
    #[serde(flatten)]
    record: Record,
}

pub fn encode_summary(summary: &Summary, history_bytes: u64) -> Vec<u8> {
    let records = summary.records.iter().map(|(&key, &record)| Row { key, record }).collect();
    encode(&SummaryFile { history_bytes, records, pictures: summary.pictures.clone() })
}

pub fn decode_summary(bytes: &[u8]) -> Result<(Summary, u64), Fault> {
    let file: SummaryFile = decode(bytes)?;
    let records = file.records.into_iter().map(|row| (row.key, row.record)).collect();
    Ok((Summary { records, pictures: file.pictures }, file.history_bytes))
}
