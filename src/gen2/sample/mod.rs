//! Measures the odds on the ROM itself.
