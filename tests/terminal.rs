//! The board, through a real pseudo-terminal.
#![cfg(unix)]

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use std::io::{Read, Write};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

struct Terminal {
    pty: Box<dyn MasterPty + Send>,
    child: Box<dyn Child + Send + Sync>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
    modes_before: String,
}

impl Terminal {
    fn start(args: &str, no_color: &str) -> Self {
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let modes_before = format!("{:?}", pty.master.get_termios().unwrap().local_flags);
        let mut command = CommandBuilder::new(env!("CARGO_BIN_EXE_marienbad"));
        command.args(args.split_whitespace());
        command.env("TERM", "xterm-256color");
        command.env("NO_COLOR", no_color);
        let child = pty.slave.spawn_command(command).unwrap();
        let (mut reader, (sender, output)) = (pty.master.try_clone_reader().unwrap(), channel());
        std::thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(count @ 1..) = reader.read(&mut bytes) {
                let _ = sender.send(bytes[..count].to_vec());
            }
        });
        let keyboard = pty.master.take_writer().unwrap();
        Self {
            pty: pty.master,
            child,
            keyboard,
            output,
            parser: vt100::Parser::default(),
            modes_before,
        }
    }

    #[track_caller]
    fn after(&mut self, keys: &str, expected: &str) {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        while !self.parser.screen().contents().contains(expected) {
            let bytes = self.output.recv_timeout(Duration::from_secs(20));
            self.parser.process(&bytes.unwrap_or_else(|_| {
                panic!("no {expected:?} in\n{}", self.parser.screen().contents())
            }));
        }
    }

    fn has_colour(&self) -> bool {
        (0..24 * 80).any(|cell| {
            self.parser.screen().cell(cell / 80, cell % 80).unwrap().fgcolor()
                != vt100::Color::Default
        })
    }

    /// Waits for the end, and checks that the terminal is as it was.
    fn finish(mut self) -> (u32, String) {
        let code = self.child.wait().unwrap().exit_code();
        self.output.iter().for_each(|bytes| self.parser.process(&bytes));
        let screen = self.parser.screen();
        assert!(!screen.alternate_screen() && !screen.hide_cursor());
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        assert_eq!(format!("{:?}", self.pty.get_termios().unwrap().local_flags), self.modes_before);
        (code, screen.contents())
    }
}

#[test]
fn a_whole_game_is_won_by_arrows_typing_and_hints() {
    let mut terminal = Terminal::start("play --preset classroom --seed 1", "");
    terminal.after("", "Your move.");
    assert!(terminal.has_colour());
    terminal.after("\x1b[B\x1b[D\x1b[D", "take 3 from row 3, leaving 2");
    terminal.after("\r", "2   Computer");
    terminal.after("9 9\r", "There is no row 9");
    terminal.pty.resize(PtySize { rows: 10, cols: 50, ..PtySize::default() }).unwrap();
    terminal.after("", "Make the window");
    terminal.pty.resize(PtySize::default()).unwrap();
    terminal.after("hhh\r", "4   Computer");
    terminal.after("hhh\rhhh\r", "You win.");
    terminal.after("q", "");
    assert_eq!(terminal.finish(), (0, "You win.".into()));
}

#[test]
fn ctrl_c_and_signals_restore_the_terminal() {
    for signal in ["", "TERM", "HUP", "INT"] {
        let mut terminal = Terminal::start("", "1");
        terminal.after("", "quit");
        assert!(terminal.parser.screen().alternate_screen() && !terminal.has_colour());
        if signal.is_empty() {
            terminal.after("\x03", "");
        } else {
            let kill = format!("kill -{signal} {}", terminal.child.process_id().unwrap());
            assert!(
                std::process::Command::new("sh").args(["-c", &kill]).status().unwrap().success()
            );
        }
        assert_ne!(terminal.finish().0, 0);
    }
}
