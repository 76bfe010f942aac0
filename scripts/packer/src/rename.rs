//! Changes the names between the wasm and its glue.

use std::collections::HashMap;
use std::fs;
use std::path::Path;

use eeny_catalogues::Fallible;
use wasm_encoder::{EntityType, ExportSection, ImportSection, Module, RawSection};
use wasmparser::{Parser, Payload};

/// Gives the imports and exports of `wasm` the `names` that esbuild has given them in the glue.
/// Their own each end in a hash, which does not compress.
pub fn as_in_glue(wasm: &Path, names: &Path) -> Fallible<()> {
    let names: HashMap<String, String> = serde_json::from_slice(&fs::read(names)?)?;
    let short = |name: &str| Some(names.get(name).map_or(name, String::as_str).to_owned());
    Ok(fs::write(wasm, renamed(&fs::read(wasm)?, short)?)?)
}

/// The module in `bytes` with each import and export as it is `named`. An export with no name goes.
pub fn renamed(bytes: &[u8], named: impl Fn(&str) -> Option<String>) -> Fallible<Vec<u8>> {
    let mut module = Module::new();
    for payload in Parser::new(0).parse_all(bytes) {
        match payload? {
            Payload::ImportSection(imports) => {
                let mut section = ImportSection::new();
                for import in imports.into_imports() {
                    let import = import?;
                    let kind = EntityType::try_from(import.ty)?;
                    let name = named(import.name);
                    section.import(import.module, name.as_deref().unwrap_or(import.name), kind);
                }
                module.section(&section);
            }
            Payload::ExportSection(exports) => {
                let mut section = ExportSection::new();
                for export in exports {
                    let export = export?;
                    if let Some(name) = named(export.name) {
                        section.export(&name, export.kind.into(), export.index);
                    }
                }
                module.section(&section);
            }
            other => {
                if let Some((id, range)) = other.as_section() {
                    let data = &bytes[range.start as usize..range.end as usize];
                    module.section(&RawSection { id, data });
                }
            }
        }
    }
    Ok(module.finish())
}
