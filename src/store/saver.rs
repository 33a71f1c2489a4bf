//! Saving progress, settings and drafts (copies of the editor's unsaved work).

use std::collections::BTreeSet;
use std::io::ErrorKind;
use std::ops::ControlFlow;

use super::{
    DraftSlot, Loaded, Progress, ProgressChange, Settings, Store, StoreError, StoreWarning, UnsavedDraft,
};
use crate::text::printable_path;

const PROGRESS_NOT_SAVED: &str = "Progress is not being kept";
const SETTINGS_NOT_SAVED: &str = "Settings are not being kept";
const DRAFTS_NOT_SAVED: &str = "Drafts are not being kept";
const NO_ROOM: &str = "There is no room to save";

/// Something for the [`Saver`] to do.
pub(crate) enum SaveRequest {
    /// Adds a change to the journal, the file of recent changes to progress.
    Progress(ProgressChange),
    /// Stores the settings that have changed.
    Settings(Settings),
    /// Keeps a copy of the editor's unsaved work, or removes the copy if there is no such work.
    Draft(Option<UnsavedDraft>),
    /// Writes later drafts to this slot (a locked draft file), from which the editor's work was recovered.
    UseDraftSlot(DraftSlot),
    /// Removes a draft that a crash left behind, and that the user does not want.
    DiscardDraft(DraftSlot),
    /// Applies the journal to the progress file, and removes the journal.
    CompactJournal,
    /// Drops this sender once every earlier request has been tried, so that a test can wait for that.
    #[cfg(test)]
    Flush(std::sync::mpsc::Sender<()>),
    /// Stops the saver at once, as a crash does. What it has not written yet is lost.
    #[cfg(test)]
    Crash,
}

/// Carries out [`SaveRequest`]s, and reports each kind of failure once.
///
/// What cannot be written is kept and tried again with the next request, so nothing is lost if the disk
/// recovers.
pub(crate) struct Saver {
    store: Store,
    unsaved_changes: Vec<ProgressChange>,
    /// The settings as this copy of the game has last loaded or saved them.
    saved_settings: Settings,
    unsaved_settings: Option<Settings>,
    unsaved_draft: Option<UnsavedDraft>,
    /// Whether the stored progress is from a newer version of the game, so that nothing may be added to it.
    is_progress_from_newer_version: bool,
    /// The slot that drafts are written to, while there is unsaved work.
    draft_slot: Option<DraftSlot>,
    /// The headings of the failures that have been reported.
    reported_failures: BTreeSet<&'static str>,
    /// The warnings that have been reported. Without this set, every save would warn again that a backup
    /// cannot be written.
    reported_warnings: BTreeSet<StoreWarning>,
    on_warning: Box<dyn Fn(StoreWarning) + Send>,
}

impl Saver {
    /// Creates a saver, and loads the stored progress and settings.
    ///
    /// What cannot be loaded is reported to `on_warning`, and starts from its default.
    pub fn open(
        store: Store,
        on_warning: impl Fn(StoreWarning) + Send + 'static,
    ) -> (Self, Progress, Settings) {
        let (progress, settings) = (store.journal().load(), store.settings_file().load());
        let mut saver = Self {
            store,
            unsaved_changes: Vec::new(),
            saved_settings: Settings::default(),
            unsaved_settings: None,
            unsaved_draft: None,
            is_progress_from_newer_version: matches!(progress, Err(StoreError::Newer(_))),
            draft_slot: None,
            reported_failures: BTreeSet::new(),
            reported_warnings: BTreeSet::new(),
            on_warning: Box::new(on_warning),
        };
        let progress = saver.report(PROGRESS_NOT_SAVED, progress).unwrap_or_default();
        let settings = saver.report(SETTINGS_NOT_SAVED, settings).unwrap_or_default();
        saver.saved_settings = settings.clone();
        (saver, progress, settings)
    }

    /// Cleans up after an earlier run of the game that was killed.
    pub fn clean_up(&self) {
        self.store.inbox().remove_unfinished_packs();
    }

    /// Carries out `requests`, and saves all their changes together. Only a test can make it return `Break`.
    pub fn save(&mut self, requests: impl IntoIterator<Item = SaveRequest>) -> ControlFlow<()> {
        #[cfg(test)]
        let mut waiting_tests = Vec::new();
        let mut should_compact = false;
        for request in requests {
            match request {
                SaveRequest::Progress(change) => {
                    // A best score should have a backup, and only the progress file has one.
                    should_compact |=
                        matches!(change, ProgressChange::Finished(..) | ProgressChange::Imported(_));
                    self.unsaved_changes.push(change);
                }
                SaveRequest::CompactJournal => should_compact = true,
                SaveRequest::Settings(settings) => self.unsaved_settings = Some(settings),
                SaveRequest::Draft(Some(draft)) => self.unsaved_draft = Some(draft),
                SaveRequest::Draft(None) => self.replace_draft_slot(None),
                SaveRequest::UseDraftSlot(slot) => self.replace_draft_slot(Some(slot)),
                SaveRequest::DiscardDraft(slot) => self.store.remove_draft(slot),
                #[cfg(test)]
                SaveRequest::Flush(done) => waiting_tests.push(done),
                #[cfg(test)]
                SaveRequest::Crash => return ControlFlow::Break(()),
            }
        }
        self.write_progress(should_compact);
        self.write_settings();
        if let Err(error) = self.write_draft() {
            let folder = printable_path(&self.store.drafts_folder());
            let cause = format!("{folder}: {error}. Save your work yourself.");
            self.report_failure_once(heading_for(error.kind(), DRAFTS_NOT_SAVED), cause);
        }
        ControlFlow::Continue(())
    }

    fn write_settings(&mut self) {
        let Some(settings) = self.unsaved_settings.clone() else { return };
        let written =
            self.store.settings_file().update(|stored| stored.apply_changes(&self.saved_settings, &settings));
        if self.report(SETTINGS_NOT_SAVED, written).is_some() {
            (self.saved_settings, self.unsaved_settings) = (settings, None);
        }
    }

    fn write_progress(&mut self, should_compact: bool) {
        if self.is_progress_from_newer_version {
            return self.unsaved_changes.clear();
        }
        if !self.unsaved_changes.is_empty() {
            let appended = self.store.journal().append(&self.unsaved_changes);
            if self.report(PROGRESS_NOT_SAVED, appended.map(|()| Loaded::<()>::default())).is_some() {
                self.unsaved_changes.clear();
            }
        }
        if should_compact {
            self.report(PROGRESS_NOT_SAVED, self.store.journal().compact());
        }
    }

    fn write_draft(&mut self) -> std::io::Result<()> {
        let Some(draft) = &self.unsaved_draft else { return Ok(()) };
        let slot = self.draft_slot.take().map_or_else(|| self.store.claim_draft_slot(), Ok)?;
        self.store.write_draft(self.draft_slot.insert(slot), draft)?;
        self.unsaved_draft = None;
        Ok(())
    }

    /// Discards the current draft and its file. Later drafts go to `slot`, or to a new slot if it is `None`.
    fn replace_draft_slot(&mut self, slot: Option<DraftSlot>) {
        self.unsaved_draft = None;
        if let Some(old_slot) = std::mem::replace(&mut self.draft_slot, slot) {
            self.store.remove_draft(old_slot);
        }
    }

    /// Reports the error or the warnings in `outcome`, and returns its value. `heading` is for the error.
    fn report<T>(&mut self, heading: &'static str, outcome: Result<Loaded<T>, StoreError>) -> Option<T> {
        let report_error = |error: StoreError| {
            let heading = match &error {
                StoreError::Io(_, error) => heading_for(error.kind(), heading),
                _ => heading,
            };
            self.report_failure_once(heading, format!("{error}. You can play on."));
        };
        let loaded = outcome.map_err(report_error).ok()?;
        for warning in loaded.warnings {
            if self.reported_warnings.insert(warning.clone()) {
                (self.on_warning)(warning);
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

/// Returns the heading for a failed write. A lack of room stops every kind of saving, so it has one heading,
/// and is reported once.
fn heading_for(error: ErrorKind, usual: &'static str) -> &'static str {
    if error == ErrorKind::QuotaExceeded { NO_ROOM } else { usual }
}
