//! A display for runs that draw.

use std::env;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use anyhow::{Context, Result, ensure};

/// Whether a person could see a window.
pub fn is_attached() -> bool {
    let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
    !cfg!(target_os = "linux") || is_set("DISPLAY") || is_set("WAYLAND_DISPLAY")
}

/// The attached display, or a virtual one that lasts as long as this value.
pub struct Screen {
    server: Option<Child>,
}

impl Screen {
    /// Makes sure that the Godot which `command` starts has somewhere to draw.
    pub fn provide(command: &mut Command) -> Result<Self> {
        command.args(["--audio-driver", "Dummy"]);
        if is_attached() {
            return Ok(Self { server: None });
        }
        let mut server = Command::new("Xvfb")
            .args(["-displayfd", "1", "-screen", "0", "1920x1200x24", "-nolisten", "tcp"])
            // The server ends by itself even if this process is killed.
            .args(["-terminate", "10"])
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .context("there is no display, and Xvfb is not installed")?;
        let announcement = server.stdout.take().context("Xvfb has no output")?;
        let screen = Self { server: Some(server) };
        let mut number = String::new();
        BufReader::new(announcement).read_line(&mut number)?;
        ensure!(!number.is_empty(), "Xvfb did not start");
        command.env("DISPLAY", format!(":{}", number.trim()));
        Ok(screen)
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        if let Some(server) = &mut self.server {
            // It fails only when the server has ended already.
            let _ = server.kill().and_then(|()| server.wait());
        }
    }
}
