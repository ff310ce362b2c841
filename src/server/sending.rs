//! Sending a reply, which may be too long to hold as text.

use super::engines::{Answered, LONGEST};
use axum::body::{Body, Bytes};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use http_body_util::channel::{Channel, Sender};
use marienbad_page::Reply;
use std::io::{self, BufWriter, Write};
use tokio::runtime::Handle;
use tokio::sync::oneshot;
use tokio::time::{Instant, timeout_at};

/// A longer reply is written as the client reads it.
const PIECE: usize = 256 << 10;

pub fn whole(reply: &Reply) -> Response {
    with_head(reply, format!("{reply}\n"))
}

fn with_head(reply: &Reply, body: impl IntoResponse) -> Response {
    let status = match reply.error_code {
        None => StatusCode::OK,
        Some("too_large") => StatusCode::PAYLOAD_TOO_LARGE,
        Some(_) => StatusCode::BAD_REQUEST,
    };
    (status, [(header::CONTENT_TYPE, "application/json")], body).into_response()
}

pub async fn send(answered: Answered) -> Response {
    let (respond, response) = oneshot::channel();
    tokio::task::spawn_blocking(move || {
        // Named, so that its place is moved here too.
        let answered = answered;
        let (reply, mut length) = (&answered.reply, Length(0));
        let _ = writeln!(length, "{reply}");
        if length.0 <= PIECE {
            return drop(respond.send(whole(reply)));
        }
        let (sender, body) = Channel::<Bytes>::new(2);
        let _ =
            respond.send(with_head(reply, ([(header::CONTENT_LENGTH, length.0)], Body::new(body))));
        let mut out =
            BufWriter::with_capacity(PIECE, Pieces { sender, deadline: Instant::now() + LONGEST });
        let _ = writeln!(out, "{reply}").and_then(|()| out.flush());
    });
    response.await.unwrap_or_else(|_| StatusCode::INTERNAL_SERVER_ERROR.into_response())
}

struct Length(usize);

impl Write for Length {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0 += bytes.len();
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

struct Pieces {
    sender: Sender<Bytes>,
    deadline: Instant,
}

impl Write for Pieces {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let piece = &bytes[..bytes.len().min(PIECE)];
        let sending =
            timeout_at(self.deadline, self.sender.send_data(Bytes::copy_from_slice(piece)));
        Handle::current().block_on(sending)?.map_err(|_| io::ErrorKind::BrokenPipe)?;
        Ok(piece.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
