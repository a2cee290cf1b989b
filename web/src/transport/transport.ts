// How the client reaches tables. Screens know only these interfaces, and not what is behind them.

import type * as Api from '../generated/api';

/** What a viewer can read from a table. `docs/api.md` describes each under the route of its name. */
export interface Queries {
  body(): Api.TableBody;
  content(): unknown;
  log(page: { from: number }): Api.LogPage;
  chat(page: { from: number }): Api.ChatPage;
  explain(attempt: { move: string }): Api.Explanation;
  hint(): Api.Hint;
  record(): Blob;
  qr(): Api.Qr;
}

/** What a viewer can do at a table. */
export interface Commands {
  moves(play: Api.Play): Api.TableBody;
  undo(undo: Api.Undo): Api.TableBody;
  settings(settings: Api.Settings): Api.TableBody;
  chat(line: Api.Say): Api.TableBody;
  hold(hold: Api.AskHold): Api.TableBody;
  away(absence: Api.Away): Api.TableBody;
  reseat(seating: Api.Reseat): Api.TableBody;
  resign(): Api.TableBody;
  rematch(): Api.TableBody;
  seats(newcomer: Api.Join): Api.Seated;
  gestures(point: Api.Point): Api.Gesture;
}

/** Makes one of a set of requests, by its name. It rejects with a `Failure` if the table refuses. */
type Request<Set extends Record<keyof Set, (params: never) => unknown>> = <Name extends keyof Set>(
  name: Name,
  ...params: Parameters<Set[Name]>
) => Promise<ReturnType<Set[Name]>>;

/** Hears what a table says without being asked. */
export interface Listener {
  body(body: Api.TableBody): void;
  gesture(gesture: Api.Gesture): void;
  online(online: boolean): void;
  /** The table will never serve this viewer again. */
  refused(message: string): void;
}

/** One viewer's connection to one table. */
export interface Transport {
  /** False for a replay, at which nothing can be played. */
  readonly live: boolean;
  /** The secret that holds the viewer's seat. A spectator has none. */
  readonly token: string | null;
  query: Request<Queries>;
  command: Request<Commands>;
  /** Returns the function that stops listening. */
  listen(listener: Listener): () => void;
}

/** Whatever keeps the tables and runs the rules. */
export interface Host {
  games(): Promise<Api.GameInfo[]>;
  bots(): Promise<string[]>;
  openTable(table: Api.NewTable): Promise<Api.TableBody>;
  /** Without a token, the viewer is a spectator. */
  transport(id: string, token?: string | null): Transport;
  /** Some positions of a record, from a step on, as a seat or a spectator saw them. */
  replay(record: Blob, seat: number | null, from: number): Promise<Api.Replay>;
  /** Mistakes are looked for after `from` steps. */
  review(record: Blob, seat: number | null, from: number): Promise<Api.Review>;
}

/** A refused request, or one that got no answer. */
export class Failure extends Error {
  constructor(
    readonly code: Api.ErrorCode | 'unreachable',
    message: string,
  ) {
    super(message);
  }
}

export const failedWith = (error: unknown, ...codes: Failure['code'][]): boolean =>
  error instanceof Failure && codes.includes(error.code);

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
