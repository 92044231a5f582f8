//! Measures the enemy's choice of move, by running the ROM's own code many times over.
//!
//! A [`Rig`] is a ROM and the places in it that a trial needs. A `Bench` runs trials on the
//! embedded core, a [`Sampler`] has one in a process for each CPU, and a [`Background`] keeps one
//! busy while a live menu waits. What comes of it all is [`Picks`].

mod background;
mod bench;
mod driver;
mod picks;
mod rig;
mod sampler;

pub use background::Background;
pub use picks::Picks;
pub use rig::{Rig, RigError};
pub use sampler::{Machinery, SampleError, Sampler, WORKER_COMMAND, serve};
