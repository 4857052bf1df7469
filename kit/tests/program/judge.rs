//! Those that need Python, Node or a C++ compiler run with `--include-ignored`, as in scripts/test.

use std::fs;
use std::process::Output;

use serde_json::Value;

use crate::Folder;

const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

fn judged(folder: &Folder, options: &str, command: &[&str]) -> Output {
    let mut judge = folder.command(&format!("judge {options} --"));
    judge.args(command).output().unwrap()
}

/// The groups that a program fails, in order, each with its example.
fn failures(folder: &Folder, options: &str, command: &[&str]) -> Vec<(String, Value)> {
    let output = judged(folder, &format!("--json {options}"), command);
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    let mut failed = Vec::new();
    for group in report["groups"].as_array().unwrap() {
        assert_eq!(group["right"] == group["total"], group["example"].is_null());
        if group["right"] != group["total"] {
            failed.push((
                group["name"].as_str().unwrap().into(),
                group["example"].clone(),
            ));
        }
    }
    assert_eq!(report["right"] == report["total"], failed.is_empty());
    assert_eq!(output.status.code(), Some(i32::from(!failed.is_empty())));
    failed
}

fn failures_of(solution: &str, options: &str) -> Vec<(String, Value)> {
    let folder = Folder::with("s.py", include_str!("solutions.py"));
    failures(&folder, options, &[PYTHON, "s.py", solution])
}

#[test]
#[ignore = "needs Python"]
fn each_usual_fault_is_first_caught_by_its_own_group_and_is_named() {
    for (solution, group, words) in [
        ("box", "regions", "a box"),
        ("two_edges", "regions", "three edges"),
        ("equal_roots", "regions", "=="),
        ("one_sign", "order", "clockwise"),
        ("strict", "edges", "<="),
        ("ray", "edges", "ray"),
        ("any_zero", "beyond", "past the corners"),
        ("slopes", "upright", "slope"),
        ("whole_division", "close", "whole-number division"),
        ("wide_tolerance", "close", "wide tolerance"),
        ("whole_line", "flat", "every point of that line"),
        ("weights", "flat", "divide"),
        ("whole_numbers", "extremes", "could not read"),
        ("epsilon", "extremes", "fixed tolerance"),
        ("floats", "extremes", "a float"),
        ("overflow", "extremes", "32-bit"),
    ] {
        let failed = failures_of(solution, "");
        let (name, example) = failed.first().expect(solution);
        let cause = example["cause"].as_str().unwrap_or_default();
        assert!(
            name == group && cause.contains(words),
            "{solution}: {failed:?}"
        );
    }
}

#[test]
#[ignore = "needs Python"]
fn one_fault_keeps_its_name_in_every_group_that_it_fails() {
    let failed = failures_of("strict", "");
    let is_named = |(_, example): &(String, Value)| example["cause"].to_string().contains("<=");
    assert!(
        failed.len() > 2 && failed.iter().all(is_named),
        "{failed:?}"
    );
}

#[test]
#[ignore = "needs Python"]
fn rounding_on_an_edge_is_not_taken_for_another_fault() {
    for solution in ["gradient", "heron"] {
        let failed = failures_of(solution, "--basic");
        let fits = |(_, example): &(String, Value)| {
            let cause = example["cause"].as_str();
            cause.is_none_or(|cause| cause.contains("rounding"))
        };
        assert!(!failed.is_empty() && failed.iter().all(fits), "{failed:?}");
    }
}

#[test]
#[ignore = "needs g++"]
fn a_crash_that_loses_the_buffer_gets_its_case_and_the_marks_for_other_groups() {
    // It is right on slanting edges, and aborts on an upright one.
    let source = r#"#include <cstdio>
        #include <cstdlib>
        int main() {
            long v[8];
            while (true) {
                for (long &number : v) if (scanf("%ld", &number) != 1) return 0;
                bool left = false, right = false;
                for (int i = 0; i < 6; i += 2) {
                    long dx = v[(i + 2) % 6] - v[i], dy = v[(i + 3) % 6] - v[i + 1];
                    if (dx == 0) abort();
                    long side = dx * (v[7] - v[i + 1]) - dy * (v[6] - v[i]);
                    left |= side > 0, right |= side < 0;
                }
                puts(left && right ? "miss" : "hit");
            }
        }"#;
    let folder = Folder::with("s.cpp", source);
    let built = folder.prepared("g++").args(["s.cpp", "-o", "s"]).status();
    assert!(built.unwrap().success());
    let failed = failures(&folder, "--basic --seconds 300", &["./s"]);
    let [(name, example)] = &failed[..] else {
        panic!("{failed:?}");
    };
    let xs = example["input"].as_str().unwrap().split(' ').step_by(2);
    let xs = Vec::from_iter(xs);
    assert!(
        name == "upright" && example["printed"].is_null(),
        "{failed:?}"
    );
    assert!(xs[0] == xs[1] || xs[1] == xs[2] || xs[2] == xs[0], "{xs:?}");
}

#[test]
#[ignore = "needs Python"]
fn sound_methods_pass() {
    for solution in ["signs", "fractions", "crossings"] {
        assert_eq!(failures_of(solution, "--seed 2"), [], "{solution}");
    }
    for solution in ["article", "weights", "shoelace"] {
        assert_eq!(failures_of(solution, "--basic"), [], "{solution}");
    }
}

#[test]
#[ignore = "needs Python"]
fn the_articles_method_in_doubles_fails_only_flat_and_extreme_triangles() {
    let names = Vec::from_iter(failures_of("article", "").into_iter().map(|(name, _)| name));
    assert_eq!(names, ["flat", "extremes"]);
}

#[test]
#[ignore = "needs Python, Node and g++"]
fn each_starter_answers_every_case_and_passes_once_its_function_is_written() {
    let in_python =
        "d = [(v[0]-u[0])*(p[1]-u[1]) - (v[1]-u[1])*(p[0]-u[0]) for u, v in [(a,b), (b,c), (c,a)]]
    return 'outside' if min(d) < 0 < max(d) else 'boundary' if 0 in d else 'inside'";
    let cross =
        |u: &str, v: &str| format!("(({v}.x-{u}.x)*(p.y-{u}.y) - ({v}.y-{u}.y)*(p.x-{u}.x))");
    let [d, e, f] = [cross("a", "b"), cross("b", "c"), cross("c", "a")];
    let with_braces =
        format!(r#"return {d}*{e} < 0 || {e}*{f} < 0 || {f}*{d} < 0 ? "miss" : "hit""#);
    for (language, file, solution, command) in [
        ("python", "s.py", in_python, &[PYTHON, "s.py"][..]),
        ("javascript", "s.js", &with_braces, &["node", "s.js"]),
        ("cpp", "s.cpp", &with_braces, &["./s"]),
    ] {
        let folder = Folder::new();
        let starter = folder.stdout(&format!("judge --starter {language}"));
        let save = |text: &str| {
            fs::write(folder.path(file), text).unwrap();
            if language == "cpp" {
                assert!(
                    folder
                        .prepared("g++")
                        .args([file, "-o", "s"])
                        .status()
                        .unwrap()
                        .success()
                );
            }
        };
        save(&starter);
        let failed = failures(&folder, "", command);
        assert_eq!(failed.len(), 7, "{language}");
        assert!(
            failed
                .iter()
                .all(|(_, example)| example["printed"] == "outside")
        );
        save(&starter.replace(r#"return "outside""#, solution));
        assert_eq!(failures(&folder, "--basic", command), [], "{language}");
    }
}

#[test]
fn the_cases_are_a_table_for_check_and_lose_no_other_file() {
    let folder = Folder::with(
        "class.csv",
        "ax,ay,bx,by,cx,cy,px,py,answer\n0,0,4,0,0,3,1,1,hit\n",
    );
    folder.stdout("judge --basic --cases c.csv");
    folder.stdout("judge --cases c.csv");
    let scores = folder.stdout("check c.csv --mark answer --scores group");
    assert_eq!(scores.matches(",100,\n").count(), 8, "{scores}");
    folder.assert_fails("judge --cases class.csv", 0, "kept as class-old-1.csv");
    let answered = folder.text("c.csv").replace("boundary", "inside");
    fs::write(folder.path("c.csv"), answered).unwrap();
    folder.assert_fails("judge --cases c.csv", 0, "kept as c-old-2.csv");
}

#[test]
fn a_command_that_cannot_be_started_exits_2() {
    let folder = Folder::with("s.txt", "print(1)");
    folder.assert_fails(
        "judge -- no-such-program",
        2,
        "cannot find `no-such-program`",
    );
    folder.assert_fails("judge -- ./s.txt", 2, "interpreter");
    folder.assert_fails("judge --lang id", 2, "memerlukan perintah");
    folder.assert_fails("judge --seconds 0 -- x", 2, "above 0");
}

/// With `right` beside it, a file of the right answers.
#[cfg(unix)]
fn with_answers() -> Folder {
    let folder = Folder::new();
    folder.stdout("judge --basic --cases c.csv");
    assert!(
        folder
            .shell("tail -n +2 c.csv | cut -d, -f10 > right")
            .status
            .success()
    );
    folder
}

#[test]
#[cfg(unix)]
fn a_program_that_misbehaves_gets_a_short_plain_report() {
    let folder = with_answers();
    for (script, status, words) in [
        (r#"cat > all; awk '{ printf "%s\r\n", $0 }' right"#, 0, "ok"),
        ("cat right; echo EOFError >&2; exit 1", 0, "EOFError"),
        ("head -c 9000000 /dev/zero >&2; cat right", 0, "ok"),
        ("cat right; sleep 600", 0, "still running"),
        ("true", 1, "ended with no answer"),
        ("read line && echo hit", 1, "ended after 1 answers"),
        ("head -n 50 | sed 's/.*/hit/'", 1, "ended after 50 answers"),
        ("head -n 5 right", 1, "The answers stop at"),
        (
            "head -n 5 right; printf ins; kill -SEGV $$",
            1,
            "after 5 answers",
        ),
        ("sed 's/^/Enter P: /' right", 1, "no prompt"),
        ("yes inside", 1, "more lines"),
        ("yes ''", 1, "far too much"),
        ("cat /dev/zero", 1, "far too much"),
        ("yes debug >&2", 1, "far too much"),
    ] {
        let output = judged(&folder, "--basic --seconds 300", &["sh", "-c", script]);
        let report = String::from_utf8(output.stdout).unwrap();
        assert_eq!(output.status.code(), Some(status), "{script}: {report}");
        assert!(
            report.contains(words) && report.len() < 2_000,
            "{script}: {report}"
        );
    }
    let output = judged(&folder, "--seconds 0.2", &["sleep", "600"]);
    assert!(String::from_utf8_lossy(&output.stdout).contains("limit of 0.2 s"));
}

#[test]
#[cfg(unix)]
fn the_time_limit_ends_the_search_for_a_crash_too() {
    // It crashes when it is first run, and hangs after that.
    let script = "test -e ran && exec sleep 600; : > ran; exit 3";
    let output = judged(&Folder::new(), "--seconds 2", &["sh", "-c", script]);
    let report = String::from_utf8_lossy(&output.stdout);
    assert!(report.contains("3) after 0 answers"), "{report}");
}

#[test]
#[cfg(unix)]
fn nothing_is_left_running_when_the_program_ends_or_the_judge_is_interrupted() {
    let folder = with_answers();
    assert!(folder.shell("mkfifo alive").status.success());
    for (last, status) in [("cat right", 0), ("kill -INT $PPID; wait", 1)] {
        // A pipe ends for its reader only when every process that holds it has gone.
        let pipe = folder.path("alive");
        let reader = std::thread::spawn(|| fs::read_to_string(pipe).unwrap());
        let script =
            format!("exec 3> alive; (trap '' INT TERM; sleep 60; echo alive >&3) & {last}");
        let output = judged(&folder, "--basic --seconds 300", &["sh", "-c", &script]);
        assert_eq!(output.status.code(), Some(status), "{output:?}");
        assert_eq!(reader.join().unwrap(), "");
    }
}
