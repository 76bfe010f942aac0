//! The steps of the build that Trunk lacks. `scripts/pack` runs one.

mod bundle;
mod languages;
mod page;
mod rename;
mod split;

use std::env;

use eeny_catalogues::Fallible;

fn main() -> Fallible<()> {
    let arguments = Vec::from_iter(env::args().skip(1));
    match Vec::from_iter(arguments.iter().map(String::as_str))[..] {
        ["languages"] => languages::add(env::var("TRUNK_STAGING_DIR")?.as_ref()),
        ["split", wasm, site] => split::into_parts(wasm.as_ref(), site.as_ref()),
        ["rename", wasm, names] => rename::as_in_glue(wasm.as_ref(), names.as_ref()),
        ["bundle", folder] => {
            bundle::each_page(folder.as_ref())?;
            languages::trim_openings(folder.as_ref())
        }
        _ => {
            Err("Usage: pack languages | split WASM SITE | rename WASM NAMES | bundle FOLDER"
                .into())
        }
    }
}
