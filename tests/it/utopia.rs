//! Tests of utopia.
