//! The server, tested through the real binary on loopback.

mod clocks;
mod durability;
mod errors;
mod gestures;
mod harness;
mod hosting;
mod play;
mod sockets;
