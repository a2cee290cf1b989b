//! Starting and stopping.

use std::io;
use std::net::SocketAddr;
use std::num::NonZeroU32;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use axum::serve::ListenerExt;
use tablenaut_core::words::excerpt;
use tokio::net::TcpListener;
use tokio::sync::oneshot;
use tokio::time::timeout;

use crate::invite::{Base, network_address};
use crate::lobby::Lobby;
use crate::store::Store;
use crate::wire::InviteReach;

/// Requests a second from one address, on a server that other machines can reach.
const DEFAULT_RATE_LIMIT: u32 = 100;
/// How long a stop waits for requests in progress, and then for the database.
const GRACE: Duration = Duration::from_secs(1);

#[derive(Clone, Debug)]
pub struct Config {
    pub host: String,
    /// 0 picks a free one.
    pub port: u16,
    /// An SQLite file, which is created if it is missing.
    pub database: PathBuf,
    /// The address in invitations.
    pub public_url: Option<String>,
    /// Requests a second from one address; 0 for no limit. The default depends on `host`.
    pub rate_limit: Option<u32>,
    /// How long a table stays in memory with nothing to do and nobody watching.
    pub idle_limit: Duration,
}

/// Each reads as one line, with cause and remedy.
#[derive(Debug, thiserror::Error)]
pub enum StartError {
    #[error("--public-url {0:?} is not a plain web address; give one like https://games.example.org")]
    PublicUrl(String),
    #[error("port {0} is already in use; stop the program that has it, or choose another with --port")]
    PortTaken(u16),
    #[error("cannot listen on {host:?}, port {port}: {cause}; choose another --host or --port")]
    Listen { host: String, port: u16, cause: io::Error },
    #[error("cannot use the database {}: {advice}", file.display())]
    Database { file: PathBuf, advice: String },
}

/// A server that has its port and its database, and is ready to run.
pub struct Server {
    listener: TcpListener,
    address: SocketAddr,
    local: Base,
    lobby: Arc<Lobby>,
    rate_limit: Option<NonZeroU32>,
}

impl Server {
    pub async fn start(config: Config) -> Result<Server, StartError> {
        let Config { host, port, database, public_url, rate_limit, idle_limit } = config;
        let public =
            public_url.map(|url| Base::public(&url).ok_or_else(|| StartError::PublicUrl(excerpt(&url))));
        let public = public.transpose()?;
        let refuse = |cause: io::Error| match cause.kind() {
            io::ErrorKind::AddrInUse => StartError::PortTaken(port),
            _ => StartError::Listen { host: excerpt(&host), port, cause },
        };
        let listener = TcpListener::bind((host.trim_matches(['[', ']']), port)).await.map_err(refuse)?;
        let address = listener.local_addr().map_err(refuse)?;
        let store =
            Store::open(&database).await.map_err(|advice| StartError::Database { file: database, advice })?;
        let local = Base::bound(address, network_address());
        let lobby = Lobby::new(store, public.unwrap_or_else(|| local.clone()), idle_limit);
        let rate_limit = rate_limit.or((!address.ip().is_loopback()).then_some(DEFAULT_RATE_LIMIT));
        Ok(Server { listener, address, local, lobby, rate_limit: rate_limit.and_then(NonZeroU32::new) })
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Where others on the local network find a server that listens on every interface.
    pub fn network_url(&self) -> Option<&str> {
        let is_news = self.address.ip().is_unspecified() && self.local.reach == InviteReach::Network;
        is_news.then_some(&self.local.url)
    }

    /// From where its invitations can be opened.
    pub fn reach(&self) -> InviteReach {
        self.lobby.base.reach
    }

    /// Serves until `stop` is ready. Sockets are not waited for: all that they were told is stored.
    pub async fn run(self, stop: impl Future<Output = ()>) {
        let routes = crate::http::router(self.lobby.clone(), self.rate_limit);
        let listener = self.listener.tap_io(|stream| {
            // Without it, small pushes are only slower.
            let _ = stream.set_nodelay(true);
        });
        let (stopping, is_stopping) = oneshot::channel::<()>();
        let serving = axum::serve(listener, routes.into_make_service_with_connect_info::<SocketAddr>())
            .with_graceful_shutdown(async { is_stopping.await.unwrap_or_default() });
        let serving = tokio::spawn(serving.into_future());
        stop.await;
        drop(stopping);
        let _ = timeout(GRACE, serving).await;
        let _ = timeout(GRACE, self.lobby.store.close()).await;
    }
}
