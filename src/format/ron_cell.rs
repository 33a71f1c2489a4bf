//! Reads a cell in a level file, which is written as `(row: 2, col: 3)` or as `(2, 3)`.

use std::fmt;

use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer};
use serde::de::{Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};

use crate::puzzle::Cell;

/// A cell that can be deserialized from either form.
pub(super) struct RonCell(pub Cell);

/// The two numbers of a cell. Serde's derived code reads them by name or in order.
#[derive(serde::Deserialize)]
#[serde(rename = "Cell", deny_unknown_fields, expecting = "a row and a column")]
struct CellFields {
    row: u16,
    col: u16,
}

impl<'de> Deserialize<'de> for RonCell {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(CellVisitor).map(|CellFields { row, col }| Self(Cell::new(row, col)))
    }
}

/// Passes either form on to [`CellFields`]. Serde's `untagged` attribute would accept both forms too, but it
/// loses the location and the cause of an error.
struct CellVisitor;

impl<'de> Visitor<'de> for CellVisitor {
    type Value = CellFields;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a cell, such as (2, 3) or (row: 2, col: 3)")
    }

    fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<CellFields, A::Error> {
        CellFields::deserialize(MapAccessDeserializer::new(fields))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, numbers: A) -> Result<CellFields, A::Error> {
        CellFields::deserialize(SeqAccessDeserializer::new(numbers))
    }
}
