//! Exact odds of the enemy's next action in Pokémon Gold, Silver and Crystal.
//!
//! Data flows one way:
//!
//! [`source`] (bytes) → [`gen2::ram`] → [`gen2::battle`] → [`gen2::ai`] → [`prediction`] → [`output`]
//!
//! A [`scenario`] can stand in for RAM. [`gen3`], [`gen4`], [`lucid`] and [`utopia`] end in the same
//! [`prediction`].
//!
//! A live [`session`] repeats that for each turn, and keeps a [`view`] for the panel and a
//! [`recording`] to [`review`]. [`cli`] wires it all to the commands.
//!
//! ```
//! use mindreader::gen2::{describe, edition::Edition};
//! use mindreader::source::tape::Tape;
//!
//! // Any copy of WRAM taken at the battle menu will do. This is the demo's first.
//! let (edition, battle) = Tape::demo()
//!     .frames()
//!     .find_map(|wram| Edition::read(None, &wram).ok())
//!     .expect("the demo has a battle");
//!
//! let prediction = describe::predict(edition, &battle)?;
//! assert_eq!(prediction.opponent, "Leader Whitney");
//! for choice in prediction.choices() {
//!     println!("{}: {:?}", choice.action.name, choice.figure);
//! }
//! # Ok::<(), mindreader::gen2::ai::Unpredictable>(())
//! ```

pub mod cli;
mod csv_rows;
mod dice;
pub mod edition;
pub mod ending;
mod files;
pub mod game;
pub mod gen2;
pub mod gen3;
pub mod gen4;
pub mod gen9;
pub mod hints;
pub mod lucid;
pub mod odds;
pub mod output;
pub mod prediction;
pub mod recording;
pub mod review;
pub mod scenario;
pub mod session;
pub mod slots;
pub mod source;
pub mod utopia;
pub mod view;
