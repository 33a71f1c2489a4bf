//! The loop that writes what the game asks it to, and says once when it cannot.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::mpsc::Receiver;

use super::{Change, DataFolder, DraftSlot, Loaded, Progress, Report, SavedDraft, Settings, StoreError};
use crate::puzzle::Blueprint;
use crate::text::shown;

const NO_PROGRESS: &str = "Progress is not being kept";
const NO_SETTINGS: &str = "Settings are not being kept";
const NO_DRAFTS: &str = "Drafts are not being kept";

pub(crate) enum Save {
    Progress(Change),
    Settings(Settings),
    /// The editor's unsaved work with the file that it belongs to, or `None` once there is none.
    Draft(Option<(Blueprint, Option<PathBuf>)>),
    /// Drafts go to this slot from now on: the one that the work was recovered from.
    UseSlot(DraftSlot),
    /// Folds the journal into the progress file.
    Fold,
    /// Is dropped once everything before it has been tried.
    #[cfg(test)]
    Flush(std::sync::mpsc::Sender<()>),
    /// Stops the saver at once, as a crash does. What it has not written yet is lost.
    #[cfg(test)]
    Crash,
}

pub(crate) struct Saver {
    folder: DataFolder,
    /// Changes stay here until a write succeeds, so a disk that recovers loses nothing.
    unsaved: Vec<Change>,
    /// The latest settings, which also stay here until a write succeeds.
    unsaved_settings: Option<Settings>,
    /// The progress is from a newer version, so nothing may be added to it.
    is_outdated: bool,
    slot: Option<DraftSlot>,
    /// The headings of the failures that were reported.
    failures: BTreeSet<&'static str>,
    /// Every save would repeat the report of a backup that cannot be written.
    said: BTreeSet<Report>,
    report: Box<dyn Fn(Report) + Send>,
}

impl Saver {
    /// Also loads what is stored. What cannot be loaded is reported, and starts empty.
    pub fn open(folder: DataFolder, report: impl Fn(Report) + Send + 'static) -> (Self, Progress, Settings) {
        let (progress, settings) = (folder.journal().load(), folder.settings().load());
        let mut saver = Self {
            folder,
            unsaved: Vec::new(),
            unsaved_settings: None,
            is_outdated: matches!(progress, Err(StoreError::Newer(_))),
            slot: None,
            failures: BTreeSet::new(),
            said: BTreeSet::new(),
            report: Box::new(report),
        };
        let progress = saver.check(NO_PROGRESS, progress).unwrap_or_default();
        let settings = saver.check(NO_SETTINGS, settings).unwrap_or_default();
        (saver, progress, settings)
    }

    /// Runs until every sender is gone. What piles up during one write goes into the next.
    pub fn serve(mut self, inbox: &Receiver<Save>) {
        self.folder.inbox().remove_unfinished_packs();
        // The latest draft, until it has been written.
        let mut draft = None;
        while let Ok(first) = inbox.recv() {
            #[cfg(test)]
            let mut waiting = Vec::new();
            let mut should_fold = false;
            for save in std::iter::once(first).chain(inbox.try_iter()) {
                match save {
                    Save::Progress(change) => {
                        // A best should have a backup, which the journal has not.
                        should_fold |= matches!(change, Change::Finished(..));
                        self.unsaved.push(change);
                    }
                    Save::Fold => should_fold = true,
                    Save::Settings(latest) => self.unsaved_settings = Some(latest),
                    Save::Draft(latest) => draft = Some(latest),
                    Save::UseSlot(slot) => self.change_slot(Some(slot)),
                    #[cfg(test)]
                    Save::Flush(done) => waiting.push(done),
                    #[cfg(test)]
                    Save::Crash => return,
                }
            }
            self.write_progress(should_fold);
            self.write_settings();
            match draft.clone().map(|latest| self.write_draft(latest)) {
                None | Some(Ok(())) => draft = None,
                Some(Err(error)) => {
                    let cause =
                        format!("{}: {error}. Save your work yourself.", shown(&self.folder.drafts()));
                    self.say_once(NO_DRAFTS, cause);
                }
            }
        }
    }

    fn write_settings(&mut self) {
        let Some(latest) = self.unsaved_settings.clone() else { return };
        let written = self.folder.settings().update(|stored| *stored = latest);
        if self.check(NO_SETTINGS, written).is_some() {
            self.unsaved_settings = None;
        }
    }

    fn write_progress(&mut self, should_fold: bool) {
        if self.is_outdated {
            return self.unsaved.clear();
        }
        let journal = self.folder.journal();
        if !self.unsaved.is_empty() {
            let appended = journal.append(&self.unsaved).map(|()| Loaded::<()>::default());
            if self.check(NO_PROGRESS, appended).is_some() {
                self.unsaved.clear();
            }
        }
        if should_fold {
            self.check(NO_PROGRESS, journal.fold());
        }
    }

    fn write_draft(&mut self, draft: Option<(Blueprint, Option<PathBuf>)>) -> std::io::Result<()> {
        let Some((plan, file)) = draft else {
            self.change_slot(None);
            return Ok(());
        };
        let slot = self.slot.take().map_or_else(|| DraftSlot::vacant(&self.folder), Ok)?;
        self.slot.insert(slot).write(&SavedDraft::new(&plan, file))
    }

    fn change_slot(&mut self, slot: Option<DraftSlot>) {
        if let Some(old) = std::mem::replace(&mut self.slot, slot) {
            old.clear();
        }
    }

    fn check<T>(&mut self, heading: &'static str, outcome: Result<Loaded<T>, StoreError>) -> Option<T> {
        let loaded =
            outcome.map_err(|error| self.say_once(heading, format!("{error}. You can play on."))).ok()?;
        for report in loaded.reports {
            if self.said.insert(report.clone()) {
                (self.report)(report);
            }
        }
        Some(loaded.value)
    }

    fn say_once(&mut self, heading: &'static str, cause: String) {
        if self.failures.insert(heading) {
            (self.report)(Report { heading, cause });
        }
    }
}
