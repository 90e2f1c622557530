//! `orbita-engine` as scripts and other programs meet it.

use std::{
    io::{BufRead, BufReader, Write},
    process::{Child, Command, Stdio},
    thread,
};

pub struct Run {
    pub status: i32,
    pub out: String,
    pub errors: String,
}

fn start(arguments: &str) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_orbita-engine"));
    command.args(arguments.split(' ')).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command.spawn().unwrap()
}

pub fn engine(arguments: &str, input: impl Into<Vec<u8>>) -> Run {
    let mut child = start(arguments);
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.into());
    thread::spawn(move || stdin.write_all(&input));
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { status: output.status.code().unwrap(), out: text(output.stdout), errors: text(output.stderr) }
}

#[test]
fn a_bad_line_is_reported_and_the_rest_are_answered() {
    let long = "a".repeat(1 << 20);
    let run = engine("solve orbit", format!("# a list\nstart\n\nb2 c2\n{long}\nclassic/4\n#orbit/b2\n"));
    assert_eq!((run.status, run.out.as_str()), (1, "W12\nerror\nerror\nerror\nL11\n"));
    for cause in
        ["line 4: move 2 (c2): c2 is taken", "line 5: longer than", "line 6: the link is for classic"]
    {
        assert!(run.errors.contains(cause), "{}", run.errors);
    }
}

#[test]
fn a_finished_game_is_over_in_every_command() {
    for command in ["solve classic", "analyse classic", "move classic easy"] {
        assert_eq!(engine(command, "1212121\n71212121").out, "over first\nover second\n");
    }
}

#[test]
fn a_file_saved_on_windows_reads_like_any_other() {
    let mut file = tempfile::NamedTempFile::new().unwrap();
    file.write_all(
        &"\u{feff}START\r\n1. B2\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>(),
    )
    .unwrap();
    assert_eq!(engine(&format!("solve orbit {}", file.path().display()), "").out, "W12\nL11\n");
}

#[test]
fn first_field_reads_games_with_scores() {
    let run =
        engine("solve classic --first-field", "# scores\n4455 18\n 4455\t-1\n\"4455\",W3\n4455;x\n,4\n");
    assert_eq!(run.out, "W3\nW3\nW3\nW3\nerror\n");
}

#[test]
fn first_field_reads_the_whole_game() {
    for (rules, row, game) in [
        ("orbit", "b2 c3 a1,won", "b2 c3 a1"),
        ("orbit", "1. b2 c3 2. a1;1-0", "b2 c3 a1"),
        ("orbit", "b2 c3\ta1\tW3", "b2 c3"),
        ("orbit", "b2, c3, a1\tL4", "b2 c3 a1"),
        ("orbit", "orbit/b2 c3,won", "b2 c3"),
        ("orbit", "o3:1x1x:1x2:2o1 a2,W3", "o3:1x1x:1x2:2o1 a2"),
        ("orbit", "b2,1,0", "b2"),
        ("orbit", "a3\ta1=L11 a3=L11", "a3"),
        ("orbit", "start\tb2\tW12", "start"),
        ("classic", "4,4,5,5;-2", "4455"),
        ("classic", "4 4 5 3\t-2", "4453"),
        ("classic", "4 4 5 3,2,\"a;b\"", "4453"),
        ("classic", "[4, 4, 5, 3], -1", "4453"),
        ("classic", "4453 4 -2", "4453"),
        ("classic", "4453 red wins, easily", "4453"),
        ("classic", "4453 2,easy", "4453"),
        ("classic", "4453.0,2.0", "4453"),
        ("classic", "'4453,2", "4453"),
        ("classic", "=\"4453\",2", "4453"),
        ("classic", "4 2", "4"),
        ("classic", "4;-0,5", "4"),
        ("classic", "4 -4 2 2", "4"),
        ("classic", "4\t1=L40 2=L42", "4"),
        ("classic", "\"4\",4,-2", "4"),
    ] {
        let (run, expected) = (
            engine(&format!("analyse {rules} --first-field"), row),
            engine(&format!("analyse {rules}"), game),
        );
        assert_eq!((run.status, run.out), (0, expected.out), "{row}: {}", run.errors);
    }
}

#[test]
fn first_field_refuses_what_may_be_a_part_of_a_game() {
    for (rules, row) in [
        ("orbit", "b2 c3 a1"),
        ("orbit", "b2 c3 a1 won"),
        ("orbit", "b2,c3,a1,won"),
        ("orbit", "b2 oops a1"),
        ("orbit", "b2 c3, a1 d4, won"),
        ("orbit", "1. b2 c3; 2. a1"),
        ("orbit", "o3:1x1x:1x2:2o1 a2 W3"),
        ("classic", "4 4 5 3 -2"),
        ("classic", "4\t4\t5\t3\t-2"),
        ("classic", "\"4\",\"4\",\"5\",\"-2\""),
        ("classic", "4,5 1500"),
        ("classic", "44 55 -1"),
        ("classic", "4453 1212 -1"),
        ("classic", "17. 4 4 5 3 -2"),
        ("classic", "44,531,-2"),
        ("classic", "4 453"),
        ("classic", "4,45E+15"),
    ] {
        let run = engine(&format!("move {rules} easy --first-field"), row);
        assert_eq!((run.status, run.out.as_str()), (1, "error\n"), "{row}");
        assert!(
            run.errors.contains("--first-field cannot tell where the game ends"),
            "{row}: {}",
            run.errors
        );
    }
}

#[test]
fn first_field_blames_a_bad_move_rather_than_stop_before_it() {
    for (rules, row, blamed) in
        [("orbit", "b2 oops a1,won", "move 2 (oops)"), ("classic", "4 4 9\t2", "move 3 (9)")]
    {
        let run = engine(&format!("solve {rules} --first-field"), row);
        assert!(run.out == "error\n" && run.errors.contains(blamed), "{row}: {}", run.errors);
    }
}

#[test]
fn a_field_after_the_moves_is_never_played() {
    for row in ["4 4 5 3\t2", "4,4,5,3;2", "4-4-5-3 2", "\"4\",2", "\"d1 d2\",e1"] {
        let run = engine("solve classic", row);
        assert_eq!((run.status, run.out.as_str()), (1, "error\n"), "{row}");
        assert!(run.errors.contains("pass --first-field"), "{row}: {}", run.errors);
    }
    assert_eq!(engine("solve classic", "4 4, 5 5\n4,4;5\t5\n1. 4 4; 2. 5 5").out, "W3\n".repeat(3));
}

#[test]
fn a_quoted_first_field_is_read_whole() {
    for row in [
        "\"4,4,5,5\",-2",
        "\"4;4;5;5\";2",
        "\"4 4 5 5\"\t2\t\"a, b\"",
        " \"1. 4 4 2. 5 5\" 2",
        "\"4, 4, 5, 5\"",
        "\"[\"\"4\"\", \"\"4\"\", \"\"5\"\", \"\"5\"\"]\",2",
        "\"['4', '4', '5', '5']\",2",
        "'4,4,5,5',2",
        "\u{201c}4 4 5 5\u{201d},2",
        "\u{feff}\"4,4,5,5\",2",
        "4455,\"a",
    ] {
        assert_eq!(engine("solve classic --first-field", format!("\n{row}")).out, "W3\n", "{row}");
    }
    let run = engine("solve classic --first-field", "\"4,4,5,5,2");
    assert_eq!(run.out, "error\n");
    assert!(run.errors.contains("quote is not closed"), "{}", run.errors);
}

#[test]
fn quotes_around_each_move_or_all_need_no_flag() {
    let rows = "\"4\",\"4\",\"5\",\"5\"\n\"4,4,5,5\",,\n\"4 4 5 5\" # 2\n\"4 4 5 5\n";
    assert_eq!(engine("solve classic", rows).out, "W3\n".repeat(4));
}

#[test]
fn columns_from_zero_are_read_and_written() {
    assert_eq!(engine("move classic easy --first-column 0", "06060\nclassic/17171").out, "0\n0\n");
    let late = "444444326555553233";
    let lowered = |text: &str| text.bytes().map(|digit| char::from(digit - 1)).collect::<String>();
    let expected: Vec<_> =
        engine("analyse classic", late).out.split(' ').map(|pair| lowered(&pair[..1]) + &pair[1..]).collect();
    assert_eq!(engine("analyse classic --first-column 0", lowered(late)).out, expected.join(" "));
    let errors = engine("solve classic --first-column 0", "337\n0000000").errors;
    for cause in ["move 3 (7): not a column from 0 to 6\n", "move 7 (0): the column is full\n"] {
        assert!(errors.contains(cause), "{errors}");
    }
}

#[test]
fn an_error_names_the_flags_that_would_help() {
    for (rules, line, first_field, first_column) in [
        ("classic", "4 -1", true, false),
        ("classic", "4453 2", true, false),
        ("classic", "4453,W3,easy", true, false),
        ("classic", "4453 yellow", true, false),
        ("classic", "4453,x,12", true, false),
        ("classic", "3320 red wins", true, true),
        ("classic", "4 x 5", false, false),
        ("classic", "\"4,4,5,3\",-2", true, false),
        ("classic", "\"4,4,5,3\",2", true, false),
        ("classic", "\"4 4 5 3\";\"2\";1", true, false),
        ("classic", "\"3,3,2,0\",2", true, true),
        ("orbit", "\"b2 c3\"\tL4", true, false),
        ("orbit", "b2 yellow", true, false),
        ("orbit", "b2 oops a1", false, false),
        ("classic", "4453 4 -2", true, false),
        ("classic", "4,4,5,5,-1", true, false),
        ("classic", "[4, 4, 5, 3, -1]", true, false),
        ("classic", "44 55", false, false),
        ("classic", "4 4 9", false, false),
        ("classic", "3320", false, true),
        ("classic", "3 3 2 0", false, true),
        ("classic", "3320 -1", true, true),
        ("classic", "3370", false, false),
        ("classic", "4.455", false, false),
        ("classic", "4,455", false, false),
        ("classic", "3434344343435510", false, false),
        ("classic", "classic/3320", false, false),
        ("orbit", "b2-c3\tL4", true, false),
        ("orbit", "b2 c3\tL4", true, false),
        ("orbit", "b2 c9", false, false),
    ] {
        let run = engine(&format!("move {rules} easy"), line);
        let named = ["--first-field", "--first-column 0"].map(|flag| run.errors.contains(flag));
        assert_eq!((run.status, named), (1, [first_field, first_column]), "{line}: {}", run.errors);
    }
}

#[test]
fn a_wrong_call_exits_with_2() {
    for call in [
        "move orbit random",
        "solve chess",
        "solve orbit no-such-file",
        "perft orbit 17",
        "solve classic --first-column 2",
        "move orbit easy --seed -1",
    ] {
        let run = engine(call, "");
        assert_eq!((run.status, run.out.as_str()), (2, ""), "{call}");
        assert!(run.errors.contains("error"), "{call}");
    }
}

#[test]
fn perft_prints_each_depth() {
    assert_eq!(engine("perft nudge 4", "").out, "1 16\n2 960\n3 50960\n4 4141072\n");
}

#[test]
fn a_seed_fixes_the_output() {
    let moves = |seed: u64| {
        engine(&format!("move orbit easy --seed {seed}"), "b2 a1\n".repeat(6)).out.replace('\n', " ")
    };
    // Pinned, because released seeds must keep their meaning.
    assert_eq!(moves(u64::MAX), "c1 c2 b2 b3 a4 b3 ");
    assert_ne!(moves(1), moves(2));
}

#[test]
fn a_waiting_program_is_answered_at_once_and_may_then_hang_up() {
    let mut child = start("move classic easy --seed 1");
    let (mut stdin, mut answer) = (child.stdin.take().unwrap(), String::new());
    stdin.write_all(b"4\n").unwrap();
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut answer).unwrap();
    assert_eq!(answer, "4\n");

    // Another test's child may hold the closed pipe for a moment, so one answer need not fail.
    while stdin.write_all(b"44\n").is_ok() {}
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}
