//! Reading the labels and colours that are on the screen.

use bevy_egui::{EguiOutput, EguiRenderOutput, egui};

use super::Game;

impl Game {
    /// Returns the label and the rectangle of every widget, as a screen reader would get them.
    pub fn widgets(&mut self) -> Vec<(String, egui::Rect)> {
        self.widgets_where(|_| true)
    }

    /// Returns the label and the rectangle of every widget that can be pressed.
    pub fn pressable_widgets(&mut self) -> Vec<(String, egui::Rect)> {
        use egui::accesskit::Role::{Button, CheckBox, TextInput};
        self.widgets_where(|role| matches!(role, Button | CheckBox | TextInput))
    }

    fn widgets_where(&mut self, has_role: fn(egui::accesskit::Role) -> bool) -> Vec<(String, egui::Rect)> {
        let output = self.app.world_mut().query::<&EguiOutput>().single(self.app.world()).unwrap();
        let nodes = output.platform_output.accesskit_update.iter().flat_map(|update| &update.nodes);
        let widget = |node: &egui::accesskit::Node| {
            let bounds = node.bounds().filter(|_| node.role() != egui::accesskit::Role::TextRun)?;
            let rect = egui::Rect::from_x_y_ranges(
                bounds.x0 as f32..=bounds.x1 as f32,
                bounds.y0 as f32..=bounds.y1 as f32,
            );
            Some((node.label().or(node.value())?.to_owned(), rect))
        };
        nodes.filter(|(_, node)| has_role(node.role())).filter_map(|(_, node)| widget(node)).collect()
    }

    /// Returns the most opaque colour that egui paints at `point`.
    pub fn colour_at(&mut self, point: egui::Pos2) -> egui::Color32 {
        let output = self.app.world_mut().query::<&EguiRenderOutput>().single(self.app.world()).unwrap();
        let mut colours = Vec::new();
        for job in &output.paint_jobs {
            let egui::epaint::Primitive::Mesh(mesh) = &job.primitive else { continue };
            for [a, b, c] in mesh.triangles().map(|corners| corners.map(|i| mesh.vertices[i as usize])) {
                // The point is inside the triangle if it is on the same side of all three edges.
                let sides = [(a, b), (b, c), (c, a)].map(|(p, q)| (q.pos - p.pos).rot90().dot(point - p.pos));
                if sides.iter().all(|&side| side > 0.0) || sides.iter().all(|&side| side < 0.0) {
                    colours.push(a.color);
                }
            }
        }
        colours.into_iter().max_by_key(egui::Color32::a).unwrap_or_default()
    }

    /// Returns whether some label contains `text`.
    pub fn has_text(&mut self, text: &str) -> bool {
        self.widgets().iter().any(|(label, _)| label.contains(text))
    }

    /// Asserts that some label contains `text`.
    #[track_caller]
    pub fn assert_text(&mut self, text: &str) {
        assert!(
            self.has_text(text),
            "no {text:?} in {:#?}",
            self.widgets().iter().map(|widget| &widget.0).collect::<Vec<_>>()
        );
    }

    /// Asserts that each of `texts` is in some label.
    #[track_caller]
    pub fn assert_texts(&mut self, texts: &[&str]) {
        for text in texts {
            self.assert_text(text);
        }
    }

    /// Asserts that no label contains `text`.
    #[track_caller]
    pub fn assert_no_text(&mut self, text: &str) {
        assert!(!self.has_text(text), "{text:?} is on the screen");
    }

    /// Asserts that no two widgets overlap by more than `tolerance` points.
    #[track_caller]
    pub fn assert_no_overlap(&mut self, tolerance: f32) {
        let (widgets, window) = (self.widgets(), self.context().content_rect());
        for (index, (label, rect)) in widgets.iter().enumerate() {
            let under = widgets[..index].iter().find(|(_, other)| other.intersects(rect.shrink(tolerance)));
            assert_eq!(under, None, "under {label:?} in the window {window:?}");
        }
    }

    /// Returns the rectangle of the widget with the shortest label that begins with `text`.
    #[track_caller]
    pub fn rect_of(&mut self, text: &str) -> egui::Rect {
        self.assert_text(text);
        let widgets = self.widgets().into_iter().filter(|(label, _)| label.starts_with(text));
        widgets.min_by_key(|(label, _)| label.len()).unwrap().1
    }
}
