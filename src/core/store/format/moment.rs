//! A date and time, as the player's clock showed it.

use chrono::{DateTime, FixedOffset, SubsecRound, Utc};
use serde::{Deserialize, Serialize};

use super::version::Fault;

#[derive(Serialize, Deserialize)]
pub struct Moment {
    utc: DateTime<Utc>,
    offset_seconds: i32,
}

impl Moment {
    pub fn of(time: DateTime<FixedOffset>) -> Self {
        let offset_seconds = time.offset().local_minus_utc();
        Self { utc: time.to_utc().trunc_subsecs(3), offset_seconds }
    }

    pub fn local(&self) -> Result<DateTime<FixedOffset>, Fault> {
        let offset = FixedOffset::east_opt(self.offset_seconds).ok_or(Fault::Damaged)?;
        Ok(self.utc.with_timezone(&offset))
    }
}
