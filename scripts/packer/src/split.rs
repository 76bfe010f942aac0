//! Cuts the page's wasm, with the splitter behind Leptos's lazy functions.

use std::fs;
use std::path::Path;

use eeny_catalogues::Fallible;
use wasm_split_cli_support::{Options, transform};

use crate::page::{CODE, tell_loader};
use crate::rename::renamed;

/// Where the files of each part are listed, until they are bundled.
pub const PARTS: &str = "parts.json";

/// Writes a first file and the parts, and tells the loader which pages have a part.
pub fn into_parts(wasm: &Path, site: &Path) -> Fallible<()> {
    // Leptos exports byte streams for server functions, and the splitter keeps whatever is exported.
    let is_used = |name: &String| !name.contains("intounderlying");
    let wasm = renamed(&fs::read(wasm)?, |name| Some(name.to_owned()).filter(is_used))?;
    let folder = site.join(CODE);
    let (first_file, mut options) = (folder.join("eeny.wasm"), Options::new(&wasm));
    (options.output_dir, options.main_out_path, options.main_module) =
        (&folder, &first_file, "./eeny.js");
    let parts = transform(options)?.prefetch_map;
    fs::write(folder.join(PARTS), serde_json::to_vec(&parts)?)?;
    let mut pages = Vec::from_iter(parts.keys().filter_map(|part| part.strip_prefix("page_")));
    pages.sort_unstable();
    tell_loader(site, "pages", pages.into())
}
