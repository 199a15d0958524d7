//! Typed errors, in the player's language.

use std::error::Error;
use std::io::{self, ErrorKind};

use slint::SharedString;

use super::Context;
use super::ui::Errors;
use crate::panics::Panic;
use crate::picture::decode::{Damage, DecodeError};
use crate::platform::{FileRefusal, NoClipboard};
use crate::store::{EditRefusal, ImportError, backup};

/// What the system or a library has said in its own words stays as it is.
pub fn cause(cx: &Context, error: &(dyn Error + 'static)) -> SharedString {
    let words = cx.global::<Errors>();
    if let Some(error) = error.downcast_ref() {
        system(cx, error)
    } else if let Some(error) = error.downcast_ref() {
        picture(cx, error)
    } else if let Some(error) = error.downcast_ref() {
        backup(cx, error)
    } else if let Some(Panic(message)) = error.downcast_ref() {
        words.invoke_panic(message.into())
    } else if let Some(error) = error.downcast_ref() {
        match error {
            ImportError::Decode(error) => picture(cx, error),
            ImportError::Save(error) => words.invoke_copy_not_saved(system(cx, error)),
        }
    } else if let Some(refusal) = error.downcast_ref() {
        match refusal {
            EditRefusal::Barred => words.invoke_files_barred(),
            EditRefusal::Forgotten => words.invoke_deletions_forgotten(),
        }
    } else if let Some(refusal) = error.downcast_ref() {
        match refusal {
            FileRefusal::NoAccess => words.invoke_no_access(),
            FileRefusal::AppStopped => words.invoke_app_stopped(),
            FileRefusal::PastLimit => words.invoke_past_limit(300),
        }
    } else if error.is::<NoClipboard>() {
        words.invoke_no_clipboard()
    } else {
        error.to_string().into()
    }
}

fn system(cx: &Context, error: &io::Error) -> SharedString {
    let words = cx.global::<Errors>();
    match (error.get_ref(), error.kind()) {
        (Some(inner), _) => cause(cx, inner),
        (_, ErrorKind::PermissionDenied) => words.invoke_permission_denied(),
        (_, ErrorKind::NotFound) => words.invoke_not_found(),
        (_, ErrorKind::StorageFull) => words.invoke_storage_full(),
        (_, ErrorKind::ReadOnlyFilesystem) => words.invoke_read_only(),
        // The code tells a player nothing.
        _ => error.to_string().split(" (os error").next().unwrap_or_default().into(),
    }
}

fn picture(cx: &Context, error: &DecodeError) -> SharedString {
    let words = cx.global::<Errors>();
    let number = |number: u64| SharedString::from(number.to_string());
    let damage = |damage: &Damage| match damage {
        Damage::DecoderGaveUp => words.invoke_decoder_gave_up(),
        Damage::NoPixels => words.invoke_no_pixels(),
        Damage::Reported(message) => message.into(),
    };
    match *error {
        DecodeError::Unreadable(ref error) => words.invoke_unreadable(system(cx, error)),
        DecodeError::NotAFile => words.invoke_not_a_file(),
        DecodeError::Empty => words.invoke_empty(),
        DecodeError::TooManyBytes(bytes) => {
            words.invoke_too_many_bytes(number(bytes.div_ceil(1_000_000)))
        }
        DecodeError::TooManyPixels(width, height) => {
            words.invoke_too_many_pixels(number(width), number(height))
        }
        DecodeError::NotAPicture => words.invoke_not_a_picture(),
        DecodeError::Unsupported(format) => words.invoke_unsupported(format.into()),
        DecodeError::Truncated(format) => words.invoke_truncated(format.into()),
        DecodeError::Damaged(format, ref it) => words.invoke_damaged(format.into(), damage(it)),
        DecodeError::NoMemory => words.invoke_no_memory(),
    }
}

fn backup(cx: &Context, error: &backup::Error) -> SharedString {
    let words = cx.global::<Errors>();
    match error {
        backup::Error::Unreadable(error) => words.invoke_unreadable(system(cx, error)),
        backup::Error::Foreign => words.invoke_not_a_backup(),
        backup::Error::Truncated => words.invoke_backup_truncated(),
        backup::Error::Damaged(file) => words.invoke_backup_damaged(file.into()),
        backup::Error::Newer => words.invoke_backup_newer(),
        backup::Error::TooLarge => words.invoke_backup_too_large(),
        backup::Error::Several => words.invoke_several_backups(),
        backup::Error::Compression(method) => words.invoke_backup_compression(method.into()),
        backup::Error::Password => words.invoke_backup_password(),
        backup::Error::Incomplete => words.invoke_backup_incomplete(),
        backup::Error::Empty => words.invoke_backup_empty(),
        backup::Error::Part => words.invoke_backup_part(),
    }
}
