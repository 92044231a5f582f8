//! Times gen3.

fn main() {}
