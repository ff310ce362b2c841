//! The local web server: the page, and the protocol as `POST /api`.

mod engines;
mod routes;

use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use routes::Site;
use std::convert::Infallible;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;
use std::{io, net};
use tokio::net::{TcpListener, TcpStream};
use tokio::time::{sleep, timeout};

/// The time that a client has for a request's head, and again for its body.
const PATIENCE: Duration = Duration::from_secs(10);
/// A connection is asked to close after this long, and cut after as long again, which is
/// what ends one whose client never reads.
const LIFETIME: Duration = Duration::from_secs(120);

pub fn run(listener: net::TcpListener) -> io::Result<Infallible> {
    listener.set_nonblocking(true)?;
    let site = Arc::new(Site::new(listener.local_addr()?.port()));
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
        let listener = TcpListener::from_std(listener)?;
        loop {
            match listener.accept().await {
                Ok((stream, _)) => drop(tokio::spawn(converse(stream, site.clone()))),
                // Out of file descriptors, until slow clients time out.
                Err(_) => sleep(Duration::from_millis(50)).await,
            }
        }
    })
}

/// A connection that fails concerns only its client.
async fn converse(stream: TcpStream, site: Arc<Site>) {
    let _ = stream.set_nodelay(true);
    let service = service_fn(|request| async { Ok::<_, Infallible>(site.respond(request).await) });
    let mut connection = pin!(
        http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(PATIENCE)
            .serve_connection(TokioIo::new(stream), service)
    );
    if timeout(LIFETIME, connection.as_mut()).await.is_err() {
        connection.as_mut().graceful_shutdown();
        let _ = timeout(LIFETIME, connection).await;
    }
}
