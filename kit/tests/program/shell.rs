//! The program among the pipes, links and signals of a Unix shell.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

use crate::{Folder, PROGRAM, assert_ends};

fn send(signal: &str, program: &Child) {
    let line = format!("kill -s {signal} {}", program.id());
    assert!(
        Command::new("sh")
            .args(["-c", &line])
            .status()
            .unwrap()
            .success()
    );
}

#[test]
fn a_write_that_fails_part_way_leaves_the_earlier_file_whole() {
    let earlier = include_str!("../data/recording-v1.toml");
    let folder = Folder::with("r.toml", earlier);
    // A limit on file size fails a write just as a full disk does.
    assert_ends(
        &folder.shell(r#"trap '' XFSZ; ulimit -f 1; "$0" run demo --record r.toml"#),
        1,
        "cannot write r.toml",
    );
    assert_eq!(
        (folder.text("r.toml").as_str(), folder.files()),
        (earlier, 1)
    );
}

#[test]
fn ctrl_c_during_a_write_leaves_only_the_earlier_file() {
    let folder = Folder::with("m.csv", "earlier marks");
    let mut command = folder.command("check - --mark answer --out m.csv");
    command.stdin(Stdio::piped()).stderr(Stdio::piped());
    let mut program = command.spawn().unwrap();
    // While this stays open, the table has not ended.
    let mut table = program.stdin.take().unwrap();
    writeln!(table, "ax,ay,bx,by,cx,cy,px,py,answer\n0,0,4,0,0,3,1,1,hit").unwrap();
    while folder.files() < 2 {
        assert_eq!(program.try_wait().unwrap(), None);
        sleep(Duration::from_millis(10));
    }
    send("INT", &program);
    assert_ends(&program.wait_with_output().unwrap(), 1, "without saving");
    assert_eq!(
        (&*folder.text("m.csv"), folder.files()),
        ("earlier marks", 1)
    );
}

#[test]
fn standard_output_is_added_to_and_a_dangling_link_is_followed() {
    let folder = Folder::with("log", "Monday\n");
    folder.shell(r#""$0" run --record /dev/stdout >> log; "$0" run --record /dev/stdout > new"#);
    let new = folder.text("new");
    assert!(
        new.starts_with("ticks") && new.contains("\nversion = 1\n"),
        "{new}"
    );
    assert_eq!(folder.text("log"), format!("Monday\n{new}"));

    folder.shell(r#"mkdir kept; ln -s kept/r.toml link.toml; "$0" run --record link.toml"#);
    assert!(folder.path("link.toml").is_symlink());
    assert!(folder.text("kept/r.toml").contains("[end]"));
}

#[test]
fn a_wrong_checksum_fails_even_if_nobody_reads_to_the_end() {
    let scene = "swarm = { bullets = 20000 }\nend = { ticks = 200, checksum = '1' }";
    let folder = Folder::with("s.toml", scene);
    folder.shell(r#"{ "$0" run s.toml --events; echo $? > status; } | head -1"#);
    assert_eq!(folder.text("status"), "1\n");

    // With nothing to check, an endless run stops with its reader.
    folder.shell(
        r#"{ "$0" run swarm --ticks 999999999 --events --json; echo $? > status; } | head -c 9"#,
    );
    assert_eq!(folder.text("status"), "0\n");
}

#[test]
fn under_nohup_a_hang_up_is_ignored() {
    let folder = Folder::new();
    let line = r#"trap '' HUP; exec "$0" run swarm --ticks 999999999 --record r.toml"#;
    let mut command = folder.prepared("sh");
    command.args(["-c", line, PROGRAM]).stderr(Stdio::piped());
    let mut program = command.stdout(Stdio::null()).spawn().unwrap();
    folder.wait_for("r.toml");
    send("HUP", &program);
    sleep(Duration::from_millis(500));
    assert_eq!(program.try_wait().unwrap(), None);
    send("TERM", &program);
    let output = program.wait_with_output().unwrap();
    assert_ends(&output, 1, "the recording so far is saved");
}

#[test]
fn a_very_long_tick_is_announced_and_a_second_ctrl_c_ends_it() {
    let scene = "rules = { collision = 'area', tolerance = 1e6 }
        swarm = { bullets = 2000000, bonuses = 10000 }";
    let folder = Folder::with("s.toml", scene);
    let mut command = folder.command("run s.toml --record r.toml");
    let mut program = command.stderr(Stdio::piped()).spawn().unwrap();
    let mut messages = BufReader::new(program.stderr.take().unwrap()).lines();
    let warning = messages.next().unwrap().unwrap();
    for _ in 0..2 {
        sleep(Duration::from_secs(1));
        send("INT", &program);
    }
    assert_eq!(program.wait().unwrap().code(), Some(1));
    assert!(
        warning.contains("a tick has taken more than 2 seconds"),
        "{warning}"
    );
    assert!(
        messages
            .next()
            .unwrap()
            .unwrap()
            .contains("stopped at once")
    );
}
