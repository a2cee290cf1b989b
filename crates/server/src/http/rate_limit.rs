//! A limit on the requests from one address.

use std::net::{IpAddr, SocketAddr};
use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::{ConnectInfo, Request, State};
use axum::middleware::Next;
use axum::response::Response;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};

use crate::error::Result;
use crate::wire::ErrorCode;

/// How often addresses that have gone quiet are forgotten.
const SWEEP: Duration = Duration::from_secs(60);

type Limiter = Arc<DefaultKeyedRateLimiter<IpAddr>>;

pub(super) fn start(per_second: NonZeroU32) -> Limiter {
    let limiter = Arc::new(RateLimiter::keyed(Quota::per_second(per_second)));
    let weak = Arc::downgrade(&limiter);
    tokio::spawn(async move {
        while weak.upgrade().map(|limiter| limiter.retain_recent()).is_some() {
            tokio::time::sleep(SWEEP).await;
        }
    });
    limiter
}

pub(super) async fn admit(
    State(limiter): State<Limiter>,
    ConnectInfo(client): ConnectInfo<SocketAddr>,
    request: Request,
    next: Next,
) -> Result<Response> {
    match limiter.check_key(&client.ip()) {
        Ok(()) => Ok(next.run(request).await),
        Err(_) => Err(ErrorCode::TooFast.because("Too many requests. Wait a second and try again.")),
    }
}
