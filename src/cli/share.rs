//! `castle share`

use std::io::Write;
use std::path::{Path, PathBuf};

use super::input::{no_levels_in, read_bytes, tell_notes};
use super::{Failure, Verdict, tell};
use crate::format::share::LONGEST_IN_CHAT;
use crate::format::{self, Delivery, Unshareable, bundle_level, bundle_pack, pack};
use crate::solver::Cancel;
use crate::text::shown;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// A level in any format, - for standard input, or a folder as a pack
    #[arg(value_name = "FILE|DIR")]
    path: PathBuf,
}

pub(super) fn run(Arguments { path }: &Arguments, out: &mut impl Write) -> Result<Verdict, Failure> {
    let codes = if path.is_dir() { of_folder(path) } else { of_file(path) };
    match codes {
        Ok(codes) if codes.is_empty() => Err(no_levels_in(path)),
        Ok(codes) => {
            writeln!(out, "{}", codes.join("\n"))?;
            if codes.iter().any(|code| code.len() > LONGEST_IN_CHAT) {
                tell(format_args!(
                    "note: Chat programs may cut off a code of over {LONGEST_IN_CHAT} characters. \
                     Send this one as a file: castle share {} > NAME.castle",
                    shown(path)
                ));
            }
            Ok(Verdict::Done)
        }
        Err(Unshareable::Bad(error)) => Err(error.into()),
        Err(Unshareable::NoRoute(error)) => {
            tell(format_args!("error: {error}"));
            Ok(Verdict::NoRoute)
        }
    }
}

/// Each folder inside it is another pack, with a code of its own.
fn of_folder(folder: &Path) -> Result<Vec<String>, Unshareable> {
    let note = |file: &Path, note: &str| tell(format_args!("note: {}: {note}", shown(file)));
    pack::find_packs(folder).map(|pack| bundle_pack(&pack, &Cancel::default(), note)).collect()
}

fn of_file(path: &Path) -> Result<Vec<String>, Unshareable> {
    let (bytes, source) = read_bytes(path)?;
    let code = |delivery: Result<Delivery, _>| match delivery? {
        Delivery::Level(mut document) => {
            let shared = bundle_level(&mut document, &Cancel::default());
            tell_notes(&document.notes);
            Ok(shared?.code())
        }
        Delivery::Pack(pack) => Ok(pack.code()?),
        Delivery::Reply(reply) => Ok(reply.code()),
    };
    format::read_all(&bytes, &source).into_iter().map(code).collect()
}
