//! The Gen 9 data and damage that the modern hacks share.
