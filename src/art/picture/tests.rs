//! Tests of exported pictures.

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{self, Node};

use super::{FRAME_PIXELS, LevelPicture};
use crate::art::colour::BEST_ROUTE;
use crate::art::svg_layer::draw_svg;
use crate::puzzle::{Level, Piece};
use crate::solver::CostToGo;
use crate::testing::level;

fn picture_with_best_route(level: &Level) -> LevelPicture {
    LevelPicture::new(level, CostToGo::new(level).route(level.start()).collect())
}

fn colour_at_cell_centre(picture: &LevelPicture, (row, col): (u32, u32)) -> u32 {
    let [x, y] =
        [col, row].map(|index| FRAME_PIXELS + index * picture.cell_pixels() + picture.cell_pixels() / 2);
    let pixel = Pixmap::decode_png(&picture.to_png().unwrap()).unwrap().pixel(x, y).unwrap();
    u32::from_be_bytes([0, pixel.red(), pixel.green(), pixel.blue()])
}

#[test]
fn the_route_is_there_only_if_it_is_given() {
    let level = level(Piece::Castle, "S../##./##G");
    let bare = LevelPicture::new(&level, Vec::new());
    assert_eq!(colour_at_cell_centre(&picture_with_best_route(&level), (0, 1)), BEST_ROUTE.0);
    assert_eq!(colour_at_cell_centre(&bare, (0, 1)), bare.land.colours().floor[1].0);
}

#[test]
fn the_svg_shows_what_the_png_does() {
    let wide = format!("S{}G/{}", ".#..".repeat(40), ".".repeat(162));
    for grid in ["S.#~~*./.&#3_>./!+-W..N/R..#..G", &wide] {
        let picture = picture_with_best_route(&level(Piece::Castle, grid));
        let png = picture.to_pixmap().unwrap();
        let mut svg = Pixmap::new(png.width(), png.height()).unwrap();
        draw_svg(&picture.to_svg(), "", Transform::identity(), &mut svg);
        let different = png.data().iter().zip(svg.data()).filter(|(a, b)| a.abs_diff(**b) > 40).count();
        assert!(different * 200 < png.data().len(), "{different} of {}", png.data().len());
    }
}

#[test]
fn a_larger_board_has_no_more_masks_or_translucent_groups() {
    let slow_parts = |repeats: usize| {
        let rows = vec![".#~3_>".repeat(repeats); repeats].join("/");
        let top = format!("{:.<1$}", "S*G", 6 * repeats);
        let picture = LevelPicture::new(&level(Piece::Castle, &format!("{top}/{rows}")), Vec::new());
        let tree = usvg::Tree::from_str(&picture.to_svg(), &Default::default(), &Default::default());
        count_isolated_groups(tree.unwrap().root())
    };
    assert!((1..12).contains(&slow_parts(1)));
    assert_eq!(slow_parts(4), slow_parts(1));
}

/// Counts the groups that a viewer has to draw on a canvas of their own.
fn count_isolated_groups(group: &usvg::Group) -> usize {
    let count = |node: &Node| if let Node::Group(group) = node { count_isolated_groups(group) } else { 0 };
    usize::from(group.should_isolate()) + group.children().iter().map(count).sum::<usize>()
}

#[test]
fn markup_in_a_name_is_escaped() {
    let name = "</title><script>&\u{0}\u{FFFF}]]>";
    let level = level(Piece::Castle, "S.G").edited(|blueprint| blueprint.name = name.to_owned()).unwrap();
    let svg = picture_with_best_route(&level).to_svg();
    let parsed = usvg::roxmltree::Document::parse(&svg).unwrap();
    let title = parsed.descendants().find(|node| node.has_tag_name("title")).unwrap();
    assert_eq!(title.text(), Some("</title><script>&\u{FFFD}\u{FFFD}]]>"));
}
