//! Tests of fight.
