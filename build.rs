//! Lists the almanac's months, so that adding one needs no change to the code.

use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=almanac");
    let mut months = Vec::new();
    for entry in fs::read_dir("almanac")? {
        months.extend(entry?.file_name().to_str().and_then(|name| name.strip_suffix(".txt")).map(String::from));
    }
    months.sort();
    println!("cargo::rustc-env=ALMANAC_LAST_MONTH={}", months.last().map_or("", String::as_str));
    let row =
        |month| format!(r#"("{month}", include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/almanac/{month}.txt"))),"#);
    let table = format!("&[{}]", months.iter().map(row).collect::<String>());
    fs::write(Path::new(&env::var_os("OUT_DIR").unwrap_or_default()).join("months.rs"), table)
}
