//! The command line. docs/reference/command-line.md is its reference.

mod backup;
mod import;
mod play;
mod stats;

use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use clap::{Parser, Subcommand};
use huarong_core::console::{Failure, Status, complain};
use huarong_core::dice::Dice;
use huarong_games::{klotski, sliding};

use crate::host::desktop;
use crate::licences;

/// Sliding puzzles, Klotski, jigsaws and hidden objects. With no command, opens the game where you left it.
#[derive(Parser)]
#[command(name = "huarong", version)]
struct Arguments {
    /// Keep games, records and settings in DIR instead of your data folder
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Open straight on a game
    Play(play::Choice),
    /// Add pictures to the gallery, printing the path of each stored copy
    Import {
        #[arg(value_name = "FILE", required = true)]
        files: Vec<PathBuf>,
    },
    /// Print shuffled boards or fresh Klotski layouts, one a line
    Shuffle(Shuffle),
    #[command(flatten)]
    Sliding(sliding::cli::Command),
    /// Say whether a board is solvable (exit 0), unsolvable (1) or no board (2)
    Check(Boards),
    /// Print a solution: its length, "optimal" or "best", and its moves
    Solve {
        #[command(flatten)]
        boards: Boards,
        /// Sliding: search until a shortest solution is proven; past 4x4 that may never end
        #[arg(long, conflicts_with = "time")]
        optimal: bool,
        /// Sliding: search this long for each board
        #[arg(long, value_name = "MS", default_value_t = 1000)]
        time: u64,
    },
    /// Write your games, records, photos and settings to one file
    Export {
        #[arg(value_name = "FILE")]
        file: PathBuf,
    },
    /// Add what an exported file holds to what you have
    ImportBackup {
        #[arg(value_name = "FILE")]
        file: PathBuf,
        /// Also bring back the results and photos that were deleted here
        #[arg(long)]
        restore_deleted: bool,
    },
    /// Print your records and solved games
    Stats {
        #[arg(long, value_enum, default_value_t = stats::Format::Text)]
        format: stats::Format,
        /// Also print the games that were given up or lost, and how each game ended
        #[arg(long)]
        all: bool,
    },
    /// Print the licences of Huarong and of all that is built into it
    #[command(alias = "licenses")]
    Licences,
}

#[derive(clap::Args)]
struct Boards {
    /// Rows, a Tatham game ID or a Klotski layout; without it, standard input is read
    board: Option<String>,
    /// Which game it is of
    #[arg(long, value_enum, default_value_t = BoardGame::Sliding)]
    game: BoardGame,
    /// Sliding: the order that the tiles are to reach, if the board does not name it
    #[arg(long, value_enum)]
    goal: Option<sliding::rules::Goal>,
}

#[derive(clap::Args)]
struct Shuffle {
    /// Sliding: width and height, each 2 to 20
    #[arg(value_name = "WxH")]
    size: Option<sliding::rules::Size>,
    /// Which game; without it, the one that the other options belong to
    #[arg(long, value_enum)]
    game: Option<BoardGame>,
    /// Klotski: the fewest steps that each layout takes, 1 to 138
    #[arg(long, value_name = "N", allow_negative_numbers = true, conflicts_with_all = ["size", "goal"])]
    steps: Option<i64>,
    /// The same seed gives the same boards on every platform
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How many boards to print
    #[arg(long, value_name = "K", default_value_t = 1)]
    count: u64,
    /// Sliding: the order that the tiles are to reach
    #[arg(long, value_enum, default_value_t)]
    goal: sliding::rules::Goal,
}

impl Shuffle {
    fn run(self, out: &mut impl Write) -> Result<(), Failure> {
        let dice = &mut Dice::seeded(self.seed.unwrap_or_else(rand::random));
        match (self.game, self.size, self.steps) {
            (None | Some(BoardGame::Sliding), Some(size), _) => {
                sliding::cli::shuffle(size, self.goal, self.count, dice, out)
            }
            (None | Some(BoardGame::Klotski), _, Some(steps)) => {
                klotski::cli::shuffle(steps, self.count, dice, out)
            }
            (Some(BoardGame::Klotski), ..) => {
                Err("the klotski game takes --steps N, from 1 to 138, and no size".into())
            }
            _ => Err("the sliding game takes a size <WxH>, such as 4x4, and no --steps".into()),
        }
    }
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum BoardGame {
    Sliding,
    Klotski,
}

pub fn run() -> ExitCode {
    desktop::attach_console();
    let mut status = Status::Fine;
    if let Err(failure) = execute(Arguments::parse(), &mut status) {
        // A closed pipe is no failure: the reader has all it wants, as in `huarong shuffle 4x4 --count 1000 | head -1`.
        let closed =
            failure.downcast_ref().is_some_and(|e: &io::Error| e.kind() == ErrorKind::BrokenPipe);
        if !closed {
            complain(&failure);
            status = Status::Failed;
        }
    }
    ExitCode::from(status as u8)
}

fn execute(Arguments { data_dir, command }: Arguments, status: &mut Status) -> Result<(), Failure> {
    let folder = || {
        let missing = "there is no home folder to save in: name one with --data-dir";
        data_dir.clone().or_else(desktop::data_folder).ok_or(missing)
    };
    let mut out = BufWriter::new(io::stdout());
    match command {
        None => desktop::run(&folder()?, None)?,
        Some(Command::Play(choice)) => play::run(&folder()?, choice)?,
        Some(Command::Import { files }) => import::run(&folder()?, &files, status)?,
        Some(Command::Shuffle(shuffle)) => shuffle.run(&mut out)?,
        Some(Command::Sliding(command)) => command.run(&mut out)?,
        Some(Command::Check(boards) | Command::Solve { boards, .. })
            if boards.goal.is_some() && matches!(boards.game, BoardGame::Klotski) =>
        {
            return Err("--goal does not go with the klotski game".into());
        }
        Some(Command::Check(Boards { board, game, goal })) => match game {
            BoardGame::Sliding => sliding::cli::check(board.as_deref(), goal, status)?,
            BoardGame::Klotski => klotski::cli::check(board.as_deref(), status)?,
        },
        Some(Command::Solve { boards: Boards { board, game, goal }, optimal, time }) => {
            let time = (!optimal).then_some(Duration::from_millis(time));
            match game {
                BoardGame::Sliding => sliding::cli::solve(board.as_deref(), goal, time, status)?,
                BoardGame::Klotski => klotski::cli::solve(board.as_deref(), status)?,
            }
        }
        Some(Command::Export { file }) => backup::export(&readable(folder()?)?, &file, status)?,
        Some(Command::ImportBackup { file, restore_deleted }) => {
            backup::import(&readable(folder()?)?, &file, restore_deleted, &mut out)?
        }
        Some(Command::Stats { format, all }) => {
            stats::run(&readable(folder()?)?, format, all, &mut out)?
        }
        Some(Command::Licences) => out.write_all(licences::TEXT.as_bytes())?,
    }
    Ok(out.flush()?)
}

fn readable(folder: PathBuf) -> Result<PathBuf, String> {
    if folder.is_file() {
        return Err(format!("{} is a file, not a data folder", folder.display()));
    }
    Ok(folder)
}
