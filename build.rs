//! Tells cargo what the build depends on besides the source.

fn main() {
    // The campaign and the art are embedded, so a new file among them must cause a rebuild.
    println!("cargo::rerun-if-changed=levels");
    println!("cargo::rerun-if-changed=assets");

    // The tests that use published puzzles are ignored unless `CASTLE_CASES` names the puzzles' folder.
    println!("cargo::rerun-if-env-changed=CASTLE_CASES");
    println!("cargo::rustc-check-cfg=cfg(public_cases)");
    if std::env::var_os("CASTLE_CASES").is_some() {
        println!("cargo::rustc-cfg=public_cases");
    }
}
