//! The routes under `/api/tables`. Their doc comments are the OpenAPI summaries.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use serde::Deserialize;
use serde_json::value::RawValue;
use tablenaut_core::Seat;
use utoipa::IntoParams;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::Shared;
use super::extract::{Bearer, Body, Params};
use crate::error::Result;
use crate::journal::{Time, now};
use crate::lobby::Lobby;
use crate::secrets::TableId;
use crate::table::{Name, Table};
use crate::wire::{
    ApiError, Explanation, Gesture, Join, LogPage, NewTable, Play, Point, Seated, Settings, TableBody, Undo,
};

pub(super) fn routes() -> OpenApiRouter<Arc<Lobby>> {
    OpenApiRouter::new()
        .routes(routes!(create))
        .routes(routes!(show))
        .routes(routes!(sit))
        .routes(routes!(play))
        .routes(routes!(undo))
        .routes(routes!(configure))
        .routes(routes!(point))
        .routes(routes!(log))
        .routes(routes!(explain))
        .routes(routes!(content))
        .routes(routes!(record))
}

/// Changes a table on behalf of a seat, and answers with that seat's new body.
async fn act(
    lobby: &Arc<Lobby>,
    id: &TableId,
    Bearer(token): Bearer,
    change: impl FnOnce(&mut Table, Seat, Time) -> Result<()> + Send + 'static,
) -> Result<Json<TableBody>> {
    let work = move |table: &mut Table| {
        let (seat, now) = (table.seat(token.as_ref())?, now());
        change(table, seat, now)?;
        Ok(Json(table.body(Some(seat), now)))
    };
    lobby.at(id, work).await
}

/// Make a table
#[utoipa::path(post, path = "/api/tables", request_body = NewTable,
    responses((status = CREATED, body = TableBody), (status = "default", body = ApiError)))]
async fn create(State(lobby): Shared, Body(asked): Body<NewTable>) -> Result<impl IntoResponse> {
    let id = lobby.create(asked).await?;
    let body = lobby.at(&id, |table| Ok(table.body(None, now()))).await?;
    Ok((StatusCode::CREATED, [(header::LOCATION, format!("/api/tables/{id}"))], Json(body)))
}

/// Look at a table, from a seat or as a spectator
#[utoipa::path(get, path = "/api/tables/{id}", params(("id" = String, Path)), security((), ("token" = [])),
    responses((status = OK, body = TableBody), (status = "default", body = ApiError)))]
async fn show(State(lobby): Shared, id: TableId, Bearer(token): Bearer) -> Result<Json<TableBody>> {
    lobby.at(&id, move |table| Ok(Json(table.body(table.viewer(token.as_ref())?, now())))).await
}

/// Take the first free seat
#[utoipa::path(post, path = "/api/tables/{id}/seats", params(("id" = String, Path)), request_body = Join,
    responses((status = OK, body = Seated), (status = "default", body = ApiError)))]
async fn sit(State(lobby): Shared, id: TableId, Body(join): Body<Join>) -> Result<Json<Seated>> {
    let name = Name::new(&join.name)?;
    lobby.at(&id, |table| table.sit(name, now()).map(Json)).await
}

/// Play a move
#[utoipa::path(post, path = "/api/tables/{id}/moves", params(("id" = String, Path)), request_body = Play,
    security(("token" = [])), responses((status = OK, body = TableBody), (status = "default", body = ApiError)))]
async fn play(
    State(lobby): Shared,
    id: TableId,
    token: Bearer,
    Body(play): Body<Play>,
) -> Result<Json<TableBody>> {
    act(&lobby, &id, token, move |table, seat, now| table.play(seat, play.text, play.step, now)).await
}

/// Take back your last move
#[utoipa::path(post, path = "/api/tables/{id}/undo", params(("id" = String, Path)), request_body = Undo,
    security(("token" = [])), responses((status = OK, body = TableBody), (status = "default", body = ApiError)))]
async fn undo(
    State(lobby): Shared,
    id: TableId,
    token: Bearer,
    Body(undo): Body<Undo>,
) -> Result<Json<TableBody>> {
    act(&lobby, &id, token, move |table, seat, now| table.undo(seat, undo.step, now)).await
}

/// Set the bots' pace, or your standing auto-pass
#[utoipa::path(post, path = "/api/tables/{id}/settings", params(("id" = String, Path)), request_body = Settings,
    security(("token" = [])), responses((status = OK, body = TableBody), (status = "default", body = ApiError)))]
async fn configure(
    State(lobby): Shared,
    id: TableId,
    token: Bearer,
    Body(settings): Body<Settings>,
) -> Result<Json<TableBody>> {
    let change = move |table: &mut Table, seat, now| {
        table.configure(seat, &settings, now);
        Ok(())
    };
    act(&lobby, &id, token, change).await
}

/// Point at something on the table, for the others to see
#[utoipa::path(post, path = "/api/tables/{id}/gestures", params(("id" = String, Path)), request_body = Point,
    security(("token" = [])), responses((status = OK, body = Gesture), (status = "default", body = ApiError)))]
async fn point(
    State(lobby): Shared,
    id: TableId,
    Bearer(token): Bearer,
    Body(point): Body<Point>,
) -> Result<Json<Gesture>> {
    lobby.point(&id, token, point.at).await.map(Json)
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct LogQuery {
    /// The index of the first event; 0 if left out.
    from: Option<usize>,
}

/// Read your log, from an index to its end
#[utoipa::path(get, path = "/api/tables/{id}/log", params(("id" = String, Path), LogQuery),
    security((), ("token" = [])), responses((status = OK, body = LogPage), (status = "default", body = ApiError)))]
async fn log(
    State(lobby): Shared,
    id: TableId,
    Bearer(token): Bearer,
    Params(query): Params<LogQuery>,
) -> Result<Json<LogPage>> {
    lobby
        .at(&id, move |table| Ok(Json(table.log(table.viewer(token.as_ref())?, query.from.unwrap_or(0)))))
        .await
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
    State(lobby): Shared,
    id: TableId,
    Bearer(token): Bearer,
    Params(query): Params<ExplainQuery>,
) -> Result<Json<Explanation>> {
    lobby.at(&id, move |table| table.explain(table.seat(token.as_ref())?, &query.text).map(Json)).await
}

/// Get the faces of the table's cards and boards
#[utoipa::path(get, path = "/api/tables/{id}/content", params(("id" = String, Path)),
    responses((status = OK, body = Object), (status = "default", body = ApiError)))]
async fn content(State(lobby): Shared, id: TableId) -> Result<Json<Box<RawValue>>> {
    lobby.at(&id, |table| Ok(Json(table.content()))).await
}

/// Get the record of a finished game
#[utoipa::path(get, path = "/api/tables/{id}/record", params(("id" = String, Path)),
    responses((status = OK, body = Object), (status = "default", body = ApiError)))]
async fn record(State(lobby): Shared, id: TableId) -> Result<impl IntoResponse> {
    let record = lobby.at(&id, |table| table.record()).await?;
    Ok(([(header::CONTENT_TYPE, "application/json")], record.to_json()))
}
