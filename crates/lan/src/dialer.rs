//! Opens a WebSocket to a host, and tells apart the ways in which that fails.

use std::io::{self, ErrorKind};
use std::net::SocketAddr;
use std::time::Duration;

use tokio::net::TcpStream;
use tokio::task::JoinSet;
use tokio::time::timeout;
use tokio_tungstenite::{WebSocketStream, client_async_with_config};
use wuzi_room::limits::BYTES_TO_GUEST;

use crate::{GuestEnd, pair, socket};

const DIAL_TIME: Duration = Duration::from_secs(6);

/// From the least telling to the most: when several addresses fail, the last of these is reported.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, thiserror::Error)]
pub enum DialError {
    #[error("no route to the address")]
    Unreachable,
    #[error("no answer")]
    TimedOut,
    #[error("nothing listens on that port")]
    Refused,
    #[error("what answered is not Wuzi")]
    NotWuzi,
    #[error("the system does not allow the connection")]
    NoPermission,
}

/// Tries all of a host's addresses at once, and keeps the first that answers.
pub async fn dial(addresses: &[SocketAddr]) -> Result<GuestEnd, DialError> {
    let attempt =
        |&address| async move { timeout(DIAL_TIME, connect(address)).await.unwrap_or(Err(DialError::TimedOut)) };
    let mut attempts: JoinSet<_> = addresses.iter().map(attempt).collect();
    let mut failure = DialError::Unreachable;
    while let Some(Ok(result)) = attempts.join_next().await {
        match result {
            Ok(socket) => {
                let (far_end, link) = pair();
                tokio::spawn(socket::carry(socket, far_end));
                return Ok(link);
            }
            Err(error) => failure = failure.max(error),
        }
    }
    Err(failure)
}

async fn connect(address: SocketAddr) -> Result<WebSocketStream<TcpStream>, DialError> {
    let stream = TcpStream::connect(address).await?;
    stream.set_nodelay(true)?;
    // An IPv6 scope means nothing to the host, and may not stand in a URL.
    let url = format!("ws://{}/ws", SocketAddr::new(address.ip(), address.port()));
    let handshake = client_async_with_config(url, stream, Some(socket::config(BYTES_TO_GUEST))).await;
    handshake.map(|(socket, _)| socket).map_err(|_| DialError::NotWuzi)
}

impl From<io::Error> for DialError {
    fn from(error: io::Error) -> DialError {
        match error.kind() {
            ErrorKind::ConnectionRefused | ErrorKind::ConnectionReset => DialError::Refused,
            ErrorKind::TimedOut => DialError::TimedOut,
            ErrorKind::PermissionDenied => DialError::NoPermission,
            _ => DialError::Unreachable,
        }
    }
}
