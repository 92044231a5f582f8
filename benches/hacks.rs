//! Times hacks.

fn main() {}
