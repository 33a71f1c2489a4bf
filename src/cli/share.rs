//! `castle share`, which prints the share code of a level or a pack.

use std::io::Write;
use std::path::{Path, PathBuf};

use super::input::{packs_in, print_notes, read_bytes};
use super::{CliError, CliOutcome, print_to_stderr};
use crate::format::share::MAX_CHAT_MESSAGE_CHARS;
use crate::format::{self, SharedItem};
use crate::solver::CancelToken;
use crate::store::{DISK, PackListing, ShareError, make_pack_code, prepare_shared_level};
use crate::text::printable_path;

/// The options of `castle share`. The comments on the fields are the text of `--help`.
#[derive(clap::Args)]
pub(super) struct ShareArguments {
    /// A level in any format, - for standard input, or a folder as a pack
    #[arg(value_name = "FILE|DIR")]
    path: PathBuf,
}

/// Runs `castle share`. A folder gives one code for each pack in it or below it.
pub(super) fn run(arguments: &ShareArguments, out: &mut impl Write) -> Result<CliOutcome, CliError> {
    let path = &arguments.path;
    let codes = if DISK.is_folder(path) {
        packs_in(path)?.iter().map(code_for_pack).collect()
    } else {
        codes_for_file(path)
    };
    match codes {
        Ok(codes) => {
            writeln!(out, "{}", codes.join("\n"))?;
            if codes.iter().any(|code| code.len() > MAX_CHAT_MESSAGE_CHARS) {
                print_to_stderr(format_args!(
                    "note: Chat programs may cut off a code of over {MAX_CHAT_MESSAGE_CHARS} characters. \
                     Send this one as a file: castle share {} > NAME.castle",
                    printable_path(path)
                ));
            }
            Ok(CliOutcome::Done)
        }
        Err(ShareError::Invalid(error)) => Err(error.into()),
        Err(ShareError::NoRoute(error)) => {
            print_to_stderr(format_args!("error: {error}"));
            Ok(CliOutcome::NoRoute)
        }
    }
}

fn code_for_pack(pack: &PackListing) -> Result<String, ShareError> {
    for note in &pack.notes {
        print_to_stderr(format_args!("note: {}: {note}", pack.id));
    }
    make_pack_code(DISK, pack, &CancelToken::default(), |file, note| {
        print_to_stderr(format_args!("note: {file}: {note}"))
    })
}

/// Returns the code of the level in a file. A file of share codes gives each of them again.
fn codes_for_file(path: &Path) -> Result<Vec<String>, ShareError> {
    let (bytes, source) = read_bytes(path)?;
    let code = |item: Result<SharedItem, _>| match item? {
        SharedItem::Level(document) => {
            let document = document.with_endpoints();
            print_notes(&document.notes);
            Ok(prepare_shared_level(&document, &CancelToken::default())?.to_code())
        }
        SharedItem::Pack(pack) => Ok(pack.to_code()?),
        SharedItem::Reply(reply) => Ok(reply.to_code()),
    };
    format::read_all(&bytes, &source).into_iter().map(code).collect()
}
