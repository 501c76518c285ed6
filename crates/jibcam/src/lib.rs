//! Game cameras for any engine.
