//! The colours, widths and shapes of a route, and how they differ from figure to figure.
//!
//! A "stop" is the mark at the end of a paid move, which is a move that adds to the score.

use std::f32::consts::{FRAC_PI_2, FRAC_PI_4, TAU};

use bevy_egui::egui::epaint::CircleShape;
use bevy_egui::egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, Vec2, vec2};

use crate::game::ui::{OpacityExt, Palette, gap};
use crate::puzzle::Figure;
use crate::puzzle::limits::MAX_COMPANIONS;

/// How a route is painted. Start from [`Self::player`] or [`Self::best`], and change it with the other
/// methods.
#[derive(Clone, Copy)]
pub struct RouteStyle {
    hero_colour: Color32,
    companion_colours: [Color32; MAX_COMPANIONS],
    pub(super) is_dotted: bool,
    /// The width of the line, as a fraction of the usual width.
    width_scale: f32,
    /// How many paid moves came before this route, if its stops are numbered. The first stop then has this
    /// number plus 1.
    pub(super) numbered_after: Option<usize>,
    /// How far the route is moved down and right, so that it lies beside another route.
    offset_cells: f32,
    /// How far the line of each companion is moved down and right from the hero's, in cells.
    companion_offsets: [f32; MAX_COMPANIONS],
}

impl RouteStyle {
    /// Returns the style of the player's route: solid lines, with a colour for each figure.
    pub fn player(palette: &Palette) -> Self {
        Self {
            hero_colour: palette.player,
            companion_colours: palette.companion_routes,
            is_dotted: false,
            width_scale: 1.0,
            numbered_after: None,
            offset_cells: 0.0,
            companion_offsets: [0.15, -0.15, 0.27, -0.27],
        }
    }

    /// Returns the style of a best route: dotted lines, and another colour for the hero.
    pub fn best(palette: &Palette) -> Self {
        Self { hero_colour: palette.best, is_dotted: true, ..Self::player(palette) }
    }

    /// Gives every figure's line the same colour, and removes the offsets between the figures' lines.
    pub fn coloured(self, colour: Color32) -> Self {
        Self {
            hero_colour: colour,
            companion_colours: [colour; MAX_COMPANIONS],
            companion_offsets: [0.0; MAX_COMPANIONS],
            ..self
        }
    }

    /// Multiplies the opacity of every colour by `opacity`.
    pub fn faded(self, opacity: f32) -> Self {
        let companion_colours = self.companion_colours.map(|colour| colour.opacity(opacity));
        Self { hero_colour: self.hero_colour.opacity(opacity), companion_colours, ..self }
    }

    /// Makes the lines less than half as wide.
    pub fn thin(self) -> Self {
        Self { width_scale: 0.45, ..self }
    }

    /// Numbers the stops from 1 if `is_numbered`, and otherwise leaves them without numbers.
    pub fn numbered_if(self, is_numbered: bool) -> Self {
        Self { numbered_after: is_numbered.then_some(0), ..self }
    }

    /// Numbers the stops from `earlier_moves + 1`.
    pub fn numbered_after(self, earlier_moves: usize) -> Self {
        Self { numbered_after: Some(earlier_moves), ..self }
    }

    /// Moves the route down and right by `offset_cells`, or up and left if that is negative.
    pub fn shifted(self, offset_cells: f32) -> Self {
        Self { offset_cells, ..self }
    }

    /// Returns the width and the colour of the line of `figure`.
    pub(super) fn stroke(self, figure: Figure, usual_width: f32) -> Stroke {
        let (figure_scale, colour) = match figure {
            Figure::Hero => (1.0, self.hero_colour),
            Figure::Companion(number) => (0.75, self.companion_colours[usize::from(number)]),
        };
        Stroke::new(usual_width * self.width_scale * figure_scale, colour)
    }

    /// Returns how far the line of `figure` is moved down and right, in cells.
    pub(super) fn offset_of(self, figure: Figure) -> f32 {
        match figure {
            Figure::Hero => self.offset_cells,
            Figure::Companion(number) => self.offset_cells + self.companion_offsets[usize::from(number)],
        }
    }

    /// Paints a short sample of the hero's line between two points, for a legend.
    pub fn paint_sample(self, painter: &Painter, [from, to]: [Pos2; 2]) {
        const WIDTH_POINTS: f32 = 4.5;
        const DASH_POINTS: f32 = 6.0;
        let stroke = self.stroke(Figure::Hero, WIDTH_POINTS);
        if self.is_dotted {
            painter.extend(Shape::dashed_line(&[from, to], stroke, DASH_POINTS, gap::NARROW));
        } else {
            painter.line_segment([from, to], stroke);
        }
    }
}

/// Returns the shape that marks a stop of `figure`. A circle of about `radius` fits inside it.
///
/// The hero's is a disc. A companion's is a square, a diamond, a triangle or a cross, like the window in its
/// picture.
pub(super) fn stop_shape(figure: Figure, centre: Pos2, radius: f32, fill: Color32, stroke: Stroke) -> Shape {
    let (count, first_angle, corner_scale) = match figure {
        Figure::Hero => return Shape::Circle(CircleShape { center: centre, radius, fill, stroke }),
        Figure::Companion(0) => (4_u8, FRAC_PI_4, 1.3),
        Figure::Companion(1) => (4, 0.0, 1.35),
        Figure::Companion(2) => (3, -FRAC_PI_2, 1.6),
        Figure::Companion(_) => return cross_shape(centre, radius, fill, stroke),
    };
    let angles = (0..count).map(|index| first_angle + TAU * f32::from(index) / f32::from(count));
    let corners = angles.map(|angle| centre + Vec2::angled(angle) * radius * corner_scale);
    Shape::convex_polygon(corners.collect(), fill, stroke)
}

/// Returns an upright cross. egui can fill only convex shapes, so the cross is made of two bars, and its
/// outline of two larger bars under them.
fn cross_shape(centre: Pos2, radius: f32, fill: Color32, stroke: Stroke) -> Shape {
    let bar = vec2(2.7, 1.3) * radius;
    let bars = [bar, bar.yx()].map(|size| Rect::from_center_size(centre, size));
    let outline = bars.map(|bar| Shape::rect_filled(bar.expand(stroke.width), 0, stroke.color));
    Shape::Vec(outline.into_iter().chain(bars.map(|bar| Shape::rect_filled(bar, 0, fill))).collect())
}
