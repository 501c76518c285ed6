//! PLACEHOLDER

/// PLACEHOLDER
#[derive(Debug, Clone, Default)]
pub struct Group {}
