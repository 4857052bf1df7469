use super::*;

fn act_at_random(demo: &mut Screens, random: &mut fastrand::Rng) {
    let keys = keys::BINDINGS[random.usize(..keys::BINDINGS.len())].keys;
    let key = random.choice(keys).map_or(Key::Tab, |(key, _)| *key);
    let at = vec2(random.f32() - 0.5, random.f32() - 0.5) * 1200.0;
    match random.u8(..200) {
        0..60 => {
            _ = demo.press(Stroke {
                is_repeat: random.u8(..8) == 0,
                ..stroke(key)
            })
        }
        60..85 => demo.release(Some(key)),
        85..115 => demo.point(PointerCommand::MoveTo((random.u8(..20) > 0).then_some(at))),
        115..130 => demo.point(PointerCommand::Press(
            at,
            [Button::Left, Button::Right, Button::Finger][random.usize(..3)],
        )),
        130..136 => demo.point(PointerCommand::Lift),
        136..142 => demo.point(PointerCommand::Zoom(
            1.25_f32.powf(random.f32() * 40.0 - 20.0),
            at,
        )),
        142..150 => demo.point(PointerCommand::Shift(random.bool())),
        150 => demo.handle(SystemEvent::ReleaseAll),
        151..155 => _ = demo.execute(Command::Show(Screen::Game)),
        155..160 => use_a_field(demo, random),
        160 => {
            let name = random.choice([
                "steps-area",
                "steps-tunnelling",
                "practice-shot",
                "practice-projection",
            ]);
            demo.execute(Command::Show(Screen::named(name.unwrap())));
        }
        161 => {
            _ = demo.execute(
                [Command::Check, Command::ShowWorking, Command::Another][random.usize(..3)].clone(),
            )
        }
        162..175 if demo.still_for().is_none() => demo.tap("p"),
        _ => _ = demo.advance(Duration::from_millis(random.u64(..400))),
    }
}

fn use_a_field(demo: &mut Screens, random: &mut fastrand::Rng) {
    const TEXTS: [&str; 10] = [
        "0",
        "1",
        "-3,5",
        "225",
        "1e-30",
        "1e6",
        "-1e6",
        "3e38",
        "0.1234567890123",
        "",
    ];
    let page = demo.page();
    let commands = page
        .controls()
        .into_iter()
        .filter_map(|control| match control.widget {
            Widget::Number { field, .. } => Some(Command::Enter(
                field,
                TEXTS[random.usize(..TEXTS.len())].into(),
            )),
            Widget::Slider { field, last, .. } => {
                Some(Command::Slide(field, last - random.u64(..=last.min(60))))
            }
            _ => None,
        });
    let commands: Vec<_> = commands.collect();
    if let Some(command) = random.choice(commands) {
        demo.execute(command);
    }
}

#[test]
fn a_hundred_thousand_random_actions_break_nothing_and_replay_to_the_same_checksum() {
    let (mut demo, mut random) = (demo(""), fastrand::Rng::with_seed(7));
    LazyLock::force(&ART);
    let memory = allocation_counter::measure(|| {
        for count in 0..100_000 {
            act_at_random(&mut demo, &mut random);
            if count % 50 == 0 {
                let text = demo.text();
                assert!(
                    !text.contains("NaN") && !text.contains("{}"),
                    "action {count}: {text}"
                );
                // Tests note where text goes, and that is not counted as it is allocated.
                allocation_counter::opt_out(|| {
                    demo.painted((1280, 720))
                        .assert_legible(&format!("action {count}"))
                });
            }
        }
    });
    // What stays is the inputs and the capped history.
    assert!((0..2 << 20).contains(&memory.bytes_current), "{memory:?}");

    // A late jump back in time may have left only a short game to replay.
    for _ in 0..100_000 {
        if demo.timeline().length() <= 500 {
            act_at_random(&mut demo, &mut random);
        }
    }
    let recording = scene::read(scene::write(&demo.recording().scene()).as_bytes()).unwrap();
    let mut replay = Timeline::new(recording.clone(), 0);
    let end = recording.end.unwrap();
    (0..end.ticks).for_each(|_| replay.step(&[], |_| {}));
    assert!(end.ticks > 500, "{}", end.ticks);
    assert_eq!(replay.world().checksum(), end.checksum);
}
