#[test]
fn the_header_is_current() {
    let header = cbindgen::generate(env!("CARGO_MANIFEST_DIR")).unwrap();
    assert!(
        !header.write_to_file("include/marienbad.h"),
        "The header has been rewritten. Commit it."
    );
}
