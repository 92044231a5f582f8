//! Tests of lucid.
