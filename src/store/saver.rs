//! The loop that writes what the game asks it to, and says once when it cannot.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::mpsc::Receiver;

use super::{
    DataFolder, DraftSlot, Loaded, Progress, ProgressChange, SavedDraft, Settings, StoreError, StoreWarning,
};
use crate::puzzle::Blueprint;
use crate::text::printable_path;

const PROGRESS_NOT_SAVED: &str = "Progress is not being kept";
const SETTINGS_NOT_SAVED: &str = "Settings are not being kept";
const DRAFTS_NOT_SAVED: &str = "Drafts are not being kept";

pub(crate) enum SaveRequest {
    Progress(ProgressChange),
    Settings(Settings),
    /// The editor's unsaved work with the file that it belongs to, or `None` once there is none.
    Draft(Option<(Blueprint, Option<PathBuf>)>),
    /// Drafts go to this slot from now on: the one that the work was recovered from.
    UseDraftSlot(DraftSlot),
    /// Folds the journal into the progress file.
    CompactJournal,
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
    unsaved_changes: Vec<ProgressChange>,
    /// The latest settings, which also stay here until a write succeeds.
    unsaved_settings: Option<Settings>,
    /// The progress is from a newer version, so nothing may be added to it.
    is_progress_from_newer_version: bool,
    draft_slot: Option<DraftSlot>,
    /// The headings of the failures that were reported.
    reported_failures: BTreeSet<&'static str>,
    /// Every save would repeat the report of a backup that cannot be written.
    reported_warnings: BTreeSet<StoreWarning>,
    on_warning: Box<dyn Fn(StoreWarning) + Send>,
}

impl Saver {
    /// Also loads what is stored. What cannot be loaded is reported, and starts empty.
    pub fn open(
        folder: DataFolder,
        report: impl Fn(StoreWarning) + Send + 'static,
    ) -> (Self, Progress, Settings) {
        let (progress, settings) = (folder.journal().load(), folder.settings_file().load());
        let mut saver = Self {
            folder,
            unsaved_changes: Vec::new(),
            unsaved_settings: None,
            is_progress_from_newer_version: matches!(progress, Err(StoreError::Newer(_))),
            draft_slot: None,
            reported_failures: BTreeSet::new(),
            reported_warnings: BTreeSet::new(),
            on_warning: Box::new(report),
        };
        let progress = saver.report_problems(PROGRESS_NOT_SAVED, progress).unwrap_or_default();
        let settings = saver.report_problems(SETTINGS_NOT_SAVED, settings).unwrap_or_default();
        (saver, progress, settings)
    }

    /// Runs until every sender is gone. What piles up during one write goes into the next.
    pub fn run(mut self, inbox: &Receiver<SaveRequest>) {
        self.folder.inbox().remove_unfinished_packs();
        // The latest draft, until it has been written.
        let mut draft = None;
        while let Ok(first) = inbox.recv() {
            #[cfg(test)]
            let mut waiting = Vec::new();
            let mut should_fold = false;
            for save in std::iter::once(first).chain(inbox.try_iter()) {
                match save {
                    SaveRequest::Progress(change) => {
                        // A best should have a backup, which the journal has not.
                        should_fold |= matches!(change, ProgressChange::Finished(..));
                        self.unsaved_changes.push(change);
                    }
                    SaveRequest::CompactJournal => should_fold = true,
                    SaveRequest::Settings(latest) => self.unsaved_settings = Some(latest),
                    SaveRequest::Draft(latest) => draft = Some(latest),
                    SaveRequest::UseDraftSlot(slot) => self.replace_draft_slot(Some(slot)),
                    #[cfg(test)]
                    SaveRequest::Flush(done) => waiting.push(done),
                    #[cfg(test)]
                    SaveRequest::Crash => return,
                }
            }
            self.write_progress(should_fold);
            self.write_settings();
            match draft.clone().map(|latest| self.write_draft(latest)) {
                None | Some(Ok(())) => draft = None,
                Some(Err(error)) => {
                    let cause = format!(
                        "{}: {error}. Save your work yourself.",
                        printable_path(&self.folder.drafts())
                    );
                    self.report_failure_once(DRAFTS_NOT_SAVED, cause);
                }
            }
        }
    }

    fn write_settings(&mut self) {
        let Some(latest) = self.unsaved_settings.clone() else { return };
        let written = self.folder.settings_file().update(|stored| *stored = latest);
        if self.report_problems(SETTINGS_NOT_SAVED, written).is_some() {
            self.unsaved_settings = None;
        }
    }

    fn write_progress(&mut self, should_fold: bool) {
        if self.is_progress_from_newer_version {
            return self.unsaved_changes.clear();
        }
        let journal = self.folder.journal();
        if !self.unsaved_changes.is_empty() {
            let appended = journal.append(&self.unsaved_changes).map(|()| Loaded::<()>::default());
            if self.report_problems(PROGRESS_NOT_SAVED, appended).is_some() {
                self.unsaved_changes.clear();
            }
        }
        if should_fold {
            self.report_problems(PROGRESS_NOT_SAVED, journal.compact());
        }
    }

    fn write_draft(&mut self, draft: Option<(Blueprint, Option<PathBuf>)>) -> std::io::Result<()> {
        let Some((plan, file)) = draft else {
            self.replace_draft_slot(None);
            return Ok(());
        };
        let slot = self.draft_slot.take().map_or_else(|| DraftSlot::claim_unused(&self.folder), Ok)?;
        self.draft_slot.insert(slot).write(&SavedDraft::new(&plan, file))
    }

    fn replace_draft_slot(&mut self, slot: Option<DraftSlot>) {
        if let Some(old) = std::mem::replace(&mut self.draft_slot, slot) {
            old.clear();
        }
    }

    fn report_problems<T>(
        &mut self,
        heading: &'static str,
        outcome: Result<Loaded<T>, StoreError>,
    ) -> Option<T> {
        let loaded = outcome
            .map_err(|error| self.report_failure_once(heading, format!("{error}. You can play on.")))
            .ok()?;
        for report in loaded.warnings {
            if self.reported_warnings.insert(report.clone()) {
                (self.on_warning)(report);
            }
        }
        Some(loaded.value)
    }

    fn report_failure_once(&mut self, heading: &'static str, cause: String) {
        if self.reported_failures.insert(heading) {
            (self.on_warning)(StoreWarning { heading, cause });
        }
    }
}
