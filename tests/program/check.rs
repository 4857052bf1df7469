use crate::Folder;

const HEADER: &str = "ax,ay,bx,by,cx,cy,px,py";

#[test]
fn one_point_takes_negative_numbers_and_the_systems_language() {
    let arguments =
        "check --triangle -375,-25,-375,-175,-225,-175 --point -300,-100 --to -400,-100";
    assert!(Folder::new().stdout(arguments).contains("exact   boundary"));
    let indonesian = Folder::new()
        .command(arguments)
        .env("LANGUAGE", "")
        .env("LC_ALL", "id_ID.UTF-8")
        .output()
        .unwrap();
    assert!(String::from_utf8_lossy(&indonesian.stdout).contains("eksak   di tepi"));
}

#[test]
fn a_table_gives_a_row_for_each_row() {
    let table = format!("{HEADER},qx,qy\n0,0,0,4,-4,0,1,0,-3,0\n\n3,3,3,3,3,3,3,4.5,3,4.5\n");
    let output = Folder::with("t.csv", &table).stdout("check t.csv");
    let lines: Vec<&str> = output.lines().collect();
    assert_eq!(
        lines[0],
        "line,red,blue,green,yellow,area,angle,exact,swept,t"
    );
    assert!(
        lines[1].starts_with("2,") && lines[1].ends_with(",0,miss,miss,outside,hit,0.25"),
        "{output}"
    );
    assert_eq!(lines[2..], ["4,,,,,miss,miss,outside,miss,"]);
}

#[test]
fn the_originals_areas_come_out_digit_for_digit() {
    let rows = include_str!("../data/points.csv")
        .lines()
        .filter_map(|row| row.strip_prefix("0,"));
    let table: String = rows
        .clone()
        .map(|row| format!("25,225,225,225,225,475,{row}\n"))
        .collect();
    let output = Folder::with("t.csv", &format!("{HEADER},blue,green,yellow,hit\n{table}"))
        .stdout("check t.csv");
    let areas = |row: &str| {
        row.split(',')
            .skip(2)
            .take(3)
            .map(|cell| cell.parse().unwrap())
            .collect::<Vec<f32>>()
    };
    assert_eq!(
        output.lines().skip(1).map(areas).collect::<Vec<_>>(),
        rows.map(areas).collect::<Vec<_>>()
    );
}

#[test]
fn bad_input_names_its_place_and_exits_2() {
    let folder = Folder::with("t.csv", &format!("{HEADER}\n0,0,4,0,0,3,x,1\n"));
    folder.assert_fails("check t.csv", 2, "t.csv, line 2: column `px`");
    folder.assert_fails("check none.csv", 2, "none.csv");
    folder.assert_fails(
        "check --triangle 0,0,4,0,0 --point 1,1",
        2,
        "give 6 numbers",
    );
    folder.assert_fails("check --triangle 0,0,4,0,0,3 --point nan,1", 2, "finite");
    folder.assert_fails("check", 2, "--triangle");
}

#[test]
#[cfg(unix)]
fn an_endless_table_ends_quietly_on_a_closed_pipe() {
    let line = format!(
        r#"(echo {HEADER}; yes 0,0,4,0,0,3,1,1) | ("$0" check -; echo "status $?" >&2) | head -n 3"#
    );
    let output = Folder::new().shell(&line);
    assert_eq!(
        (
            String::from_utf8_lossy(&output.stderr).trim(),
            output.stdout.split(|&byte| byte == b'\n').count()
        ),
        ("status 0", 4)
    );
}
