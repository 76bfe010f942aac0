//! Builds and runs the solutions in `fixtures/solutions`.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use super::judged::fixture_path;

/// A program that prints this much is going round for ever.
const MOST_BYTES: u64 = 8_000;

/// How input reaches a program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    /// At a terminal, which shows it.
    Typed,
    /// From a file.
    Piped,
}

pub struct Solution(PathBuf);

impl Solution {
    /// Compiles `name` for `test`, since tests run side by side.
    pub fn build(name: &str, test: &str) -> Self {
        let program = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{test}-{name}"));
        let source = fixture_path("solutions").join(name).with_extension("c");
        let built = Command::new("gcc").arg(source).arg("-o").arg(&program).status();
        assert!(built.expect("gcc is installed").success());
        Self(program)
    }

    /// What a terminal shows of a run that makes `mistake`.
    pub fn run(&self, text: &str, input: Input, mistake: &str) -> String {
        let file = self.0.with_extension("input");
        fs::write(&file, text).unwrap();
        let mut command = Command::new(&self.0);
        command.env("MISTAKE", mistake).stdin(File::open(file).unwrap()).stdout(Stdio::piped());
        // A crash may leave a core file.
        command.current_dir(env!("CARGO_TARGET_TMPDIR"));
        if input == Input::Typed {
            command.env("TYPED", "");
        }
        let mut child = command.spawn().unwrap();
        let mut bytes = Vec::new();
        child.stdout.take().unwrap().take(MOST_BYTES).read_to_end(&mut bytes).unwrap();
        let is_endless = bytes.len() as u64 == MOST_BYTES;
        let printed = String::from_utf8_lossy(&bytes).into_owned();
        if is_endless {
            child.kill().unwrap();
        }
        let was_signalled = child.wait().unwrap().code().is_none();
        match (is_endless, was_signalled) {
            (true, _) => printed + "^C\n",
            (_, true) => printed + "Segmentation fault (core dumped)\n",
            _ => printed,
        }
    }
}
