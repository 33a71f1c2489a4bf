//! Tests of exported pictures.

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{self, Node};

use super::{FRAME_PIXELS, LevelPicture};
use crate::art::colour::{BEST_ROUTE, COMPANION_ROUTES};
use crate::art::svg_layer::draw_svg;
use crate::puzzle::{Direction, Level, Piece, Position};
use crate::solver::CostToGo;
use crate::testing::{level, with_fences};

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
        let fences = "..J._|.|J__".repeat(40);
        let picture = picture_with_best_route(&with_fences(level(Piece::Castle, grid), &fences));
        let png = picture.to_pixmap().unwrap();
        let mut svg = Pixmap::new(png.width(), png.height()).unwrap();
        draw_svg(&picture.to_svg(), "", Transform::identity(), &mut svg);
        let different = png.data().iter().zip(svg.data()).filter(|(a, b)| a.abs_diff(**b) > 40).count();
        assert!(different * 200 < png.data().len(), "{different} of {}", png.data().len());
    }
}

#[test]
fn a_fence_is_drawn_between_its_cells_on_a_small_board_and_on_a_large_one() {
    for cols in [4, 200] {
        let open = level(Piece::Castle, &format!("{:.<cols$}/{:.<cols$}", "S", "G"));
        let pictures =
            [open.clone(), with_fences(open, "..|")].map(|level| LevelPicture::new(&level, Vec::new()));
        let side = pictures[0].cell_pixels();
        let [open, fenced] = pictures.map(|picture| picture.to_pixmap().unwrap());
        let is_changed = |x, y| {
            let [x, y] = [x, y].map(|pixels| FRAME_PIXELS + pixels);
            open.pixel(x, y) != fenced.pixel(x, y)
        };
        assert!(is_changed(3 * side - 1, side / 2), "{cols} columns");
        assert!(!is_changed(3 * side - 1, side * 3 / 2) && !is_changed(side * 5 / 2, side / 2));
    }
}

#[test]
fn the_svg_of_a_large_maze_takes_a_few_bytes_for_each_fence() {
    let grid = format!("{:.<300}{}/{:.<300}", "S", format!("/{}", ".".repeat(300)).repeat(298), "G");
    let maze = with_fences(level(Piece::Footman, &grid), &"|_.J_.|".repeat(13_000));
    assert!(LevelPicture::new(&maze, Vec::new()).to_svg().len() < 8 * maze.board().fence_count());
}

#[test]
fn each_of_four_companions_has_a_route_in_its_own_colour() {
    let level = level(Piece::Castle, "S&&&&/....G");
    let slide_down = |position: &mut Position, figure| {
        let step =
            level.move_figure(*position, figure, position.cell_of(figure).step(Direction::Down)).ok()?;
        *position = step.to;
        Some(step)
    };
    let route = level.start().figures().scan(level.start(), slide_down).collect();
    let svg = LevelPicture::new(&level, route).to_svg();
    assert!(COMPANION_ROUTES.iter().all(|colour| svg.contains(&format!("stroke=\"{colour}\""))));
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
