//! The campaign and the art are embedded, so a new file among them must cause a rebuild.

fn main() {
    println!("cargo::rerun-if-changed=levels");
    println!("cargo::rerun-if-changed=assets");
}
