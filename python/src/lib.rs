//! The extension module `tablenaut._engine`. The package beside it is the public face, and `_engine.pyi` has the types.
//!
//! Structured values cross as JSON text. Whatever may take long runs without the GIL, and whatever plays a game
//! runs inside [`guard::catch_panic`].

mod arrays;
mod batch;
mod edition;
mod game;
mod group;
mod guard;
mod lab;
mod play;
mod playing;
mod records;
mod sampling;
mod state;
mod team;

use pyo3::pymodule;

#[pymodule]
mod _engine {
    #[pymodule_export]
    use crate::batch::Batch;
    #[pymodule_export]
    use crate::game::{Game, check_bots};
    #[pymodule_export]
    use crate::lab::{Schedule, games, read_pack, report, with_numbers};
    #[pymodule_export]
    use crate::records::{Record, record_files};
    #[pymodule_export]
    use crate::state::State;

    #[pymodule_export]
    const MOST_SKIPPED: usize = crate::group::MOST_SKIPPED;
    #[pymodule_export]
    const STAND_IN: &str = tablenaut_bots::Bot::STAND_IN.name();
}
