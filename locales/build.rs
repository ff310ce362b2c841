//! Reads the English catalogue, so that the compiler knows each message and its arguments.

use fluent_syntax::ast::Entry;
use std::collections::BTreeSet;
use std::error::Error;
use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=en");
    let is_the_pages_engine = env::var("CARGO_CFG_TARGET_ARCH")? == "wasm32";
    let (mut catalogue, mut types, mut list) = (String::new(), String::new(), String::new());
    let files = fs::read_dir("en")?.map(|file| Ok(file?.path()));
    for path in files.collect::<std::io::Result<BTreeSet<_>>>()? {
        let is_called = |name: &str| path.file_stem().is_some_and(|stem| stem == name);
        let is_left_out = is_the_pages_engine
            && ["page", "page-room", "room", "terminal", "server"].into_iter().any(is_called);
        let mut resource = fluent_syntax::parser::parse_runtime(fs::read_to_string(&path)?)
            .map_err(|(_, errors)| format!("{}: {errors:?}", path.display()))?;
        for entry in std::mem::take(&mut resource.body) {
            let Entry::Message(message) = &entry else { continue };
            let id = message.id.name.clone();
            resource.body = vec![entry];
            let text = fluent_syntax::serializer::serialize(&resource);
            // `$who-capital` is a form of the argument `who`.
            let is_other = |c: char| !c.is_alphanumeric() && c != '_';
            let names = text.split('$').skip(1).filter_map(|rest| rest.split(is_other).next());
            let names = BTreeSet::from_iter(names);
            let fields = String::from_iter(names.iter().map(|name| format!("pub {name}: (),")));
            writeln!(types, "pub struct {id} {{ {fields} }}")?;
            if !is_left_out {
                writeln!(list, "({id:?}, &{:?}),", Vec::from_iter(names))?;
                catalogue += &text;
            }
        }
    }
    let folder = env::var("OUT_DIR")?;
    let write = |name: &str, text: &str| fs::write(Path::new(&folder).join(name), text);
    write("en.ftl", &catalogue)?;
    write("types.rs", &types)?;
    Ok(write("list.rs", &format!("&[{list}]"))?)
}
