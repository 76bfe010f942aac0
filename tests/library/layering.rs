//! Imports flow one way, and the browser stays at the edge.

use std::collections::{BTreeMap, BTreeSet};

use super::drive::{files, in_repository, read};

/// The code of each top-level module, without its comment lines.
fn modules() -> BTreeMap<String, String> {
    let (source, mut modules) = (in_repository("src"), BTreeMap::<_, String>::new());
    for file in files(&source) {
        let top = file.strip_prefix(&source).unwrap().iter().next().unwrap().to_str().unwrap();
        let code = modules.entry(top.trim_end_matches(".rs").into()).or_default();
        code.extend(
            read(&file).split_inclusive('\n').filter(|line| !line.trim().starts_with("//")),
        );
    }
    modules
}

#[test]
fn imports_flow_one_way() {
    let modules = modules();
    let mut imports: BTreeMap<_, BTreeSet<_>> = BTreeMap::new();
    for (name, code) in &modules {
        assert!(!code.contains("crate::{"), "{name} hides what it imports in a group");
        let paths = code.split("crate::").skip(1);
        let used = paths.filter_map(|path| path.split(|c: char| !c.is_alphabetic()).next());
        let others = used.filter(|other| other != name && modules.contains_key(*other));
        imports.insert(name.as_str(), others.collect());
    }
    for (later, earlier) in [("ui", "show"), ("show", "scene"), ("show", "tell"), ("tell", "games")]
    {
        assert!(imports[later].contains(earlier), "{later} no longer builds on {earlier}");
    }
    // Takes away any module that needs none of the rest. Only a cycle can hold that up.
    let is_free = |needs: &BTreeSet<_>, rest: &BTreeMap<_, _>| {
        needs.iter().all(|need| !rest.contains_key(need))
    };
    while let Some((&free, _)) = imports.iter().find(|(_, needs)| is_free(needs, &imports)) {
        imports.remove(free);
    }
    assert!(imports.is_empty(), "there is a cycle among {imports:#?}");
}

#[test]
fn only_the_edge_names_the_browser() {
    let edge = &["ui", "browser", "bin", "main"][..];
    for (library, allowed) in
        [("leptos", &["ui"][..]), ("web_sys", edge), ("js_sys", edge), ("wasm_bindgen", edge)]
    {
        for (name, code) in modules() {
            assert!(!code.contains(library) || allowed.contains(&&*name), "{name} names {library}");
        }
    }
}
