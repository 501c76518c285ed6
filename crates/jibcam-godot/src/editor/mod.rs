//! The editor's tools. Godot starts the plugin with the extension, so there is nothing to enable.
//!
//! Nothing here runs a scene's own director. Previews run on copies, and are drawn by cameras that
//! belong to the editor, so they change nothing that is saved.

mod add;
mod align;
mod gizmos;
mod inbox;
mod menu;
mod monitor;
mod panel;
mod picture;
mod plugin;
mod scene;
mod take;
mod undo;
mod viewfinder;
mod warnings;

pub use warnings::{camera_warnings, director_warnings};
