//! The real program, run with no display.

use std::io::{Read, Write};
use std::process::{Child, Command, Stdio};

use crate::support::*;

fn start(arguments: &[&str]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_huarong"));
    command.args(arguments).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

/// The exit code, standard output and standard error.
pub fn run(arguments: &[&str], input: impl AsRef<[u8]>) -> (i32, String, String) {
    let mut child = start(arguments);
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
    std::thread::spawn(move || stdin.write_all(&input));
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

pub fn stats(folder: &std::path::Path, format: &str) -> String {
    run(&["--data-dir", folder.to_str().unwrap(), "stats", "--format", format], "").1
}

pub fn report(folder: &std::path::Path) -> serde_json::Value {
    serde_json::from_str(&stats(folder, "json")).unwrap()
}

#[test]
fn a_seed_gives_the_same_boards_in_every_release() {
    let (code, boards, _) = run(&["shuffle", "4x3", "--seed", "15", "--count", "2"], "");
    assert_eq!(
        (code, boards.as_str()),
        (0, "11 4 7 6/1 8 0 2/10 5 3 9\n11 4 8 7/3 2 5 6/9 0 1 10\n")
    );
    assert_ne!(run(&["shuffle", "9x9"], "").1, run(&["shuffle", "9x9"], "").1);
}

#[test]
fn check_accepts_what_shuffle_prints() {
    let boards = run(&["shuffle", "20×20", "--count", "50"], "").1;
    assert_eq!(run(&["check"], boards), (0, "solvable\n".repeat(50), String::new()));
}

#[test]
fn check_gives_a_verdict_and_an_exit_code() {
    for (board, code, verdict) in [
        ("3x3:1,2,3,4,5,6,7,0,8", 0, "solvable\n"),
        ("1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0", 1, "unsolvable\n"),
        ("1 1/3 0", 2, "not a board: tile 1 is doubled and tile 2 is missing\n"),
    ] {
        assert_eq!(run(&["check", board], ""), (code, verdict.into(), String::new()));
    }
}

#[test]
fn standard_input_is_a_list_or_one_grid() {
    for (input, code, verdicts) in [
        ("1 2/3 0\n\n2 1/3 0\n1 2 0 3", 1, &["solvable", "unsolvable", "solvable"][..]),
        ("1 2 3 0\n\n\n1 2 0 3", 0, &["solvable", "solvable"]),
        ("1 2\n3 0\n\n1 2 0 3", 0, &["solvable", "solvable"]),
        ("1 2\n3 0\n\n1 2\n3 3\n", 2, &["solvable", "doubled"]),
        ("1 2 3 0\r1 2 0 3\r", 0, &["solvable", "solvable"]),
        ("\u{feff}1 2 3 0\r\n5 6 7 4\r\n9 10 11 8\r\n13 14 15 12\r\n", 0, &["solvable"]),
        ("3x2:\n1 2 3\n4 0 5\n", 0, &["solvable"]),
        ("1 2 3 /\n4 0 5\n", 0, &["solvable"]),
        ("1 2/3 3\n2 1/3 0\n", 2, &["doubled", "unsolvable"]),
        ("1 2/3 3\n4x4#9\n", 2, &["doubled", "seed"]),
        ("1 2 3 0\n5 6 7\n9 10 11 8\n13 14 15 12\n", 2, &["row 2 is short"]),
        ("", 2, &["no tiles"]),
    ] {
        let (status, output, _) = run(&["check"], input);
        assert_eq!((status, output.lines().count()), (code, verdicts.len()), "{input:?}: {output}");
        assert!(
            output.lines().zip(verdicts).all(|(line, verdict)| line.contains(verdict)),
            "{output}"
        );
    }
    let utf16: Vec<u8> =
        "\u{feff}1 2\r\n0 3\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(run(&["check"], utf16).1, "solvable\n");
    assert_eq!(run(&["check"], b"1 2/\xff 0").0, 2);
}

#[test]
fn input_past_a_limit_is_refused_without_waiting_for_its_end() {
    for (chunk, reason) in [("1 ", "64 KB"), ("1 2\n", "more than 20 rows")] {
        let mut child = start(&["check"]);
        let mut stdin = child.stdin.take().unwrap();
        let refused = (0..1000).any(|_| stdin.write_all(chunk.repeat(4096).as_bytes()).is_err());
        drop(stdin);
        let output = child.wait_with_output().unwrap();
        assert!(refused && output.status.code() == Some(2));
        assert!(String::from_utf8_lossy(&output.stdout).contains(reason));
    }
}

#[test]
fn a_closed_pipe_ends_the_output_quietly() {
    let mut child = start(&["shuffle", "4x4", "--count", "100000000"]);
    child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[test]
fn bad_requests_say_why() {
    for (arguments, reason) in [
        (&["shuffle", "21x4"][..], "each side must be 2 to 20"),
        (&["play", "--size", "big"], "is not a size"),
        (&["play", "--board", "2 1/3 0"], "unsolvable"),
        #[cfg(target_os = "linux")]
        (&[], "no display"),
    ] {
        let (code, _, error) = run(arguments, "");
        assert!(code == 2 && error.contains(reason), "{error}");
    }
}

#[test]
fn stats_print_the_records_and_change_nothing() {
    let folder = fixture("v1");
    let before = files(folder.path());
    let stats = |format| stats(folder.path(), format);
    assert_eq!(
        stats("text"),
        "\
Game     Size   Mode       Solves  Best time  Fewest moves
sliding  2x2    classic         1    0:00.90             4
sliding  3x3    classic         2    0:04.04            21

Highest level passed: 3x3
"
    );
    assert_eq!(
        stats("csv"),
        "\
date,game,size,mode,moves,time_ms,assisted,id,par,score,start,solution
2026-12-25T18:16:46+08:00,sliding,2x2,classic,4,907,false,cd51b0a453dcd72205c41aad237db9d5,,,2 3/1 0,DRUL
2026-12-25T18:16:53+08:00,sliding,3x3,classic,21,4041,false,0f145bc1c8f8cad78fd6650c78e6d010,,,3 2 1/5 4 6/7 0 8,RDLDRU2L2DRDLUR2DL2U2
2026-12-25T18:16:59+08:00,sliding,3x3,practice,27,2659,false,1779f974d8d8049022caa5f69a7add2e,,,4 5 7/6 3 0/1 8 2,DRU2LDR2UL2DR2UL2D2RURDLULU
"
    );
    let json: serde_json::Value = serde_json::from_str(&stats("json")).unwrap();
    assert_eq!((&json["highest_level"], &json["records"][1]["solves"]), (&3.into(), &2.into()));
    assert_eq!(json["results"][2]["mode"], "practice");
    let last: Vec<_> = json["results"][0].as_object().unwrap().iter().rev().take(2).collect();
    assert_eq!(
        format!("{last:?}"),
        r#"[("solution", String("DRUL")), ("start", String("2 3/1 0"))]"#
    );
    assert_eq!(files(folder.path()), before);
}

#[test]
fn a_result_of_several_boards_has_no_start_or_solution() {
    let (player, folder) = after_clicks(&["Sliding puzzle", "Speed modes", "Smaller", "Play 3×3"]);
    (0..2).for_each(|_| _ = solve(&player, 10));
    player.flush();
    let csv = stats(folder.path(), "csv");
    assert!(csv.contains(",relay,") && csv.ends_with(",,,\n"), "{csv}");
    assert!(stats(folder.path(), "json").contains(r#""solution": null"#));
}

#[test]
fn stats_of_a_new_player_are_empty() {
    let folder = tempfile::tempdir().unwrap();
    let missing = folder.path().join("none");
    let (code, csv, _) =
        run(&["--data-dir", missing.to_str().unwrap(), "stats", "--format", "csv"], "");
    assert_eq!((code, csv.lines().count(), missing.exists()), (0, 1, false));
}

#[test]
#[ignore = "needs ../shared/data"]
fn outside_data_boards_are_read_and_solvable() {
    let mut boards = String::new();
    for (name, bytes) in files(&shared_data("boards")) {
        for line in
            String::from_utf8(bytes).unwrap().lines().skip(usize::from(name.ends_with(".tsv")))
        {
            boards += line.split('\t').nth(1).unwrap_or(line);
            boards.push('\n');
        }
    }
    assert_eq!(run(&["check"], boards).1, "solvable\n".repeat(100 + 50 + 17 + 7 * 20 + 35));
}
