//! The commands: each picks a source and an output, and joins them.

mod args;
mod config;
mod doctor;
mod folders;
mod inputs;
mod live;
mod manual;
mod predict;
mod report;
mod review;
mod script;
mod tables;
mod trainers;
mod verify;
mod window;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;

use self::args::{Cli, Command};
use self::config::Config;

/// The exit status when anything could not be done.
const NOT_DONE: u8 = 2;

/// Runs the command named on the command line.
pub fn main() -> ExitCode {
    let status = match Cli::try_parse() {
        Ok(Cli { command, watch }) => conclude(run(command.unwrap_or(Command::Watch(watch)))),
        Err(usage) => conclude(show_usage(&usage)),
    };
    if status != ExitCode::SUCCESS {
        window::keep_open();
    }
    status
}

/// Prints the help that was asked for, or what is wrong with the arguments.
fn show_usage(usage: &clap::Error) -> Result<ExitCode> {
    if !usage.use_stderr() {
        return Ok(usage.print().map(|()| ExitCode::SUCCESS)?);
    }
    // clap quotes an argument as it is, and a shell's `*` can make any file's name one.
    if std::env::args_os().any(|it| it.to_string_lossy().contains(char::is_control)) {
        write!(io::stderr(), "{}", printable(usage)).ok();
    } else {
        usage.print().ok();
    }
    Ok(ExitCode::from(NOT_DONE))
}

fn conclude(outcome: Result<ExitCode>) -> ExitCode {
    match outcome {
        Ok(status) => status,
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            say(format_args!("{error:#}"));
            ExitCode::from(NOT_DONE)
        }
    }
}

fn run(mut command: Command) -> Result<ExitCode> {
    let config = Config::load()?;
    let keys = config.keys;
    config.complete(&mut command);
    match command {
        Command::Predict(args) => return predict::run(&args),
        Command::Report(args) => return report::run(&args),
        Command::Verify(args) => return verify::run(&args),
        Command::Replay(args) => live::replay::run(&args, keys)?,
        Command::Trainers(args) => trainers::run(&args)?,
        Command::Demo(args) => live::demo(&args, keys)?,
        Command::Watch(args) => live::watch(&args, keys)?,
        Command::Play(args) => live::play(&args, keys)?,
        Command::Doctor(args) => doctor::run(&args)?,
        Command::Script(args) => script::run(&args)?,
        Command::Completions(args) => manual::completions(&args)?,
        Command::Man(args) => manual::pages(&args)?,
        Command::SampleWorker => crate::gen2::sample::serve()?,
        Command::Tables(args) => tables::run(&args)?,
    }
    Ok(ExitCode::SUCCESS)
}

/// A reader that has had enough, such as `head`, is no error.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

/// Tells the user something, on standard error. Unlike `eprintln!`, it survives that being closed.
fn say(message: impl std::fmt::Display) {
    writeln!(io::stderr(), "mindreader: {}", printable(message)).ok();
}

/// A message that can't steer the terminal. Other people's libraries put paths in theirs unescaped.
fn printable(message: impl std::fmt::Display) -> String {
    message.to_string().replace(|letter: char| letter.is_control() && letter != '\n', "\u{fffd}")
}

/// Buffered, for commands that print many results.
fn standard_output() -> impl Write {
    BufWriter::with_capacity(1 << 16, io::stdout().lock())
}
