//! The battle engine: from one menu to the next.
