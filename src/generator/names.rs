//! Names for generated levels.

use super::Rng;

const ADJECTIVES: [&str; 20] = [
    "Amber", "Ashen", "Broken", "Crooked", "Distant", "Drowsy", "Empty", "Frosty", "Gilded", "Hidden",
    "Hollow", "Lantern", "Mossy", "Narrow", "Old", "Quiet", "Raven", "Salt", "Twisting", "Windy",
];
const NOUNS: [&str; 20] = [
    "Armoury", "Bailey", "Barbican", "Belfry", "Cellar", "Chapel", "Cloister", "Court", "Gallery", "Garden",
    "Granary", "Hall", "Keep", "Orchard", "Postern", "Rampart", "Stair", "Turret", "Vault", "Ward",
];

/// Returns a name such as "The Mossy Turret".
pub(super) fn random_name(rng: &mut Rng) -> String {
    format!("The {} {}", rng.pick(&ADJECTIVES), rng.pick(&NOUNS))
}
