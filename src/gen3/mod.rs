//! Ruby, Sapphire, Emerald, FireRed and LeafGreen: who comes in after a KO.
