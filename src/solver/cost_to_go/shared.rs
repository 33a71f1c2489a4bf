//! [`SharedCosts`], with which the game and its jobs use the same [`CostToGo`].

use std::ops::Deref;
use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::proofs::{ProvedCosts, SearchProofs};
use super::{CostSource, CostToGo, FullTable};
use crate::puzzle::Level;

/// A [`CostToGo`] that has several owners. What a search of one owner proves is known to them all.
///
/// A web worker shares no memory with the page, so it gets a copy. [`Self::proved_costs`] and
/// [`Self::add_proved_costs`] bring what the worker has proved back to the original.
#[derive(Clone)]
pub struct SharedCosts(Arc<CostToGo>);

/// A [`CostToGo`] as it is serialised. `Table` is a [`FullTable`], or a reference to one.
#[derive(Serialize, Deserialize)]
enum SerialisedCosts<Table> {
    Table(Level, Table),
    Search(Level, ProvedCosts),
}

impl SharedCosts {
    pub fn new(costs: CostToGo) -> Self {
        Self(Arc::new(costs))
    }

    /// Returns all that searches have proved, or `None` if there is a table, which never changes.
    pub fn proved_costs(&self) -> Option<ProvedCosts> {
        match &self.source {
            CostSource::Table(_) => None,
            CostSource::Search(proofs) => Some(proofs.proved_costs()),
        }
    }

    /// Adds what has been proved in a copy of these costs.
    pub fn add_proved_costs(&self, proved: ProvedCosts) {
        if let CostSource::Search(proofs) = &self.source {
            proofs.add_proved_costs(proved);
        }
    }
}

impl Deref for SharedCosts {
    type Target = CostToGo;

    fn deref(&self) -> &CostToGo {
        &self.0
    }
}

impl Serialize for SharedCosts {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let costs = match &self.source {
            CostSource::Table(table) => SerialisedCosts::Table(self.level.clone(), table),
            CostSource::Search(proofs) => SerialisedCosts::Search(self.level.clone(), proofs.proved_costs()),
        };
        costs.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for SharedCosts {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        Ok(Self::new(match SerialisedCosts::<FullTable>::deserialize(input)? {
            SerialisedCosts::Table(level, table) => CostToGo::from_table(&level, table),
            SerialisedCosts::Search(level, proved) => {
                let proofs = SearchProofs::new(&level);
                proofs.add_proved_costs(proved);
                CostToGo { level, source: CostSource::Search(proofs) }
            }
        }))
    }
}
