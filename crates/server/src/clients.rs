//! Who is asking, and how much one of them may have.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::num::NonZeroU32;
use std::sync::{Arc, Mutex, PoisonError};

use axum::http::HeaderMap;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};

use crate::error::Result;
use crate::wire::ErrorCode;

/// Under any rate limit, a client may have this many sockets, and make this many tables a minute.
const LEAST_ALLOWANCE: NonZeroU32 = NonZeroU32::new(60).unwrap();

/// An IPv4 address, or an IPv6 network of the size that one household gets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Client(pub(crate) IpAddr);

struct Allowance {
    requests: DefaultKeyedRateLimiter<Client>,
    tables: DefaultKeyedRateLimiter<Client>,
    sockets: u32,
}

#[derive(Default)]
struct Sockets {
    all: u32,
    each: HashMap<Client, u32>,
}

pub(crate) struct Clients {
    trust_proxy: bool,
    allowance: Option<Allowance>,
    max_sockets: u32,
    sockets: Arc<Mutex<Sockets>>,
}

/// Counts a socket for as long as it lives.
pub(crate) struct OpenSocket(Client, Arc<Mutex<Sockets>>);

impl Drop for OpenSocket {
    fn drop(&mut self) {
        let mut sockets = self.1.lock().unwrap_or_else(PoisonError::into_inner);
        sockets.all -= 1;
        if let Some(others) = sockets.each.remove(&self.0).map(|held| held - 1).filter(|&others| others > 0) {
            sockets.each.insert(self.0, others);
        }
    }
}

impl Clients {
    pub(crate) fn new(rate_limit: Option<NonZeroU32>, max_sockets: u32, trust_proxy: bool) -> Clients {
        let allowance = rate_limit.map(|rate| Allowance {
            requests: RateLimiter::keyed(Quota::per_second(rate)),
            tables: RateLimiter::keyed(Quota::per_minute(rate.max(LEAST_ALLOWANCE))),
            sockets: rate.max(LEAST_ALLOWANCE).get(),
        });
        Clients { trust_proxy, allowance, max_sockets, sockets: Arc::default() }
    }

    pub(crate) fn identify(&self, peer: SocketAddr, headers: &HeaderMap) -> Client {
        let forwarded = self.trust_proxy.then(|| forwarded_for(headers)).flatten();
        Client(match forwarded.unwrap_or(peer.ip()).to_canonical() {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address,
        })
    }

    pub(crate) fn admit_request(&self, client: Client) -> Result<()> {
        match &self.allowance {
            Some(allowance) if allowance.requests.check_key(&client).is_err() => {
                Err(ErrorCode::TooFast.because("Too many requests. Wait a second and try again."))
            }
            _ => Ok(()),
        }
    }

    pub(crate) fn admit_table(&self, client: Client) -> Result<()> {
        match &self.allowance {
            Some(allowance) if allowance.tables.check_key(&client).is_err() => {
                Err(ErrorCode::TooFast.because("Too many new tables. Wait a moment and try again."))
            }
            _ => Ok(()),
        }
    }

    pub(crate) fn admit_socket(&self, client: Client) -> Result<OpenSocket> {
        let mut sockets = self.sockets.lock().unwrap_or_else(PoisonError::into_inner);
        let held = sockets.each.get(&client).copied().unwrap_or(0);
        if self.allowance.as_ref().is_some_and(|allowance| held >= allowance.sockets) {
            return Err(ErrorCode::TooFast.because("Too many sockets from your address. Close some tabs."));
        }
        if sockets.all >= self.max_sockets {
            return Err(ErrorCode::Unavailable.because("This server has all the sockets that it takes."));
        }
        sockets.all += 1;
        sockets.each.insert(client, held + 1);
        Ok(OpenSocket(client, self.sockets.clone()))
    }

    pub(crate) fn open_sockets(&self) -> u32 {
        self.sockets.lock().unwrap_or_else(PoisonError::into_inner).all
    }

    pub(crate) fn forget_the_quiet(&self) {
        for limiter in self.allowance.iter().flat_map(|allowance| [&allowance.requests, &allowance.tables]) {
            limiter.retain_recent();
        }
    }
}

/// The last address is the one that the proxy added. Those before it are whatever the client claimed.
fn forwarded_for(headers: &HeaderMap) -> Option<IpAddr> {
    let last = headers.get_all("x-forwarded-for").iter().next_back()?.as_bytes().rsplit(|&byte| byte == b',');
    let last = str::from_utf8(last.into_iter().next()?).ok()?.trim();
    last.parse().ok().or_else(|| last.parse::<SocketAddr>().ok().map(|address| address.ip()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_ipv6_network_is_one_client_and_a_mapped_address_is_its_ipv4_one() {
        let clients = Clients::new(None, 1, false);
        let client = |peer: &str| clients.identify(peer.parse().unwrap(), &HeaderMap::new());
        assert_eq!(client("[2001:db8:0:1::7]:1"), client("[2001:db8:0:1:ffff::9]:2"));
        assert_ne!(client("[2001:db8:0:1::7]:1"), client("[2001:db8:0:2::7]:1"));
        assert_eq!(client("[::ffff:192.0.2.1]:1"), client("192.0.2.1:2"));
        assert_ne!(client("[::ffff:192.0.2.1]:1"), client("[::ffff:192.0.2.2]:1"));
    }
}
