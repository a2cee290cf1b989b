//! The routes about the game at a table. Their doc comments are the OpenAPI summaries.

use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::State;
use axum::extract::ws::Utf8Bytes;
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use serde::Deserialize;
use serde_json::value::RawValue;
use tablenaut_table::{ApiError, Command, DealJob, Table, deal};
use utoipa::IntoParams;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::error::Reply;
use super::extract::{Bearer, Body, LargeBody, Params, Shared};
use crate::app::App;
use crate::clients::Client;
use crate::handle::TableHandle;
use crate::subscribers::{Subscribers, render};
use crate::system::now;
use crate::wire::{
    Edition, Explanation, Gesture, Hint, LogPage, NewTable, Play, Point, Settings, TableBody, Undo, World,
};

pub(super) fn routes() -> OpenApiRouter<Arc<App>> {
    OpenApiRouter::new()
        .routes(routes!(create))
        .routes(routes!(show))
        .routes(routes!(play))
        .routes(routes!(undo))
        .routes(routes!(configure))
        .routes(routes!(point))
        .routes(routes!(log))
        .routes(routes!(explain))
        .routes(routes!(hint))
        .routes(routes!(content))
        .routes(routes!(edition))
        .routes(routes!(world))
        .routes(routes!(record))
}

/// A `TableBody` that is JSON already.
pub(super) struct Rendered(Utf8Bytes);

impl IntoResponse for Rendered {
    fn into_response(self) -> Response {
        ([(header::CONTENT_TYPE, HeaderValue::from_static("application/json"))], Bytes::from(self.0))
            .into_response()
    }
}

/// Carries out a command for a token's seat, and answers with the new body for that token.
pub(super) async fn act(table: TableHandle, Bearer(token): Bearer, command: Command) -> Reply<Rendered> {
    let change = move |table: &mut Table, now| {
        let before = table.entries();
        table.command(table.seat(token.as_ref())?, &command, now)?;
        // Whoever has left a seat is a spectator.
        Ok((table.seat(token.as_ref()).ok(), table.entries() > before))
    };
    let answer = |(viewer, has_changed), table: &Table, subscribers: &mut Subscribers| {
        // A body that was pushed earlier has an old time in it.
        let pushed = subscribers.pushed(table, viewer).filter(|_| has_changed);
        Ok(Rendered(pushed.unwrap_or_else(|| render(&table.body(viewer, now())))))
    };
    Ok(table.write(change, answer).await?)
}

/// Declares routes whose JSON body is a [`Command`].
macro_rules! command_routes {
    ($(#[doc = $summary:tt] $name:ident: $path:tt, $body:ident => $command:path;)*) => {$(
        #[doc = $summary]
        #[utoipa::path(post, path = $path, params(("id" = String, Path)), request_body = $body,
            security(("token" = [])), responses((status = OK, body = TableBody), (status = "default", body = ApiError)))]
        async fn $name(table: TableHandle, token: Bearer, Body(body): Body<$body>) -> Reply<Rendered> {
            act(table, token, $command(body)).await
        }
    )*};
}
pub(super) use command_routes;

command_routes! {
    /// Play a move
    play: "/api/tables/{id}/moves", Play => Command::Play;
    /// Take back your last move
    undo: "/api/tables/{id}/undo", Undo => Command::Undo;
    /// Set the bots' pace, or your standing auto-pass
    configure: "/api/tables/{id}/settings", Settings => Command::Configure;
}

/// Make a table
#[utoipa::path(post, path = "/api/tables", request_body = NewTable,
    responses((status = CREATED, body = TableBody), (status = "default", body = ApiError)))]
async fn create(
    State(app): Shared,
    Extension(client): Extension<Client>,
    Body(asked): LargeBody<NewTable>,
) -> Reply<impl IntoResponse> {
    open(app, client, Box::new(|luck| deal(asked, luck))).await
}

/// Deals and stores a table, and answers with the spectator's body.
pub(super) async fn open(app: Arc<App>, client: Client, deal: DealJob) -> Reply<impl IntoResponse> {
    app.clients.admit_table(client)?;
    let id = app.create_table(deal).await?;
    let location = format!("/api/tables/{id}");
    Ok((
        StatusCode::CREATED,
        [(header::LOCATION, location)],
        show(TableHandle { app, id }, Bearer(None)).await?,
    ))
}

/// Look at a table, from a seat or as a spectator
#[utoipa::path(get, path = "/api/tables/{id}", params(("id" = String, Path)), security((), ("token" = [])),
    responses((status = OK, body = TableBody), (status = "default", body = ApiError)))]
pub(super) async fn show(table: TableHandle, Bearer(token): Bearer) -> Reply<Rendered> {
    let body = table.read(move |table| Ok(render(&table.body(table.viewer(token.as_ref())?, now()))));
    Ok(Rendered(body.await?))
}

/// Point at something on the table, for the others to see
#[utoipa::path(post, path = "/api/tables/{id}/gestures", params(("id" = String, Path)), request_body = Point,
    security(("token" = [])), responses((status = OK, body = Gesture), (status = "default", body = ApiError)))]
async fn point(table: TableHandle, Bearer(token): Bearer, Body(point): Body<Point>) -> Reply<Json<Gesture>> {
    let check = move |table: &mut Table, now| table.point(table.seat(token.as_ref())?, &point.at, now);
    let send = |gesture: Gesture, _: &Table, subscribers: &mut Subscribers| {
        subscribers.send_gesture(serde_json::json!(gesture).to_string());
        Ok(gesture)
    };
    let gesture = table.write(check, send).await?;
    table.app.store.share_gesture(&table.id, &gesture).await?;
    Ok(Json(gesture))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct PageQuery {
    /// The index to begin at; 0 if left out.
    pub(super) from: Option<usize>,
}

/// Read your log, from an index to its end
#[utoipa::path(get, path = "/api/tables/{id}/log", params(("id" = String, Path), PageQuery),
    security((), ("token" = [])), responses((status = OK, body = LogPage), (status = "default", body = ApiError)))]
async fn log(
    table: TableHandle,
    Bearer(token): Bearer,
    Params(query): Params<PageQuery>,
) -> Reply<Json<LogPage>> {
    let from = query.from.unwrap_or(0);
    Ok(Json(table.read(move |table| Ok(table.log(table.viewer(token.as_ref())?, from))).await?))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct ExplainQuery {
    /// The move's text form.
    #[serde(rename = "move")]
    text: String,
}

/// Ask whether a move is legal, and if not, why
#[utoipa::path(get, path = "/api/tables/{id}/explain", params(("id" = String, Path), ExplainQuery),
    security(("token" = [])), responses((status = OK, body = Explanation), (status = "default", body = ApiError)))]
async fn explain(
    table: TableHandle,
    Bearer(token): Bearer,
    Params(query): Params<ExplainQuery>,
) -> Reply<Json<Explanation>> {
    Ok(Json(table.read(move |table| table.explain(table.seat(token.as_ref())?, &query.text)).await?))
}

/// Ask the coach for the best moves
#[utoipa::path(get, path = "/api/tables/{id}/hint", params(("id" = String, Path)), security(("token" = [])),
    responses((status = OK, body = Hint), (status = "default", body = ApiError)))]
async fn hint(table: TableHandle, Bearer(token): Bearer) -> Reply<Json<Hint>> {
    let job = table.read(move |table| table.hint(table.seat(token.as_ref())?)).await?;
    Ok(Json(table.app.workers.hints.run(job).await?))
}

/// Get the faces of the table's cards and boards
#[utoipa::path(get, path = "/api/tables/{id}/content", params(("id" = String, Path)),
    responses((status = OK, body = Object), (status = "default", body = ApiError)))]
async fn content(table: TableHandle) -> Reply<Json<Box<RawValue>>> {
    Ok(Json(table.read(|table| Ok(table.content())).await?))
}

/// Get the table's game, rules revision, players, options and pack
#[utoipa::path(get, path = "/api/tables/{id}/edition", params(("id" = String, Path)),
    responses((status = OK, body = Edition), (status = "default", body = ApiError)))]
async fn edition(table: TableHandle) -> Reply<Json<Edition>> {
    Ok(Json(table.read(|table| Ok(table.edition())).await?))
}

/// Get a state that agrees with what the seat knows, for the Python package
#[utoipa::path(get, path = "/api/tables/{id}/world", params(("id" = String, Path)), security(("token" = [])),
    responses((status = OK, body = World), (status = "default", body = ApiError)))]
async fn world(table: TableHandle, Bearer(token): Bearer) -> Reply<Json<World>> {
    Ok(Json(table.read(move |table| table.world(table.seat(token.as_ref())?)).await?))
}

/// Get the record of a finished game
#[utoipa::path(get, path = "/api/tables/{id}/record", params(("id" = String, Path)),
    responses((status = OK, body = Object), (status = "default", body = ApiError)))]
async fn record(table: TableHandle) -> Reply<impl IntoResponse> {
    Ok(([(header::CONTENT_TYPE, "application/json")], table.read(Table::record).await?.to_json()))
}
