//! Type-checks Luau modules: `luau-typecheck DEFINITIONS FILE...`.

mod program;

use luau_analyze::Checker;
use program::Program;
use std::{env, error::Error, fs, path::Path, process::ExitCode};

fn main() -> Result<ExitCode, Box<dyn Error>> {
    let mut arguments = env::args().skip(1);
    let definitions = arguments
        .next()
        .ok_or("Usage: luau-typecheck DEFINITIONS FILE...")?;
    let mut checker = Checker::new()?;
    checker.add_definitions(&fs::read_to_string(definitions)?)?;

    let mut status = ExitCode::SUCCESS;
    for file in arguments {
        let program = Program::of(Path::new(&file))?;
        for error in checker.check(&program.text)?.errors() {
            status = ExitCode::FAILURE;
            // An error in a required module is shown when that module's turn comes.
            if let Some(line) = (error.line as usize).checked_sub(program.lines_ahead) {
                println!("{file}:{}: {}", line + 1, error.message);
            }
        }
    }
    Ok(status)
}
