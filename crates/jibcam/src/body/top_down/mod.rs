//! PLACEHOLDER

use crate::Shot;
use crate::setting::settings;
use crate::stage::{Context, Stage};

settings! {
    /// PLACEHOLDER
    pub struct TopDown {}
}

impl Stage for TopDown {
    type State = ();

    fn update(&self, _: &mut (), _: &mut Shot, _: &mut Context) {}
}
