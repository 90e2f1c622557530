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
fn an_error_names_the_flags_that_would_read_the_whole_game() {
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
        ("classic", "4,4,5,5,-1", false, false),
        ("classic", "44 55 -1", false, false),
        ("classic", "4 4 9", false, false),
        ("classic", "3320", false, true),
        ("classic", "3 3 2 0", false, true),
        ("classic", "3320 -1", true, true),
        ("classic", "3370", false, false),
        ("classic", "4455.0", false, false),
        ("classic", "classic/3320", false, false),
        ("orbit", "b2-c3\tL4", true, false),
        ("orbit", "b2 c3\tL4", false, false),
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
