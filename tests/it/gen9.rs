//! Tests of gen9.
