//! Tests that span the library's layers.

mod conformance;
pub mod kit;
