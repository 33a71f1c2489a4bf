//! `castle share`, which prints the share code of a level or a pack: one long word that contains all of it,
//! and can be sent in a chat.

use std::io::Write;
use std::path::Path;
use std::process::ExitCode;

use super::input::{packs_in, print_notes, print_notes_about, read_bytes};
use super::{CliError, CliResult, print_to_stderr};
use crate::format::share::MAX_CHAT_MESSAGE_CHARS;
use crate::format::{self, SharedItem};
use crate::solver::CancelToken;
use crate::store::{DISK, EditionNumbering, PackListing, PreparedPack, ShareError, prepare_shared_level};
use crate::text::printable_path;

/// Runs `castle share`. A folder gives one code for each pack in it or below it.
pub(super) fn run(path: &Path, out: &mut impl Write) -> CliResult {
    let codes = if DISK.is_folder(path) {
        // Every pack is checked before any of them gets a new edition.
        match packs_in(path)?.map(prepare_pack).collect::<Result<Vec<_>, _>>() {
            Ok(packs) => Ok(packs.into_iter().map(pack_code).collect::<Result<_, _>>()?),
            Err(error) => Err(error),
        }
    } else {
        file_codes(path)
    };
    let codes = match codes {
        Ok(codes) => codes,
        Err(ShareError::Invalid(error)) => return Err(error.into()),
        Err(ShareError::NoRoute(error)) => {
            print_to_stderr(format_args!("error: {error}"));
            return Ok(ExitCode::FAILURE);
        }
    };
    writeln!(out, "{}", codes.join("\n"))?;
    if codes.iter().any(|code| code.len() > MAX_CHAT_MESSAGE_CHARS) {
        print_to_stderr(format_args!(
            "note: Chat programs may cut off a code of over {MAX_CHAT_MESSAGE_CHARS} characters. \
             Send this one as a file: castle share {} > NAME.castle",
            printable_path(path)
        ));
    }
    Ok(ExitCode::SUCCESS)
}

/// Checks `pack`, and prints the notes about the pack and its levels.
fn prepare_pack(pack: PackListing) -> Result<PreparedPack, ShareError> {
    // A pack that cannot be read gets only its error.
    if pack.error.is_none() {
        print_notes_about(&pack.id, &pack.notes);
    }
    PreparedPack::new(DISK, &pack, |file, document| {
        print_notes_about(file, &document.notes);
        prepare_shared_level(&document, &CancelToken::default())
    })
}

/// Returns the share code of `pack`. Only the editor gives a pack its identity, so a folder that has none is
/// left as it is.
fn pack_code(pack: PreparedPack) -> Result<String, CliError> {
    if !pack.has_identity() {
        return Ok(pack.code_without_edition()?);
    }
    let folder = pack.id.clone();
    let (edition, code) = pack
        .share_as_edition(DISK, EditionNumbering::Continue)
        .map_err(|error| CliError::Other(format!("the new edition could not be recorded: {error}")))?;
    print_notes_about(&folder, &[format!("Edition {} of this pack.", edition.number)]);
    Ok(code)
}

/// Returns the code of the level in a file. For a file of share codes, it decodes each code and encodes it
/// again.
fn file_codes(path: &Path) -> Result<Vec<String>, ShareError> {
    let (bytes, source) = read_bytes(path)?;
    let code = |item: Result<SharedItem, _>| match item? {
        SharedItem::Level(document) => {
            print_notes(&document.notes);
            Ok(prepare_shared_level(&document, &CancelToken::default())?.to_code())
        }
        SharedItem::Pack(pack) => Ok(pack.to_code()?),
        SharedItem::Reply(reply) => Ok(reply.to_code()),
    };
    format::read_all(&bytes, &source).into_iter().map(code).collect()
}
