//! Requests and their replies.

use serde_json::Value;
use ureq::http::{HeaderMap, Request};

use super::PATIENCE;

/// HTTP to a port on loopback.
pub(crate) struct Line {
    pub(crate) port: u16,
    agent: ureq::Agent,
}

impl Line {
    pub(crate) fn new(port: u16) -> Line {
        let config = ureq::Agent::config_builder().http_status_as_error(false).proxy(None);
        Line { port, agent: config.timeout_global(Some(PATIENCE)).build().into() }
    }

    pub(crate) fn to(&self, port: u16) -> Line {
        Line { port, agent: self.agent.clone() }
    }

    pub(crate) fn try_send(
        &self,
        method: &str,
        path: &str,
        headers: &[(&str, &str)],
        body: &[u8],
    ) -> Result<Reply, ureq::Error> {
        let request = Request::builder().method(method).uri(format!("http://127.0.0.1:{}{path}", self.port));
        let request = headers.iter().fold(request, |request, &(name, value)| request.header(name, value));
        let response = match method {
            "GET" => self.agent.run(request.body(()).unwrap()),
            _ => self.agent.run(request.body(body).unwrap()),
        };
        let (parts, mut body) = response?.into_parts();
        let text = String::from_utf8_lossy(&body.read_to_vec()?).into_owned();
        Ok(Reply { status: parts.status.as_u16(), headers: parts.headers, text })
    }

    pub(crate) fn send(&self, method: &str, path: &str, headers: &[(&str, &str)], body: &[u8]) -> Reply {
        self.try_send(method, path, headers, body).unwrap()
    }

    pub(crate) fn get(&self, path: &str) -> Reply {
        self.send("GET", path, &[], b"")
    }

    pub(crate) fn post(&self, path: &str, body: Value) -> Reply {
        self.send("POST", path, &[], body.to_string().as_bytes())
    }
}

pub(crate) struct Reply {
    pub(crate) status: u16,
    pub(crate) text: String,
    headers: HeaderMap,
}

impl Reply {
    pub(crate) fn header(&self, name: &str) -> &str {
        self.headers.get(name).map_or("", |value| value.to_str().unwrap())
    }

    #[track_caller]
    pub(crate) fn json(&self) -> Value {
        assert_eq!(self.header("content-type"), "application/json", "{}", self.text);
        serde_json::from_str(&self.text).unwrap()
    }

    #[track_caller]
    pub(crate) fn ok(&self) -> Value {
        assert_eq!(self.status, 200, "{}", self.text);
        self.json()
    }

    /// Checks that this is the given error, and returns its message.
    #[track_caller]
    pub(crate) fn refused(&self, status: u16, code: &str) -> String {
        let body = self.json();
        assert_eq!((self.status, body["error"].as_str()), (status, Some(code)), "{body}");
        body["message"].as_str().unwrap().into()
    }
}
