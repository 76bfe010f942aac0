//! Adds the catalogues to the site.

use std::fs;
use std::path::Path;

use eeny_catalogues::{FRAME, Fallible, read_all};
use serde_json::Map;

use crate::page::{CODE, tell_loader};

/// The ending of the file that a first visit waits for.
const OPENING: &str = "opening.txt";

/// Writes each catalogue but English, which is in the wasm, and gives the loader its own few words.
pub fn add(site: &Path) -> Fallible<()> {
    let folder = site.join(CODE).join("locales");
    fs::create_dir_all(&folder)?;
    let mut frames = Map::new();
    for (place, catalogue) in read_all()?.into_iter().enumerate() {
        if place > 0 {
            for ending in ["txt", OPENING] {
                fs::write(
                    folder.join(format!("{}.{ending}", catalogue.tag)),
                    catalogue.compiled(),
                )?;
            }
        }
        let words = FRAME.iter().map(|&id| Ok((id, catalogue.words(id)?)));
        frames.insert(catalogue.tag.clone(), words.collect::<Fallible<_>>()?);
    }
    tell_loader(site, "languages", frames.into())
}

/// Cuts each language's opening, in the `folder` of a release's code, down to what a first load can say.
pub fn trim_openings(folder: &Path) -> Fallible<()> {
    let mut code = fs::read(folder.join("eeny_bg.wasm"))?;
    for file in fs::read_dir(folder)?.flatten() {
        if file.file_name().to_string_lossy().starts_with("whole_") {
            code.extend(fs::read(file.path())?);
        }
    }
    // Each message carries its English.
    let (code, all) = (String::from_utf8_lossy(&code), read_all()?);
    for catalogue in &all[1..] {
        let file = folder.join(format!("locales/{}.{OPENING}", catalogue.tag));
        fs::write(file, catalogue.opening(&all[0], &code))?;
    }
    Ok(())
}
