//! What a player sees.

use bevy_egui::{EguiOutput, EguiRenderOutput, egui};

use super::Game;

impl Game {
    /// Every label on the screen, and where it is, as a screen reader would get them.
    pub fn widgets(&mut self) -> Vec<(String, egui::Rect)> {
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
        nodes.filter_map(|(_, node)| widget(node)).collect()
    }

    /// The strongest colour that egui paints at a point.
    pub fn colour_at(&mut self, point: egui::Pos2) -> egui::Color32 {
        let output = self.app.world_mut().query::<&EguiRenderOutput>().single(self.app.world()).unwrap();
        let mut colours = Vec::new();
        for job in &output.paint_jobs {
            let egui::epaint::Primitive::Mesh(mesh) = &job.primitive else { continue };
            for [a, b, c] in mesh.triangles().map(|corners| corners.map(|at| mesh.vertices[at as usize])) {
                let turns = [(a, b), (b, c), (c, a)].map(|(p, q)| (q.pos - p.pos).rot90().dot(point - p.pos));
                if turns.iter().all(|&turn| turn > 0.0) || turns.iter().all(|&turn| turn < 0.0) {
                    colours.push(a.color);
                }
            }
        }
        colours.into_iter().max_by_key(egui::Color32::a).unwrap_or_default()
    }

    pub fn has_text(&mut self, text: &str) -> bool {
        self.widgets().iter().any(|(label, _)| label.contains(text))
    }

    #[track_caller]
    pub fn assert_text(&mut self, text: &str) {
        assert!(
            self.has_text(text),
            "no {text:?} in {:#?}",
            self.widgets().iter().map(|widget| &widget.0).collect::<Vec<_>>()
        );
    }

    /// Where the widget is whose label is `text`, or else the shortest that begins with it.
    #[track_caller]
    pub fn rect_of(&mut self, text: &str) -> egui::Rect {
        self.assert_text(text);
        let widgets = self.widgets().into_iter().filter(|(label, _)| label.starts_with(text));
        widgets.min_by_key(|(label, _)| label.len()).unwrap().1
    }
}
