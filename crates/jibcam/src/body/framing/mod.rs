//! PLACEHOLDER

use crate::Shot;
use crate::setting::settings;
use crate::stage::{Context, Stage};

settings! {
    /// PLACEHOLDER
    pub struct Framing {}
}

impl Stage for Framing {
    type State = ();

    fn update(&self, _: &mut (), _: &mut Shot, _: &mut Context) {}
}
