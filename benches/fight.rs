//! Times fight.

fn main() {}
