//! A director's state as JSON text.

use std::error::Error;

use godot::prelude::*;
use jibcam::CameraId;
use jibcam::director::SavedState;

use super::{Director, DirectorLink};
use crate::report;

/// The longest text that is read. Ten thousand cameras take about 2 MB.
const LONGEST: usize = 32 << 20;

impl Director {
    /// Each camera's path from the director, by the index of its id, with its settings applied.
    fn keys(&mut self) -> Vec<String> {
        let mut keys = vec![String::new(); self.cameras.len()];
        for id in self.core.cameras().collect::<Vec<_>>() {
            if let Some(node) = self.node_of(id).filter(|node| node.is_inside_tree()) {
                keys[id.index()] = self.node.get_path_to(&node).to_string();
                self.cameras[id.index()]
                    .iter()
                    .for_each(|it| it.borrow_mut().tune(&mut self.core[id]));
            } else {
                self.unseat(id);
            }
        }
        keys
    }

    fn restore(&mut self, text: &str) -> Result<(), Box<dyn Error>> {
        let damaged = |error| format!("it is damaged, or is no saved state ({error})");
        let json: serde_json::Value = serde_json::from_str(text).map_err(damaged)?;
        if let Some(version) = json["version"].as_u64() {
            SavedState::check_version(version.try_into().unwrap_or(u32::MAX))?;
        }
        let (saved, keys) = (serde_json::from_value(json).map_err(damaged)?, self.keys());
        self.core.restore(&saved, |id| keys[id.index()].clone())?;
        self.core.cameras().for_each(|id| self.show_rank(id));
        Ok(())
    }

    /// Copies a camera's rank from the core to its properties.
    fn show_rank(&self, id: CameraId) {
        if let Some((camera, (priority, enabled))) = self.camera(id).zip(self.core.rank(id)) {
            let competes = camera.competes();
            let mut camera = camera.borrow_mut();
            camera.priority = priority;
            camera.enabled = if competes { enabled } else { camera.enabled };
        }
    }
}

impl DirectorLink {
    pub fn save_state(&self) -> GString {
        let save = |director: &mut Director| {
            let keys = director.keys();
            serde_json::to_string(&director.core.save(|id| keys[id.index()].clone())).ok()
        };
        let text = self.in_tree("save_state").then(|| self.with("save_state", save));
        GString::from(&text.flatten().flatten().unwrap_or_default())
    }

    pub fn restore_state(&self, text: &GString) -> bool {
        let restore = |director: &mut Director| match text.len() {
            ..=LONGEST => director.restore(&text.to_string()),
            _ => Err(format!("it is longer than {} MB", LONGEST >> 20).into()),
        };
        match self.in_tree("restore_state").then(|| self.with("restore_state", restore)).flatten() {
            Some(Err(why)) => {
                let problem = format!("refused the text: {why}. Nothing was changed.");
                report::error(&self.node, "restore_state", problem);
                false
            }
            result => result.is_some(),
        }
    }

    fn in_tree(&self, method: &'static str) -> bool {
        if !self.is_in_tree() {
            report::error(&self.node, method, "needs the director to be in the tree.");
        }
        self.is_in_tree()
    }
}
