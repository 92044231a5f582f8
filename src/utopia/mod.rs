//! Pokémon Utopia, by its published rules.
