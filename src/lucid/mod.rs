//! Pokémon Lucid, by its published rules.
