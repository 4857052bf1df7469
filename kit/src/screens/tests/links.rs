//! Links. Never change a sample: each has been sent to someone.

use super::SystemEvent;
use crate::files::mutations::mutated;
use crate::screens::command::{
    Button, Command, Field, GameCommand, GameField, LessonCommand, LessonField, PointerCommand,
};
use crate::screens::keys::Shell;
use crate::screens::timeline::{HISTORY_BYTES, Timeline};
use crate::screens::{Screens, Settings};
use crate::teach::lessons::LESSONS;
use crate::view::theme::LIGHT;
use crate::words::Lang;
use segitiga::math::{Triangle, Vec2, vec2};
use segitiga::sim::{Collision, Scene};

/// Each lesson's link, with the points that it means, in the order of the lesson's handles.
#[rustfmt::skip]
const LESSON_SAMPLES: [(&str, &[[f32; 2]]); 11] = [
    ("lesson=vectors&a=0,1&b=3,5&point=-1,2.5", &[[0., 1.], [3., 5.], [-1., 2.5]]),
    ("lesson=movement&a=1,2&b=9,8&slider=1.125", &[[1., 2.], [9., 8.]]),
    ("lesson=projection&a=0,0&b=6,2&point=1,5&hide-answers", &[[0., 0.], [6., 2.], [1., 5.]]),
    ("lesson=radius&a=2,1&r=5,5&point=-3,1", &[[2., 1.], [5., 5.], [-3., 1.]]),
    ("lesson=rectangle&a=0,0&b=4,2&d=-1,2&point=1,1", &[[0., 0.], [4., 2.], [-1., 2.], [1., 1.]]),
    ("lesson=area&triangle=0,0,4,0,0,3&point=0.8,2.4&tolerance=2&view=3", &[[0., 0.], [4., 0.], [0., 3.], [0.8, 2.4]]),
    ("lesson=angle&triangle=0,0,4,0,0,3&point=5,5", &[[0., 0.], [4., 0.], [0., 3.], [5., 5.]]),
    ("lesson=weights&triangle=0,0,4,0,0,3&point=-1,1", &[[0., 0.], [4., 0.], [0., 3.], [-1., 1.]]),
    ("lesson=sides&triangle=0,0,4,0,0,3&point=1,1&slider=0.3&view=1", &[[0., 0.], [4., 0.], [0., 3.], [1., 1.]]),
    ("lesson=tunnelling&triangle=0,0,4,0,0,3&point=-2,1&q=7,2&slider=3", &[[0., 0.], [4., 0.], [0., 3.], [-2., 1.], [7., 2.]]),
    ("lesson=masking&s=20,-10&point=35,15", &[[20., -10.], [35., 15.]]),
];

const GAME_SAMPLE: &str = "scene=swarm&outlines&explain&view=2&zoom&pause-on-hit&slow-motion=4&masking=two-pass\
    &tolerance=0.125&bullet-speed=80&acceleration=3&bullets=50&bonus-7=0,0,200,0,0,150&collision=swept";

/// A new page that is opened at this link, and what it finds wrong.
fn opened(fragment: &str) -> (Screens, Vec<String>) {
    let settings = Settings {
        shell: Shell::Browser,
        scene_name: "classic".into(),
        ..Settings::default()
    };
    let mut demo = Screens::new(
        Timeline::new(Scene::classic().into(), HISTORY_BYTES),
        settings,
    );
    demo.open_link(fragment);
    let problems = demo.problems.iter().map(ToString::to_string).collect();
    (demo, problems)
}

fn opened_cleanly(fragment: &str) -> Screens {
    let (demo, problems) = opened(fragment);
    assert!(problems.is_empty(), "{fragment}: {problems:?}");
    demo
}

fn points(demo: &Screens) -> &[Vec2] {
    &demo.lessons.board().setup.points
}

#[test]
fn each_lessons_sample_opens_its_figure_and_is_written_the_same() {
    for (link, expected) in LESSON_SAMPLES {
        let demo = opened_cleanly(link);
        let expected: Vec<Vec2> = expected.iter().map(|&[x, y]| vec2(x, y)).collect();
        assert_eq!(points(&demo), expected, "{link}");
        assert_eq!(demo.link().to_string(), link);
    }
    for lesson in LESSONS {
        let start = format!("lesson={}&", lesson.name);
        assert!(
            LESSON_SAMPLES
                .iter()
                .any(|(link, _)| link.starts_with(&start)),
            "add a sample of {start}"
        );
    }
}

#[test]
fn a_views_number_keeps_its_meaning() {
    for (link, name) in [
        ("lesson=area&view=1", "Blue"),
        ("lesson=area&view=3", "Yellow"),
        ("lesson=sides&view=1", "Microscope"),
    ] {
        let choice = opened_cleanly(link).lessons.board().choice().unwrap();
        assert_eq!(Lang::English.say(choice.options[choice.chosen]), name);
    }
}

#[test]
fn the_games_sample_sets_its_rules_before_and_after_the_first_tick() {
    let mut demo = opened_cleanly(GAME_SAMPLE);
    assert_eq!(demo.link().to_string(), GAME_SAMPLE);
    demo.execute(Command::Time(crate::screens::command::TimeCommand::Step));
    assert_eq!(demo.link().to_string(), GAME_SAMPLE);

    let world = demo.world();
    let rules = world.rules();
    assert_eq!(
        (rules.collision, rules.tolerance, rules.bullet_speed),
        (Collision::Swept, 0.125, 80.0)
    );
    assert_eq!(world.fighter().mover.acceleration(), Some(3.0));
    assert_eq!(world.swarm_bullets(), 50);
    assert_eq!(
        world.bonuses()[7],
        Triangle::from([[0.0, 0.0], [200.0, 0.0], [0.0, 150.0]])
    );
}

#[test]
fn a_link_has_the_players_latest_settings_and_not_the_scripts() {
    let mut demo = opened_cleanly("scene=demo");
    for tolerance in ["7", "0,25"] {
        demo.execute(Command::Enter(
            Field::Game(GameField::Tolerance),
            tolerance.into(),
        ));
        for _ in 0..200 {
            demo.advance(std::time::Duration::from_millis(100));
        }
    }
    demo.execute(Command::Game(GameCommand::Outlines));
    assert_eq!(
        demo.link().to_string(),
        "scene=demo&outlines&tolerance=0.25"
    );
}

#[test]
fn whatever_is_done_to_a_lesson_its_link_opens_the_same_figure() {
    let mut random = fastrand::Rng::with_seed(1);
    let typed = [
        "0.1",
        "-1000000",
        "1000000",
        "1,125",
        "3.14159265358979323846",
        "1e-30",
        "0",
    ];
    for lesson in (0..LESSONS.len()).cycle().take(10 * LESSONS.len()) {
        let mut demo = opened_cleanly(&format!("lesson={}", LESSONS[lesson].name));
        for _ in 0..10 {
            let handle = random.usize(..points(&demo).len());
            let at = demo
                .lessons
                .board()
                .camera()
                .to_canvas(points(&demo)[handle]);
            let to = vec2(random.f32() - 0.5, random.f32() - 0.5) * 700.0;
            let coordinate = Field::Lesson(
                LESSONS[lesson],
                LessonField::Coordinate {
                    handle,
                    axis: random.usize(..2),
                },
            );
            let commands = match random.u8(..6) {
                0 => vec![Command::Enter(
                    coordinate,
                    typed[random.usize(..typed.len())].into(),
                )],
                1 => vec![Command::Slide(
                    Field::Lesson(LESSONS[lesson], LessonField::Slider),
                    random.u64(..30),
                )],
                2 => vec![Command::Lesson(LessonCommand::NextChoice)],
                _ => [
                    PointerCommand::Shift(random.bool()),
                    PointerCommand::Press(at, Button::Left),
                    PointerCommand::MoveTo(Some(to)),
                    PointerCommand::Lift,
                ]
                .map(Command::Pointer)
                .into(),
            };
            for command in commands {
                demo.execute(command);
            }
            let link = demo.link().to_string();
            let again = opened_cleanly(&link);
            assert_eq!(points(&again), points(&demo), "{link}");
            assert_eq!(again.link().to_string(), link);
        }
    }
}

#[test]
fn a_link_that_was_typed_by_hand_gives_the_same_figure() {
    let demo = opened_cleanly(
        "#LESSON=Luas&&triangle=A(0,%200)%20B(4,%200)%20C(0,%203)&point=0,8;2,4&Tolerance=2,0&view=3&hide_answers=no&",
    );
    assert_eq!(demo.link().to_string(), LESSON_SAMPLES[5].0);

    let demo = opened_cleanly("point=1,1&lang=ID&theme=light&mute");
    assert!(demo.link().to_string().starts_with("lesson=area&"));
    assert_eq!(
        (demo.lang(), demo.theme(), demo.is_muted()),
        (Lang::Indonesian, LIGHT, true)
    );
}

#[test]
fn a_bad_value_is_named_and_the_rest_applies() {
    for (bad, cause) in [
        ("triangle=1,2,3", "`triangle`: give 6 numbers, not 3"),
        ("triangle=0,0,4,0,0,3e9", "`triangle`: Give a number from"),
        (
            "tolerance=-1",
            "`tolerance`: Give a number that is 0 or more",
        ),
        (
            "tolerance=1,000",
            "`tolerance`: `1,000` was read as the decimal 1",
        ),
        ("view=4", "`view`: `4` is not a whole number from 0 to 3"),
        ("lang=fr", "`lang`: `fr` is not one of en, id"),
        ("lesson=aria", "`lesson`: `aria` is not one of vectors, "),
        ("tolerence=2", "the nearest name is `tolerance`"),
    ] {
        let (demo, problems) = opened(&format!("{bad}&point=2,3"));
        assert!(
            problems.len() == 1 && problems[0].contains(cause),
            "{problems:?}"
        );
        assert_eq!(points(&demo)[3], vec2(2.0, 3.0));
    }
    for (bad, cause) in [
        ("scene=mine", "`mine` is not one of classic, "),
        ("bullet-speed=0", "`bullet-speed`: A speed is above 0"),
        ("acceleration=-1", "`acceleration`: "),
        (
            "bonus-0=0,0,1,1,2,2",
            "`bonus-0`: The corners must not lie on one line",
        ),
        ("bonus-2=0,0,1,0,0,1", "`bonus-2`: it means nothing here"),
        ("scene=swarm&bullets=100001", "from 1 to 100,000 bullets"),
    ] {
        let (demo, problems) = opened(&format!("{bad}&outlines"));
        assert!(
            problems.len() == 1 && problems[0].contains(cause),
            "{problems:?}"
        );
        assert!(demo.game.outlines);
    }
}

#[test]
fn going_back_to_the_game_does_not_start_it_again() {
    let mut demo = opened_cleanly("scene=demo&outlines");
    demo.advance(std::time::Duration::from_millis(100));
    demo.open_link("lesson=area");
    demo.open_link("scene=demo&outlines&lang=id");
    assert_eq!((demo.lesson(), demo.world().ticks()), (None, 3));
}

#[test]
fn a_damaged_link_opens_something_whose_own_link_is_sound() {
    let samples = LESSON_SAMPLES.map(|(link, _)| link);
    for (seed, sample) in (0..600).zip(samples.iter().chain(&[GAME_SAMPLE]).cycle()) {
        let (demo, _) = opened(&String::from_utf8_lossy(&mutated(sample, seed)));
        let link = demo.link().to_string();
        assert_eq!(opened_cleanly(&link).link().to_string(), link);
    }
}

#[test]
fn a_corner_beyond_the_limit_of_triangle_is_written_by_its_letter() {
    let link = "lesson=angle&a=8000000,0&b=6,2&c=4,9&p=-2000000,5";
    assert_eq!(opened_cleanly(link).link().to_string(), link);
}

#[test]
fn a_rectangle_as_thin_as_rounding_does_not_creep_each_time_that_it_is_opened() {
    for corners in [
        "a=0,999999.9&b=4,1e6&d=-1,1e6",
        "a=-1,0&b=1e-20,2&d=-1,1e-7",
        "a=8e6,8e6&b=4,2&d=-1,2",
    ] {
        let link = opened_cleanly(&format!("lesson=rectangle&{corners}"))
            .link()
            .to_string();
        assert_eq!(opened_cleanly(&link).link().to_string(), link);
    }
}

#[test]
fn remembered_goals_are_known_by_their_lessons_name() {
    let mut demo = opened_cleanly("lesson=area");
    let memory = crate::files::memory::Memory::from_version_1("area-2,no-such-1,radius-0", "", "");
    demo.handle(SystemEvent::Recall(memory));
    assert_eq!(demo.lessons.board().goals_met, [false, false, true]);
    assert_eq!(demo.lessons.boards[3].goals_met, [true, false, false]);
}
