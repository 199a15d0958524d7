//! Saving a long game by adding its latest moves to its file, instead of writing it all again.

use std::io;

use super::folder::Folder;
use super::format;
use crate::play::{Address, Slot};

/// A file below this size is simply written again. Tests get a low limit, because their games are short.
const LONG: usize = if cfg!(test) { 400 } else { 256 << 10 };
/// Once this much has been appended, which takes hours of play, the whole file is written again.
const MOST_ADDED: usize = 4 * LONG;

/// The last long game that was saved: its file's name, the game as that file has it, and the bytes appended
/// since.
#[derive(Default)]
pub struct Journal(Option<(String, Slot, usize)>);

impl Journal {
    /// Saves `slot`, or removes its file given `None`.
    pub fn save(
        &mut self,
        folder: &mut Folder,
        address: &Address,
        slot: Option<&Slot>,
    ) -> io::Result<()> {
        let file = format::slot_file(address);
        // The record is taken out first, because after a failure nothing is known about the file.
        let last = self.0.take_if(|(last, ..)| *last == file);
        let Some(slot) = slot else { return folder.write(&file, None) };
        if let Some((_, earlier, added)) = last
            && let Some(line) = format::encode_change(&earlier, slot)
            && added + line.len() <= MOST_ADDED
        {
            folder.append(&file, &line)?;
            self.0 = Some((file, slot.clone(), added + line.len()));
            return Ok(());
        }
        let bytes = format::encode_slot(&address.mode, slot);
        folder.write(&file, Some(&bytes))?;
        if bytes.len() >= LONG {
            self.0 = Some((file, slot.clone(), 0));
        }
        Ok(())
    }
}
