//! What people call themselves.

use std::fmt;

use crate::error::Result;
use crate::wire::ErrorCode;

/// A person's name, fit to be shown to the others.
pub(crate) struct Name(String);

impl Name {
    const LONGEST: usize = 24;

    pub(crate) fn new(given: &str) -> Result<Name> {
        let name = given.trim();
        if !(1..=Name::LONGEST).contains(&name.chars().count()) {
            return Err(
                ErrorCode::Malformed.because(format!("A name has 1 to {} characters.", Name::LONGEST))
            );
        }
        if name.chars().any(is_control) {
            return Err(ErrorCode::Malformed.because("A name cannot hold control characters."));
        }
        Ok(Name(name.into()))
    }

    /// As much of any text as could be a name.
    pub(crate) fn tidy(given: &str) -> String {
        given.trim().chars().filter(|&character| !is_control(character)).take(Name::LONGEST).collect()
    }
}

/// Line separators and changes of direction count too: they would rearrange the text around a name.
pub(super) fn is_control(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}
