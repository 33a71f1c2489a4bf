use resvg::tiny_skia::{Pixmap, Transform};

use super::{FRAME, Picture};
use crate::art::colour::BEST;
use crate::art::stencil::draw;
use crate::puzzle::{Level, Piece};
use crate::solver::CostToGo;
use crate::testing::level;

fn solved(level: &Level) -> Picture {
    Picture::new(level, CostToGo::new(level).route(level.start()).collect())
}

fn viewed(picture: &Picture) -> Pixmap {
    let mut viewed = Pixmap::new(picture.pixels()[0], picture.pixels()[1]).unwrap();
    draw(&picture.to_svg(), "", Transform::identity(), &mut viewed);
    viewed
}

fn in_the_middle_of(picture: &Picture, (row, col): (u32, u32)) -> u32 {
    let [x, y] = [col, row].map(|place| FRAME + place * picture.cell_pixels() + picture.cell_pixels() / 2);
    let pixel = Pixmap::decode_png(&picture.to_png().unwrap()).unwrap().pixel(x, y).unwrap();
    u32::from_be_bytes([0, pixel.red(), pixel.green(), pixel.blue()])
}

#[test]
fn the_route_is_there_only_if_it_is_given() {
    let level = level(Piece::Castle, "S../##./##G");
    let bare = Picture::new(&level, Vec::new());
    assert_eq!(in_the_middle_of(&solved(&level), (0, 1)), BEST.0);
    assert_eq!(in_the_middle_of(&bare, (0, 1)), bare.land.materials().floor[1].0);
}

#[test]
fn the_svg_shows_what_the_png_does() {
    let wide = format!("S{}G/{}", ".#..".repeat(40), ".".repeat(162));
    for grid in ["S.#~~*./.&#3_>./!+-W..N/R..#..G", &wide] {
        let picture = solved(&level(Piece::Castle, grid));
        let (png, svg) = (picture.to_pixels().unwrap(), viewed(&picture));
        let unlike = png.data().iter().zip(svg.data()).filter(|(a, b)| a.abs_diff(**b) > 40).count();
        assert!(unlike * 200 < png.data().len(), "{unlike} of {}", png.data().len());
    }
}

#[test]
fn a_name_stays_text() {
    let name = "</title><script>&\u{0}\u{FFFF}]]>";
    let level = level(Piece::Castle, "S.G").edited(|plan| plan.name = name.to_owned()).unwrap();
    let svg = solved(&level).to_svg();
    let parsed = resvg::usvg::roxmltree::Document::parse(&svg).unwrap();
    let title = parsed.descendants().find(|node| node.has_tag_name("title")).unwrap();
    assert_eq!(title.text(), Some("</title><script>&\u{FFFD}\u{FFFD}]]>"));
}
