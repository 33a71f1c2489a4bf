//! Names for generated levels.

use super::Dice;

const FIRST: [&str; 20] = [
    "Amber", "Ashen", "Broken", "Crooked", "Distant", "Drowsy", "Empty", "Frosty", "Gilded", "Hidden",
    "Hollow", "Lantern", "Mossy", "Narrow", "Old", "Quiet", "Raven", "Salt", "Twisting", "Windy",
];
const SECOND: [&str; 20] = [
    "Armoury", "Bailey", "Barbican", "Belfry", "Cellar", "Chapel", "Cloister", "Court", "Gallery", "Garden",
    "Granary", "Hall", "Keep", "Orchard", "Postern", "Rampart", "Stair", "Turret", "Vault", "Ward",
];

pub(super) fn pick(dice: &mut Dice) -> String {
    format!("The {} {}", dice.pick(&FIRST), dice.pick(&SECOND))
}
