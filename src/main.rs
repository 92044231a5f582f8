//! The `mindreader` command.

fn main() -> std::process::ExitCode {
    mindreader::cli::main()
}
