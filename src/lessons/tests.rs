use super::page::FRAME;
use super::slider::TRACK;
use super::*;
use crate::draw::{Bitmap, Canvas, Immediate};
use crate::math::vec2;
use crate::words::Lang;

const HOMEWORK: Triangle = Triangle::new(Vec2::ZERO, vec2(4.0, 0.0), vec2(0.0, 3.0));

fn board(name: &str, given: Given) -> Board {
    Board::new(
        LESSONS
            .into_iter()
            .find(|lesson| lesson.name == name)
            .unwrap(),
        given,
    )
}

fn homework(name: &str, point: Vec2) -> Board {
    board(
        name,
        Given {
            triangle: Some(HOMEWORK),
            point: Some(point),
        },
    )
}

fn drawn(board: &Board, lang: Lang) -> Immediate {
    let mut list = Immediate::new(Canvas::letterbox(320, 180));
    let bitmap = Bitmap::filled(1, 1, [10, 20, 30, 0]);
    board.draw(
        &mut list,
        None,
        &[(crate::view::sprite::FIGHTER[0].picture, bitmap)].into(),
        lang,
    );
    list
}

fn assert_shows(board: &Board, lines: &[&str]) {
    let text = drawn(board, Lang::English).all_text();
    lines
        .iter()
        .for_each(|line| assert!(text.contains(line), "{line:?} is not in {text:?}"));
}

fn drag(board: &mut Board, handle: usize, to: Vec2, freely: bool) {
    board.grab(board.camera.to_canvas(board.setup.points[handle]));
    board.drag_to(board.camera.to_canvas(to), freely);
    board.let_go();
}

#[test]
fn each_formula_shows_the_numbers_that_a_student_would_work_out() {
    let inside = vec2(1.0, 1.0);
    assert_shows(
        &homework("area", inside),
        &[
            "ABP = ½ × 4 × 1 = 2",
            "BCP = ½ × 5 × 1 = 2.5",
            "ABC = ½ × 5 × 2.4 = 6",
            "HIT",
        ],
    );
    assert_shows(
        &homework("area", vec2(4.0, 3.0)),
        &["= 18", "difference 12 > tolerance 0.5: MISS"],
    );
    assert_shows(
        &homework("projection", vec2(1.0, 3.0)),
        &["4 / 16 = 0.25", "projection = (0, 3)", "½ × 4 × 3 = 6"],
    );
    assert_shows(
        &homework("angle", inside),
        &["45° + 45° = 90°", "18.43° + 18.43° ≈ 36.87°", "3 of 3"],
    );
    assert_shows(&homework("angle", Vec2::ZERO), &["P is on A", "3 of 3"]);
    assert_shows(&homework("angle", vec2(3.0, 3.0)), &["1 of 3"]);
    assert_shows(
        &homework("rectangle", vec2(1.0, 4.5)),
        &[
            "4 / 16 = 0.25",
            "scale 0.25",
            "13.5 / 9 = 1.5",
            "scale 1.5",
            "MISS",
        ],
    );
    assert_shows(
        &homework("radius", vec2(3.0, 4.0)),
        &["distance 5 > radius 4: MISS"],
    );
    assert_shows(
        &homework("movement", vec2(3.0, 4.0)),
        &["(3, 4) / 5 = (0.6, 0.8)"],
    );
    assert_shows(
        &board("tunnelling", Given::default()),
        &["all are outside", "contact (5.5, 6)", "tunnels"],
    );
    assert_shows(
        &board(
            "masking",
            Given {
                point: Some(vec2(10.0, 0.0)),
                triangle: None,
            },
        ),
        &["(40, 80, 120) × mask 0", "pass 2 (10, 20, 30)"],
    );
}

#[test]
fn the_map_shows_a_halo_at_a_large_tolerance_and_specks_at_none() {
    let mut board = board("area", Given::default());
    for (end, shown, hidden) in [(TRACK.max, "Halo", "specks"), (TRACK.min, "specks", "Halo")] {
        board.grab(end);
        let text = drawn(&board, Lang::English).all_text();
        assert!(text.contains(shown) && !text.contains(hidden), "{text}");
    }
    assert_eq!(board.setup.slider_value(), 0.0);
}

#[test]
fn only_the_naive_mover_jitters() {
    let [naive, article, eased] = movement::paths(Vec2::ZERO, vec2(10.0, 0.0), 3.0)
        .map(|path| path.iter().map(|at| at.x).collect::<Vec<_>>());
    assert_eq!(
        (&naive[3..8], &article[3..8]),
        (
            &[9.0, 12.0, 9.0, 12.0, 9.0][..],
            &[9.0, 10.0, 10.0, 10.0, 10.0][..]
        )
    );
    assert!(eased.is_sorted() && eased[1] == 0.375 && eased.last() == Some(&10.0));
}

#[test]
fn a_dragged_handle_snaps_unless_told_not_to_and_stays_in_view() {
    let mut board = board("area", Given::default());
    drag(&mut board, 3, vec2(6.1, 2.45), false);
    assert_eq!(board.setup.points[3], vec2(6.0, 2.5));
    drag(&mut board, 3, vec2(6.1, 2.45), true);
    assert!(board.setup.points[3].distance(vec2(6.1, 2.45)) < 1e-4);
    drag(&mut board, 0, vec2(-500.0, 900.0), false);
    assert!(FRAME.contains(board.camera.to_canvas(board.setup.points[0])));
}

#[test]
fn keys_reach_every_handle_and_the_slider() {
    let mut board = board("area", Given::default());
    for _ in 0..5 {
        board.nudge(1, 0, false);
        board.select_next();
    }
    assert_eq!(
        board.setup.points,
        [
            vec2(1.5, 1.0),
            vec2(10.5, 2.0),
            vec2(4.5, 9.0),
            vec2(4.5, 4.0)
        ]
    );
    assert_eq!(board.setup.slider_value(), 1.0);
}

#[test]
fn a_turned_rectangle_stays_square_and_keeps_its_width() {
    let mut board = homework("rectangle", vec2(1.0, 1.0));
    drag(&mut board, 1, vec2(4.0, 3.0), false);
    assert!(board.setup.points[2].distance(vec2(-1.8, 2.4)) < 1e-5);
}

#[test]
fn zooming_keeps_the_point_under_the_pointer() {
    let (mut board, pointer) = (board("area", Given::default()), vec2(-600.0, 100.0));
    let before = board.camera;
    board.zoom(8.0, Some(pointer));
    assert_eq!(board.camera.scale, before.scale * 8.0);
    assert!(
        board
            .camera
            .to_world(pointer)
            .distance(before.to_world(pointer))
            < 1e-5
    );
}

#[test]
fn corners_on_a_line_or_on_each_other_get_an_explanation() {
    for name in ["area", "projection", "angle", "tunnelling"] {
        for (b, words) in [
            (vec2(0.0, 1.0), "on one line"),
            (Vec2::ZERO, "in one place"),
        ] {
            let mut board = board(
                name,
                Given {
                    triangle: Some(HOMEWORK),
                    point: None,
                },
            );
            drag(&mut board, 1, b, false);
            assert_shows(&board, &[words]);
        }
    }
}

#[test]
fn every_lesson_is_legible_in_both_languages_whatever_the_numbers() {
    let scaled = [1.0, 1e3, 2.5e5, 1e-3, 1e-30, 0.0]
        .map(|scale| Some(HOMEWORK.map(|corner| corner * scale)));
    let far_off = Some(HOMEWORK.map(|corner| corner - vec2(9e5, 9e5)));
    let flat = Some(Triangle::new(Vec2::ZERO, vec2(1.0, 1.0), vec2(2.0, 2.0)));
    for lesson in LESSONS {
        for triangle in scaled.into_iter().chain([None, far_off, flat]) {
            let board = Board::new(
                lesson,
                Given {
                    triangle,
                    point: None,
                },
            );
            assert!(
                board
                    .setup
                    .points
                    .iter()
                    .all(|&point| FRAME.grow(60.0).contains(board.camera.to_canvas(point)))
            );
            for lang in [Lang::English, Lang::Indonesian] {
                let list = drawn(&board, lang);
                list.assert_legible(&format!("{} {lang:?} {triangle:?}", lesson.name));
                let named = |name: &&str| {
                    list.glyphs
                        .texts
                        .iter()
                        .any(|(_, text)| text.split(' ').next() == Some(name))
                };
                assert!(
                    lesson.handles.iter().all(named),
                    "{} {triangle:?} has a handle with no label",
                    lesson.name
                );
            }
        }
    }
}
