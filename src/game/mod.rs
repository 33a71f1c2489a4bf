pub(crate) fn run(_: crate::cli::Launch) -> Result<(), String> {
    Ok(())
}
