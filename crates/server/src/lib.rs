//! HTTP and WebSocket, tables and their storage.

pub mod wire;
