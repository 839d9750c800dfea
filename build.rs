//! Tells the crate what only the checkout knows: the almanac's months, the catalogues, and which build of the engine this is.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    list_months()?;
    join_catalogues()?;
    name_engine_build()
}

fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

/// With this, adding a month needs no change to the code.
fn list_months() -> io::Result<()> {
    println!("cargo::rerun-if-changed=almanac");
    let files = entries(Path::new("almanac"))?;
    let months: Vec<&str> = files.iter().filter_map(|path| path.file_name()?.to_str()?.strip_suffix(".txt")).collect();
    println!("cargo::rustc-env=ALMANAC_LAST_MONTH={}", months.last().unwrap_or(&""));
    let row =
        |month| format!(r#"("{month}", include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/almanac/{month}.txt"))),"#);
    let table = format!("&[{}]", months.iter().map(row).collect::<String>());
    write_out("months.rs", &table)
}

/// Each language's files become one, and a table lists them.
fn join_catalogues() -> io::Result<()> {
    println!("cargo::rerun-if-changed=locales");
    let mut rows = String::new();
    for folder in entries(Path::new("locales"))?.iter().filter(|path| path.is_dir()) {
        let code = folder.file_name().unwrap_or_default().display();
        let files = entries(folder)?.into_iter().filter(|path| path.extension().is_some_and(|end| end == "ftl"));
        write_out(&format!("{code}.ftl"), &files.map(fs::read_to_string).collect::<io::Result<Vec<_>>>()?.join("\n"))?;
        rows += &format!(r#"("{code}", include_str!(concat!(env!("OUT_DIR"), "/{code}.ftl"))),"#);
    }
    write_out("catalogues.rs", &format!("&[{rows}]"))
}

fn write_out(name: &str, content: &str) -> io::Result<()> {
    fs::write(Path::new(&env::var_os("OUT_DIR").unwrap_or_default()).join(name), content)
}

/// The page and the worker are compiled apart, and each gets this digest of everything that they share.
fn name_engine_build() -> io::Result<()> {
    let mut digest = DefaultHasher::new();
    for source in ["src/engine", "src/worker.rs", "locales/en", "Cargo.lock"] {
        println!("cargo::rerun-if-changed={source}");
        add_files(Path::new(source), &mut digest)?;
    }
    println!("cargo::rustc-env=ENGINE_BUILD={:016x}", digest.finish());
    Ok(())
}

fn add_files(path: &Path, digest: &mut DefaultHasher) -> io::Result<()> {
    if path.is_dir() {
        return entries(path)?.iter().try_for_each(|entry| add_files(entry, digest));
    }
    fs::read(path)?.hash(digest);
    Ok(())
}
