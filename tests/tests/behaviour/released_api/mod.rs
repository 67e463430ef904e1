//! Code that was written against each release. Nothing here runs: the test is that it compiles.

#![allow(warnings, clippy::all, reason = "each release's module is generated, and then frozen")]

#[rustfmt::skip]
mod v0_1;
#[rustfmt::skip]
mod v0_2;
