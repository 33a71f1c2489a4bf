//! Writing the draft to a file, without destroying what the user did not mean to replace.

use std::path::PathBuf;

use super::dialogs::Dialog;
use super::files::{Files, Intent};
use super::naming;
use super::origin::{Origin, Revision, Stamp};
use crate::format::pack::file_name;
use crate::format::{self, Format, grid};
use crate::store::{Change, write_atomically};
use crate::text::shown;

/// What is written.
#[derive(Clone)]
pub(super) enum Output {
    /// `then` is what the user was trying to do when they were asked to save.
    Level {
        then: Option<Intent>,
    },
    BareGrid,
}

impl Output {
    pub fn extension(&self) -> &'static str {
        match self {
            Self::Level { .. } => "ron",
            Self::BareGrid => "txt",
        }
    }

    fn failure(&self) -> &'static str {
        match self {
            Self::Level { .. } => "The level was not saved",
            Self::BareGrid => "The grid was not exported",
        }
    }
}

#[derive(Clone)]
pub(super) struct Saving {
    pub path: PathBuf,
    pub output: Output,
    /// What the user knows to be at `path`.
    pub replaces: Revision,
}

impl Files<'_, '_> {
    /// Saves under a name from the file dialog, which has asked already if that very name is taken.
    pub fn save_as(&mut self, typed: PathBuf, output: Output) {
        let path = match naming::completed(&typed, output.extension()) {
            Ok(path) => path,
            Err(why) => return self.notices.alert(output.failure(), format!("{}\n{why}", shown(&typed))),
        };
        let replaces = if self.bench.origin().is_at(&path) {
            self.bench.origin().revision
        } else if path == typed {
            Revision::of(&path)
        } else {
            Revision::Nothing
        };
        self.save(Saving { path, output, replaces });
    }

    /// Looks at what is in the file now, since that is what a save would destroy.
    pub fn save(&mut self, saving: Saving) {
        let found = Revision::of(&saving.path);
        if found == Revision::Nothing {
            return self.write(saving);
        }
        let existing = format::read_file(&saving.path).ok();
        let refusal = match (&saving.output, existing.as_ref().map(|existing| existing.format)) {
            (Output::Level { .. }, None | Some(Format::Ron)) | (Output::BareGrid, Some(Format::BareGrid)) => {
                None
            }
            (Output::Level { .. }, Some(_)) => {
                Some("is in another format, and is never overwritten with RON")
            }
            (Output::BareGrid, _) => Some("holds something other than a bare grid"),
        };
        if let Some(refusal) = refusal {
            let cause = format!("{} {refusal}. Choose another name.", shown(&saving.path));
            return self.notices.alert(saving.output.failure(), cause);
        }
        let is_a_surprise = found != saving.replaces;
        let was_known = saving.replaces != Revision::Nothing || self.bench.origin().is_at(&saving.path);
        let loses = match existing {
            _ if is_a_surprise && was_known => {
                "was changed by another program, and saving destroys those changes"
            }
            None => "holds something that this game cannot read, which saving destroys",
            Some(_) if is_a_surprise => "exists already",
            Some(existing) if existing.has_comments => "has comments, which saving drops",
            Some(_) => return self.write(saving),
        };
        *self.dialog = Dialog::Overwrite { saving: Saving { replaces: found, ..saving }, loses };
    }

    /// The user agreed to lose what was in the file when they were asked, and nothing since.
    pub fn overwrite(&mut self, saving: Saving) {
        if Revision::of(&saving.path) == saving.replaces { self.write(saving) } else { self.save(saving) }
    }

    fn write(&mut self, Saving { path, output, .. }: Saving) {
        let plan = self.bench.plan().clone();
        let text = match output {
            Output::Level { .. } => format::to_ron(&plan),
            Output::BareGrid => grid::to_grid(&plan),
        };
        if let Err(error) = write_atomically(&path, &text) {
            let cause = format!(
                "{}: {error}\nThe old file and your work are as they were. Try another name or folder.",
                shown(&path)
            );
            return self.notices.alert(output.failure(), cause);
        }
        self.bench.note_route_seen(&mut self.storage);
        let Output::Level { then } = output else {
            return self.notices.toast(format!(
                "Exported {}. {}",
                file_name(&path),
                grid::losses(&plan).join(" ")
            ));
        };
        self.notices.toast(format!("Saved {}", file_name(&path)));
        let path = path.canonicalize().unwrap_or(path);
        self.preferences.note_recent(path.clone());
        if let Some(path) = path.to_str() {
            self.storage.record(Change::Designed(path.to_owned()));
        }
        self.bench.take_file(Origin {
            revision: Revision::of_bytes(text.as_bytes()),
            stamp: Stamp::of(&path),
            path: Some(path),
            ..Origin::untouched(&plan)
        });
        if let Some(intent) = then {
            self.carry_out(intent);
        }
    }
}
