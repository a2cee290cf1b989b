//! The routes, and what every response passes through.

mod assets;
mod extract;
mod rate_limit;
mod socket;
mod tables;

use std::num::NonZeroU32;
use std::sync::Arc;

use axum::extract::State;
use axum::http::{HeaderValue, Method, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Json, Router, middleware};
use tablenaut_catalog::GAMES;
use tablenaut_core::Info;
use tower_http::CompressionLevel;
use tower_http::compression::CompressionLayer;
use tower_http::compression::predicate::{NotForContentType, Predicate, SizeAbove};
use utoipa::openapi::security::{Http, HttpAuthScheme, SecurityScheme};
use utoipa::openapi::{self, ComponentsBuilder, OpenApi, OpenApiBuilder};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::error::Result;
use crate::lobby::Lobby;
use crate::wire::{ApiError, ErrorCode};

/// `'self'` covers sockets to the same origin. Svelte's transitions need inline styles.
const CONTENT_POLICY: &str = "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; \
    font-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

type Shared = State<Arc<Lobby>>;

pub(crate) fn router(lobby: Arc<Lobby>, rate_limit: Option<NonZeroU32>) -> Router {
    let (router, document) = OpenApiRouter::with_openapi(blank_document())
        .routes(routes!(games))
        .merge(tables::routes())
        .routes(routes!(socket::connect))
        .routes(routes!(health))
        .routes(routes!(metrics))
        .split_for_parts();
    let mut router = router
        .route("/api/openapi.json", get(async || Json(document)))
        .method_not_allowed_fallback(async |method: Method| wrong_method(&method))
        .fallback(assets::serve);
    if let Some(per_second) = rate_limit {
        router =
            router.layer(middleware::from_fn_with_state(rate_limit::start(per_second), rate_limit::admit));
    }
    let is_worth_packing =
        SizeAbove::new(1024).and(NotForContentType::IMAGES).and(NotForContentType::new("font/"));
    router
        .layer(middleware::map_response_with_state(lobby.clone(), finish))
        .layer(CompressionLayer::new().quality(CompressionLevel::Precise(2)).compress_when(is_worth_packing))
        .with_state(lobby)
}

fn blank_document() -> OpenApi {
    let token = SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer));
    OpenApiBuilder::new()
        .info(openapi::Info::new("Tablenaut", env!("CARGO_PKG_VERSION")))
        .components(Some(ComponentsBuilder::new().security_scheme("token", token).build()))
        .build()
}

fn wrong_method(method: &Method) -> ApiError {
    ErrorCode::WrongMethod.because(format!("This address does not take {method}."))
}

async fn finish(State(lobby): Shared, mut response: Response) -> Response {
    lobby.metrics.note_response(response.status().as_u16());
    for (name, value) in [
        (header::CACHE_CONTROL, "no-store"),
        (header::CONTENT_SECURITY_POLICY, CONTENT_POLICY),
        // A table's address is its invitation.
        (header::REFERRER_POLICY, "no-referrer"),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    ] {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}

/// List the games, with their player counts and options
#[utoipa::path(get, path = "/api/games", responses((status = OK, body = Vec<Object>)))]
async fn games() -> Json<&'static [Info]> {
    Json(GAMES)
}

/// Check that the server runs and can read its database
#[utoipa::path(get, path = "/healthz", responses((status = OK, body = str), (status = 503, body = ApiError)))]
async fn health(State(lobby): Shared) -> Result<&'static str> {
    lobby.store.check().await.map(|()| "ok\n")
}

/// Get figures for Prometheus
#[utoipa::path(get, path = "/metrics", responses((status = OK, body = str)))]
async fn metrics(State(lobby): Shared) -> impl IntoResponse {
    let format = "application/openmetrics-text; version=1.0.0; charset=utf-8";
    ([(header::CONTENT_TYPE, format)], lobby.metrics.render(lobby.open_tables()))
}
