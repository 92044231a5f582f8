//! Tests of gen3.
