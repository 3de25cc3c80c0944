//! A running engine as lines in and lines out. Nothing that it does can block the caller or fill the memory.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

/// The rest of a longer line is passed over.
const LONGEST_LINE: u64 = 8 << 10;
const LINES_WAITING: usize = 256;
const POLL: Duration = Duration::from_millis(5);
/// How long an engine has to end by itself.
const TIME_TO_END: Duration = Duration::from_millis(200);

/// How many engines this program has running.
static RUNNING: AtomicUsize = AtomicUsize::new(0);

/// Blocks, before the program ends, until the engines that were let go have stopped. One that was left thinking might go
/// on for minutes.
pub fn await_engines(patience: Duration) {
    let start = Instant::now();
    while RUNNING.load(Ordering::Relaxed) > 0 && start.elapsed() < patience {
        thread::sleep(POLL);
    }
}

pub(crate) struct Process {
    child: Child,
    input: Sender<String>,
    output: Receiver<String>,
}

/// With the exit status, in the system's words.
pub(crate) struct Ended(pub(crate) String);

impl Process {
    pub(crate) fn start(mut command: Command) -> io::Result<Process> {
        // A group of its own, so that what a launching script starts is stopped with it.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        // CREATE_NO_WINDOW: or else a console opens beside the app.
        #[cfg(windows)]
        std::os::windows::process::CommandExt::creation_flags(&mut command, 0x0800_0000);
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
        let ((input, unsent), (heard, output)) = (mpsc::channel::<String>(), mpsc::sync_channel(LINES_WAITING));
        let pipes = child.stdin.take().zip(child.stdout.take());
        RUNNING.fetch_add(1, Ordering::Relaxed);
        let process = Process { child, input, output };
        let (mut stdin, stdout) = pipes.ok_or(io::ErrorKind::BrokenPipe)?;
        // If either fails, the engine has ended, and `receive` says so.
        thread::Builder::new().spawn(move || unsent.iter().try_for_each(|text| stdin.write_all(text.as_bytes())))?;
        thread::Builder::new().spawn(move || read_lines(stdout, &heard))?;
        Ok(process)
    }

    pub(crate) fn send(&self, text: &str) {
        _ = self.input.send(format!("{text}\n"));
    }

    /// The next line that is not blank, if one comes in time.
    pub(crate) fn receive(&mut self, patience: Duration) -> Result<Option<String>, Ended> {
        match self.output.recv_timeout(patience) {
            Ok(line) => Ok(Some(line)),
            Err(RecvTimeoutError::Timeout) => Ok(None),
            Err(RecvTimeoutError::Disconnected) => {
                Err(Ended(self.await_end().unwrap_or_else(|| "no output".to_owned())))
            }
        }
    }

    /// Drops what the engine has said so far.
    pub(crate) fn skip_output(&self) {
        self.output.try_iter().take(LINES_WAITING).for_each(drop);
    }

    fn await_end(&mut self) -> Option<String> {
        let start = Instant::now();
        while start.elapsed() < TIME_TO_END {
            match self.child.try_wait() {
                Ok(None) => thread::sleep(POLL),
                Ok(Some(status)) => return Some(status.to_string()),
                Err(error) => return Some(error.to_string()),
            }
        }
        None
    }

    fn kill(&mut self) {
        #[cfg(unix)]
        {
            use rustix::process::{Pid, Signal, kill_process_group};
            if let Err(error) = kill_process_group(Pid::from_child(&self.child), Signal::KILL) {
                tracing::warn!(%error, "could not stop an engine's processes");
            }
        }
        if let Err(error) = self.child.kill().and_then(|()| self.child.wait()) {
            tracing::warn!(%error, "could not stop an engine");
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.send("END");
        if self.await_end().is_none() {
            self.kill();
        }
        RUNNING.fetch_sub(1, Ordering::Relaxed);
    }
}

fn read_lines(stdout: ChildStdout, heard: &SyncSender<String>) -> io::Result<()> {
    let (mut stdout, mut line) = (BufReader::new(stdout), Vec::new());
    while stdout.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line)? > 0 {
        let text = String::from_utf8_lossy(&line).trim().to_owned();
        if !text.is_empty() && heard.send(text).is_err() {
            break;
        }
        if !line.ends_with(b"\n") {
            stdout.skip_until(b'\n')?;
        }
        line.clear();
    }
    Ok(())
}
