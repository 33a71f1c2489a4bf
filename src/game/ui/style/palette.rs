//! The colours of the interface, in normal and in high contrast. The art has its own, in `crate::art`.

use bevy_egui::egui::ecolor::{gamma_u8_from_linear_f32, linear_f32_from_gamma_u8};
use bevy_egui::egui::{Color32, Context, Id, Stroke, Visuals};

use crate::art::{Rgb, colour};
use crate::game::ui::{gap, radius};
use crate::store::Settings;

/// Which of the two sets of colours is in use.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Contrast {
    #[default]
    Normal,
    High,
}

impl Contrast {
    /// Returns the contrast that the user has chosen.
    pub fn from_settings(settings: &Settings) -> Self {
        if settings.high_contrast { Self::High } else { Self::Normal }
    }

    /// Returns the contrast that egui draws with. It is kept in the context, so that every widget can read
    /// it.
    pub fn current(ctx: &Context) -> Self {
        ctx.data(|data| data.get_temp(Id::NULL)).unwrap_or_default()
    }

    /// Sets what [`Self::current`] returns.
    pub(super) fn make_current(self, ctx: &Context) {
        ctx.data_mut(|data| data.insert_temp(Id::NULL, self));
    }
}

/// The colours of the interface, each named for its use. Get the current palette with [`Palette::of`].
pub struct Palette {
    /// The darkest background: of the window, and of text fields.
    pub backdrop: Color32,
    /// The background of panels and dialogs.
    pub panel: Color32,
    pub button: Color32,
    /// The background of a button under the pointer. Borders and the tracks of sliders have it too.
    pub hovered: Color32,
    pub text: Color32,
    /// Less important text on a panel.
    pub dim_text: Color32,
    /// Less important text that is drawn on the screen's background picture, with no panel behind it.
    pub text_on_landscape: Color32,
    /// The highlight of primary buttons and of whatever is selected.
    pub accent: Color32,
    /// A dark colour, for marks on the light board and for text on [`Self::accent`].
    pub ink: Color32,
    /// The player's route, and marks that show a higher cost.
    pub player: Color32,
    /// The best route, hints, and marks that show a lower cost.
    pub best: Color32,
    /// The background of a card with advice.
    pub card: Color32,
    /// The background of a card with a warning.
    pub warning: Color32,
    pub error: Color32,
    /// The sign of a check that has passed, and the cells that the hero can reach.
    pub success: Color32,
    /// Text on a panel that can be clicked.
    pub link: Color32,
    pub gem: Color32,
    /// Shrine tiles, the effect of a jump, and some marks that point out a cell or a route.
    pub magic: Color32,
    /// Text and outlines on a coloured mark, such as a badge or an arrow on the board.
    pub text_on_mark: Color32,
    /// The translucent colour that dims the screen behind a dialog.
    pub dialog_backdrop: Color32,
    /// This and the next five are the flat colours of tiles and fences, where cells are too small for the
    /// art.
    pub floor: Color32,
    pub wall: Color32,
    pub fence: Color32,
    pub moat: Color32,
    /// Shut gates. Mixed with `floor`, it is also for open gates, one-way tiles and rough ground.
    pub wood: Color32,
    pub ice: Color32,
    /// Sentries (enemy pieces that stand on the board), and the cells that they watch.
    pub sentry: Color32,
    /// The marks that tell the unknown symbols of an imported grid apart.
    pub unknown_symbols: [Color32; 6],
}

/// Returns the opaque colour that is written as `0xRRGGBB`.
pub const fn rgb(hex: u32) -> Color32 {
    Color32::from_rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

impl From<Rgb> for Color32 {
    fn from(colour: Rgb) -> Self {
        rgb(colour.0)
    }
}

const NORMAL_PALETTE: Palette = Palette {
    backdrop: rgb(0x171b26),
    panel: rgb(0x1f2535),
    button: rgb(0x323a53),
    hovered: rgb(0x424d6c),
    text: rgb(0xeef1f7),
    dim_text: rgb(0xa9b2c7),
    text_on_landscape: rgb(0xdde3f0),
    accent: rgb(0xf4b942),
    ink: rgb(0x1d2230),
    player: rgb(0xe2622b),
    best: rgb(colour::BEST_ROUTE.0),
    card: rgb(0x1c3659),
    warning: rgb(0x57301f),
    error: rgb(0xd03a32),
    success: rgb(0x6fd08c),
    link: rgb(0x85b8ff),
    gem: rgb(colour::GEM.0),
    magic: rgb(colour::MAGIC.0),
    text_on_mark: Color32::WHITE,
    dialog_backdrop: Color32::from_black_alpha(170),
    floor: rgb(0xe8dec0),
    wall: rgb(0x5b6783),
    fence: rgb(0x3b2614),
    moat: rgb(0x6db3cb),
    wood: rgb(colour::WOOD.0),
    ice: rgb(colour::ICE.0),
    sentry: rgb(colour::SENTRY.0),
    unknown_symbols: [
        rgb(0x8a63e0),
        rgb(0x1f9d55),
        rgb(0xc53fa4),
        rgb(0x2f7fd9),
        rgb(0x9a7400),
        rgb(0x0f9aa8),
    ],
};

const HIGH_CONTRAST_PALETTE: Palette = Palette {
    backdrop: rgb(0x000000),
    panel: rgb(0x0b0d13),
    button: rgb(0x39425c),
    hovered: rgb(0x535f84),
    text: rgb(0xffffff),
    dim_text: rgb(0xdfe4ee),
    accent: rgb(0xffd43b),
    ink: rgb(0x000000),
    player: rgb(0xd94400),
    best: rgb(0x0050d0),
    card: rgb(0x002a66),
    floor: rgb(0xffffff),
    wall: rgb(0x1c2130),
    fence: rgb(0x000000),
    moat: rgb(0x1668c4),
    ice: rgb(0xb4e0ff),
    ..NORMAL_PALETTE
};

impl Palette {
    /// Returns the palette that is in use.
    pub fn of(ctx: &Context) -> &'static Self {
        Self::for_contrast(Contrast::current(ctx))
    }

    /// Returns the palette for `contrast`. Use it where there is no egui context.
    pub fn for_contrast(contrast: Contrast) -> &'static Self {
        match contrast {
            Contrast::Normal => &NORMAL_PALETTE,
            Contrast::High => &HIGH_CONTRAST_PALETTE,
        }
    }

    /// Returns the background of an ordinary button.
    pub fn button_fill(&self, is_hovered: bool) -> Color32 {
        if is_hovered { self.hovered } else { self.button }
    }

    /// Applies these colours to egui's own widgets, such as menus and text fields.
    pub(super) fn apply_to_visuals(&self, visuals: &mut Visuals) {
        visuals.window_fill = self.panel;
        visuals.panel_fill = self.panel;
        visuals.extreme_bg_color = self.backdrop;
        visuals.window_stroke = Stroke::new(gap::THIN_LINE, self.hovered);
        visuals.window_corner_radius = radius::PANEL.into();
        visuals.menu_corner_radius = radius::BUTTON.into();
        visuals.weak_text_color = Some(self.dim_text);
        visuals.selection.bg_fill = self.best;
        visuals.selection.stroke = Stroke::new(1.5, self.text);
        let widgets = &mut visuals.widgets;
        for (widget, fill) in [
            (&mut widgets.noninteractive, self.panel),
            (&mut widgets.inactive, self.button),
            (&mut widgets.hovered, self.hovered),
            (&mut widgets.active, self.hovered),
            (&mut widgets.open, self.hovered),
        ] {
            widget.bg_fill = fill;
            widget.weak_bg_fill = fill;
            widget.fg_stroke.color = self.text;
            widget.bg_stroke.color = self.hovered;
            widget.corner_radius = radius::FIELD.into();
        }
    }
}

/// Adds a way to make a colour translucent.
pub trait OpacityExt {
    /// Returns this colour with an opacity from 0 (invisible) to 1 (unchanged).
    ///
    /// Use this in place of egui's `gamma_multiply`. Bevy blends in linear light, where the premultiplied
    /// colours that egui makes come out dull and faint.
    fn opacity(self, opacity: f32) -> Self;
}

impl OpacityExt for Color32 {
    fn opacity(self, opacity: f32) -> Self {
        let alpha = 1.0 - (1.0 - opacity).powi(2);
        let [red, green, blue] = [self.r(), self.g(), self.b()]
            .map(|channel| gamma_u8_from_linear_f32(linear_f32_from_gamma_u8(channel) * alpha));
        Self::from_rgba_premultiplied(red, green, blue, (alpha * f32::from(self.a())) as u8)
    }
}
