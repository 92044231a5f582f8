//! Tests of gen4.
