//! The records, and how much of the history they cover.

use serde::{Deserialize, Serialize};

use super::{Fault, decode, encode};
use crate::progress::{Key, Record, Summary};

#[derive(Serialize, Deserialize)]
struct SummaryFile {
    history_bytes: u64,
    records: Vec<Row>,
    #[serde(flatten)]
    rest: Summary,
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
    encode(&SummaryFile { history_bytes, records, rest: summary.clone() })
}

pub fn decode_summary(bytes: &[u8]) -> Result<(Summary, u64), Fault> {
    let SummaryFile { history_bytes, records, rest } = decode(bytes)?;
    let records = records.into_iter().map(|row| (row.key, row.record)).collect();
    Ok((Summary { records, ..rest }, history_bytes))
}
