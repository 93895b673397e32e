//! The checker takes one text and follows no `require`, so a module is joined to all that it
//! requires. Each is in a block inside the one before, which lets it reuse the names of types.
//! The modules must be laid out as StyLua does it.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

/// A module that is in the text already: its value is `_N`, and its type `T` is `_N_T`.
struct Module {
    path: PathBuf,
    types: Vec<String>,
}

#[derive(Default)]
pub struct Program {
    pub text: String,
    /// How many lines come before those of the module that is being checked.
    pub lines_ahead: usize,
    modules: Vec<Module>,
}

impl Program {
    pub fn of(file: &Path) -> io::Result<Self> {
        let mut program = Self::default();
        program.add(file.canonicalize()?)?;
        program.text += &"end\n".repeat(program.modules.len());
        Ok(program)
    }

    /// Gives the module's number.
    fn add(&mut self, path: PathBuf) -> io::Result<usize> {
        if let Some(known) = self.modules.iter().position(|module| module.path == path) {
            return Ok(known);
        }
        let source = self.link(&path)?;
        let number = self.modules.len();
        self.lines_ahead = self.text.lines().count();
        let mut types = Vec::new();
        let mut aliases = String::new();
        for line in source.lines() {
            if let Some((head, _)) = between(line, "export type ", " =") {
                types.push(head.split('<').next().unwrap_or(head).to_owned());
                aliases += &format!("type _{number}_{head} = {head}\n");
            }
            self.text += &match line.strip_prefix("return ") {
                Some(value) => format!("local _{number} = {value}\n"),
                None => format!("{}\n", line.strip_prefix("export ").unwrap_or(line)),
            };
        }
        self.text += &format!("{aliases}do\n");
        self.modules.push(Module { path, types });
        Ok(number)
    }

    /// Adds what a module requires, and gives its source in terms of those modules' numbers.
    fn link(&mut self, path: &Path) -> io::Result<String> {
        let original = fs::read_to_string(path)?;
        let mut source = original.clone();
        for line in original.lines() {
            let Some((name, rest)) = between(line, "local ", " = require(\"") else {
                continue;
            };
            let target = rest.trim_end_matches("\")");
            let mut value = "nil :: any".to_owned();
            if target.starts_with('.') {
                let file = path.with_file_name(format!("{target}.luau"));
                let number = self.add(file.canonicalize()?)?;
                value = format!("_{number}");
                for exported in &self.modules[number].types {
                    let alias = format!("{value}_{exported}");
                    source = source.replace(&format!("{name}.{exported}"), &alias);
                }
            }
            source = source.replace(line, &format!("local {name} = {value}"));
        }
        Ok(source)
    }
}

/// The text from a prefix up to a separator, and the text after that.
fn between<'a>(line: &'a str, prefix: &str, separator: &str) -> Option<(&'a str, &'a str)> {
    line.strip_prefix(prefix)?.split_once(separator)
}
