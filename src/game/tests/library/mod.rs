//! Tests of the campaign, the library, and what is received from other people.

mod campaign;
mod campaign_standards;
mod editions;
mod endless_and_daily;
mod history;
mod importing;
mod packs_and_replies;
mod reading_replies;
mod receiving;
mod title_and_map;
mod writing_replies;
