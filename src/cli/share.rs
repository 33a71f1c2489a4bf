//! `castle share`

use std::io::Write;
use std::path::{Path, PathBuf};

use super::input::{no_levels_error, print_notes, read_bytes};
use super::{CliError, CliOutcome, print_to_stderr};
use crate::format::share::MAX_CHAT_MESSAGE_CHARS;
use crate::format::{self, ShareError, SharedItem, make_pack_code, pack, prepare_shared_level};
use crate::solver::CancelToken;
use crate::text::printable_path;

#[derive(clap::Args)]
pub(super) struct ShareArguments {
    /// A level in any format, - for standard input, or a folder as a pack
    #[arg(value_name = "FILE|DIR")]
    path: PathBuf,
}

pub(super) fn run(
    ShareArguments { path }: &ShareArguments,
    out: &mut impl Write,
) -> Result<CliOutcome, CliError> {
    let codes = if path.is_dir() { codes_for_folder(path) } else { codes_for_file(path) };
    match codes {
        Ok(codes) if codes.is_empty() => Err(no_levels_error(path)),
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

/// Each folder inside it is another pack, with a code of its own.
fn codes_for_folder(folder: &Path) -> Result<Vec<String>, ShareError> {
    let note =
        |file: &Path, note: &str| print_to_stderr(format_args!("note: {}: {note}", printable_path(file)));
    pack::find_packs(folder).map(|pack| make_pack_code(&pack, &CancelToken::default(), note)).collect()
}

fn codes_for_file(path: &Path) -> Result<Vec<String>, ShareError> {
    let (bytes, source) = read_bytes(path)?;
    let code = |delivery: Result<SharedItem, _>| match delivery? {
        SharedItem::Level(mut document) => {
            let shared = prepare_shared_level(&mut document, &CancelToken::default());
            print_notes(&document.notes);
            Ok(shared?.to_code())
        }
        SharedItem::Pack(pack) => Ok(pack.to_code()?),
        SharedItem::Reply(reply) => Ok(reply.to_code()),
    };
    format::read_all(&bytes, &source).into_iter().map(code).collect()
}
