//! How a route looks, and how that differs from figure to figure.

use std::f32::consts::{FRAC_PI_2, FRAC_PI_4, TAU};

use bevy_egui::egui::epaint::CircleShape;
use bevy_egui::egui::{Color32, Painter, Pos2, Shape, Stroke, Vec2};

use crate::game::ui::{OpacityExt, Palette, gap};
use crate::puzzle::Figure;

/// As a part of the usual width.
const THIN_WIDTH_SCALE: f32 = 0.45;
const COMPANION_WIDTH_SCALE: f32 = 0.75;
/// How far each companion's line is moved from the hero's, in cells.
const COMPANION_OFFSETS_CELLS: [f32; 3] = [0.18, -0.18, 0.31];

#[derive(Clone, Copy)]
pub struct RouteStyle {
    hero_colour: Color32,
    companion_colours: [Color32; 3],
    pub is_dotted: bool,
    width_scale: f32,
    /// If each stop shows the number of its move, how many came before this route.
    pub numbered_after: Option<usize>,
    /// How far the route is moved down and right, in cells, to lie beside another.
    offset_cells: f32,
    /// Whether each figure's line is moved by itself too.
    has_companion_offsets: bool,
}

impl RouteStyle {
    pub fn player(palette: &Palette) -> Self {
        let (hero, companions) = (palette.player, palette.companion_routes);
        Self {
            hero_colour: hero,
            companion_colours: companions,
            is_dotted: false,
            width_scale: 1.0,
            numbered_after: None,
            offset_cells: 0.0,
            has_companion_offsets: true,
        }
    }

    pub fn best(palette: &Palette) -> Self {
        Self { hero_colour: palette.best, is_dotted: true, ..Self::player(palette) }
    }

    /// For every figure.
    pub fn coloured(self, colour: Color32) -> Self {
        Self { hero_colour: colour, companion_colours: [colour; 3], has_companion_offsets: false, ..self }
    }

    pub fn faded(self, opacity: f32) -> Self {
        Self {
            hero_colour: self.hero_colour.opacity(opacity),
            companion_colours: self.companion_colours.map(|colour| colour.opacity(opacity)),
            ..self
        }
    }

    pub fn thin(self) -> Self {
        Self { width_scale: THIN_WIDTH_SCALE, ..self }
    }

    pub fn numbered_if(self, is_numbered: bool) -> Self {
        Self { numbered_after: is_numbered.then_some(0), ..self }
    }

    pub fn numbered_after(self, moves: usize) -> Self {
        Self { numbered_after: Some(moves), ..self }
    }

    pub fn shifted(self, shift: f32) -> Self {
        Self { offset_cells: shift, ..self }
    }

    pub fn stroke(self, figure: Figure, usual_width: f32) -> Stroke {
        match figure {
            Figure::Hero => Stroke::new(usual_width * self.width_scale, self.hero_colour),
            Figure::Companion(number) => Stroke::new(
                usual_width * self.width_scale * COMPANION_WIDTH_SCALE,
                self.companion_colours[usize::from(number)],
            ),
        }
    }

    pub fn offset_of(self, figure: Figure) -> f32 {
        match figure {
            Figure::Companion(number) if self.has_companion_offsets => {
                self.offset_cells + COMPANION_OFFSETS_CELLS[usize::from(number)]
            }
            Figure::Companion(_) | Figure::Hero => self.offset_cells,
        }
    }

    /// A piece of the line for a legend.
    pub fn paint_sample(self, painter: &Painter, [from, to]: [Pos2; 2]) {
        const WIDTH: f32 = 4.5;
        const DASH: f32 = 6.0;
        let stroke = self.stroke(Figure::Hero, WIDTH);
        if self.is_dotted {
            painter.extend(Shape::dashed_line(&[from, to], stroke, DASH, gap::SNUG));
        } else {
            painter.line_segment([from, to], stroke);
        }
    }
}

/// The hero stops on discs, and a companion on the shape of its window: square, diamond or triangle.
/// Each has room for a disc of `radius`, or nearly.
pub fn stop_shape(figure: Figure, centre: Pos2, radius: f32, fill: Color32, edge: Stroke) -> Shape {
    let (corners, first, reach) = match figure {
        Figure::Hero => return Shape::Circle(CircleShape { center: centre, radius, fill, stroke: edge }),
        Figure::Companion(0) => (4_u8, FRAC_PI_4, 1.3),
        Figure::Companion(1) => (4, 0.0, 1.35),
        Figure::Companion(_) => (3, -FRAC_PI_2, 1.6),
    };
    let corner =
        |place| centre + Vec2::angled(first + TAU * f32::from(place) / f32::from(corners)) * radius * reach;
    Shape::convex_polygon((0..corners).map(corner).collect(), fill, edge)
}
