//! The static page's engine: the page's own requests, and nothing else, so that it stays small.

use marienbad_core::Solver;
use marienbad_locales::Language;
use std::cell::RefCell;
use wasm_bindgen::prelude::wasm_bindgen;

thread_local! {
    static SOLVER: RefCell<Solver> = RefCell::default();
}

#[wasm_bindgen]
pub fn answer(request: &str) -> String {
    SOLVER.with_borrow_mut(|solver| {
        marienbad_page::answer_own(request.as_bytes(), solver, Language::english()).to_string()
    })
}
