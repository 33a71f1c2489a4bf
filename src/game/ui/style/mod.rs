//! The look that all screens share: colours, sizes, fonts and the scale of the interface.

pub mod palette;
pub mod sizes;
pub mod text_styles;
pub mod theme;
