//! The `castle` program.

fn main() -> std::process::ExitCode {
    castle_grid::internal::main()
}
