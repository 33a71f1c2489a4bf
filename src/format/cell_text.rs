//! A cell in a level file: `(row: 2, col: 3)`, or `(2, 3)` for short.

use std::fmt;

use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer};
use serde::de::{Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};

use crate::puzzle::Cell;

pub(super) struct CellText(pub Cell);

#[derive(serde::Deserialize)]
#[serde(rename = "Cell", deny_unknown_fields, expecting = "a row and a column")]
struct Fields {
    row: u16,
    col: u16,
}

impl<'de> Deserialize<'de> for CellText {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(EitherWay).map(|Fields { row, col }| Self(Cell::new(row, col)))
    }
}

/// serde's `untagged` would lose the place and the cause of an error.
struct EitherWay;

impl<'de> Visitor<'de> for EitherWay {
    type Value = Fields;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a cell, such as (2, 3) or (row: 2, col: 3)")
    }

    fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<Fields, A::Error> {
        Fields::deserialize(MapAccessDeserializer::new(fields))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, numbers: A) -> Result<Fields, A::Error> {
        Fields::deserialize(SeqAccessDeserializer::new(numbers))
    }
}
