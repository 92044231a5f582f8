//! What the published rules leave open.

use crate::gen9::readings::Question;

// Any attack
pub const KO_BONUS: Question = "a KO is worth 8 to 10, or 10 to 12 if it is faster: which?";
pub const HITS: Question = "does a move of 2 to 5 hits count as 3 hits, or as 5?";
pub const ONE_HIT_KO: Question = "does a one-hit KO move count as doing damage?";
pub const ENDURING: Question = "does it see Sturdy, a Focus Sash, a disguise or a Substitute?";
pub const TRICK_ROOM: Question = "does Trick Room change who it thinks is faster?";
pub const FINISH_OR_SCORE: Question =
    "does the random attack at 16% HP or less override a move's own rule?";
pub const FINISH_WITH_ANY: Question =
    "can the random attack at 16% HP or less be one that won't KO?";
pub const PRIORITY_ROLL: Question = "do its priority moves share one 90% roll, or have one each?";

// Particular moves
pub const UNLISTED: Question = "what is left of the vanilla scoring of status moves with no rule?";
pub const PURSUIT: Question = "do Pursuit's bonuses for low HP add up?";
pub const HEALING: Question = "when does it decide that it should heal?";
pub const BOND_SCOPE: Question = "which moves lose points for your Destiny Bond or Grudge?";
pub const BOND_STACKS: Question = "do the penalties for your Destiny Bond or Grudge add up?";
pub const SLEEP_TIER: Question = "which bonus does a sleep move get at exactly 80% or 50% HP?";
pub const ROUND_ONE: Question = "is round 1 the battle's first turn, or each Pokémon's?";
pub const SETUP_FOILS: Question =
    "do Haze, Roar and the like put it off setting up, as Unaware does?";
pub const GENDERS: Question = "are the genders opposite, for Attract? Give both a gender.";

// Doubles
pub const WHICH_FOE: Question =
    "against which of your Pokémon does it judge a move with no target?";
pub const TIES: Question =
    "in a tie, does it draw a move and target together, or the target first?";
pub const FASTER_PARTNER: Question = "which of its Pokémon is the faster, at equal Speed?";
pub const FAKE_OUT: Question = "whose damage, to whom, must be under 40% for Fake Out?";
pub const EARTHQUAKE: Question = "which of Earthquake's bonuses for its partner add up?";
pub const ORDER: Question =
    "which of its Pokémon chooses first, and so can't see the other's move?";
pub const PARTNER: Question = "what does its partner choose?";

// The bench
pub const SWITCHING: Question = "what is a bad enough matchup to make it roll for a switch?";
pub const TERRIBLE_MOVES: Question = "with terrible moves, does it switch without a roll?";
pub const ROLL: Question = "which damage roll does it weigh its bench by?";
pub const SHARE: Question = "is a share of HP one of current HP, or of max HP?";
pub const TIERS: Question = "do overlapping damage bonuses for its bench add up?";
pub const TYPE_LINES: Question =
    "does only your best-typed attack count for a switch, or each one?";
pub const BENCH_FOE: Question = "against which of your Pokémon does it weigh its bench?";
pub const BENCH_TIE: Question = "who comes in when several have the top score?";
