// Which part of the station is on screen, and which part should be.

import { untrack } from 'svelte';
import type { Spot } from '../../generated/astrojam';
import { CELL, Chart, distance, middleOf, nearest, type Point, type Rect } from './chart';
import type { Controls } from './controls.svelte';
import { cropped, frameOf, holds } from './framing';
import { placesIn } from './story';

/** Spaces that are smaller than this many pixels are for looking at, not for playing on. */
const PLAYABLE = 30;

/** What to bring into view, most urgent first, and how far from the edge. */
interface Subject {
  points: Point[];
  margin: number;
}

const NOTHING: Subject = { points: [], margin: 0 };
/** Enough for a whole space to show. */
const TIGHT = CELL / 2;
const ROOMY = CELL * 1.2;

export class Camera {
  readonly chart: Chart;
  /** What is on screen, in the drawing's units. */
  window = $state.raw<Rect>({ x: 0, y: 0, width: 0, height: 0 });
  /** The side of a space on screen, in pixels. */
  cell = $state(0);
  /** The space that the player last asked to be shown. */
  shown: string | undefined;
  #subject: Subject;

  constructor(private readonly controls: Controls) {
    const { table, selection } = controls;
    const berths = () => selection.offered({ is: 'join' }).flatMap(({ action }) => action.spots);
    this.chart = $derived(new Chart(table.view.station, controls.isJoining ? berths() : undefined));
    const scene = $derived(
      [
        table.body.step,
        table.events.length,
        table.advised?.move,
        table.coach.place,
        table.coach.chosen?.title,
        table.guide.page?.text,
      ].join(),
    );
    this.#subject = $derived.by(() => {
      void scene;
      return untrack(() => this.#choose());
    });
    this.shown = $derived.by(() => void scene);
  }

  /** The part of the drawing that is to be kept on screen. */
  get sight(): Rect | undefined {
    const frame = frameOf(this.#subject.points, this.window, TIGHT, this.#subject.margin);
    return frame && cropped(frame, this.chart);
  }

  get isFar(): boolean {
    return this.cell < PLAYABLE;
  }

  /** Goes to a space that the player asks for, and takes in the others too if they fit. */
  show(space: string, others: string[] = []): void {
    this.#subject = { points: [space, ...others].map(this.chart.at), margin: 2 * ROOMY };
    this.shown = space;
  }

  centreOn(space: string): void {
    this.#subject = { points: [this.chart.at(space)], margin: Infinity };
  }

  /** The window has another shape, as when the phone is turned. What matters now goes to its middle. */
  reframe(): void {
    const { stage, selection } = this.controls;
    const { at } = this.chart;
    let points = this.#led()?.points;
    if (!points && stage.is === 'aim') {
      const piece = at(stage.piece);
      const target = this.#lit.find(({ space }) => selection.isChosen(space)) ?? nearest(this.#lit, piece);
      points = [target ?? piece, piece];
    }
    if (this.shown) points = [at(this.shown)];
    this.#subject = { points: points ?? this.#choose().points, margin: Infinity };
  }

  /** The player has taken hold of the station. It stays where they put it until the next move. */
  release = (): void => {
    this.#subject = NOTHING;
  };

  #choose(): Subject {
    const { table } = this.controls;
    if (this.controls.isJoining) return NOTHING;
    if (!table.mustAct) return this.#latest();
    return this.#led() ?? this.#choice() ?? this.#latest();
  }

  get #lit(): Spot[] {
    return this.chart.spaces.filter(({ space }) => this.controls.selection.movesWith(space).length > 0);
  }

  /** The spaces of the card that a lesson or the coach is at. All come into view before its first tap, if they fit. */
  #led(): Subject | undefined {
    const { table, stage, plan, focus, placesOf } = this.controls;
    const cued = (table.cue?.moves ?? []).flatMap((move) => move.split(' ').filter(this.chart.has));
    const stroke = plan.find(({ when }) => when === 'now')?.stroke;
    const pencilled = stroke ? [stroke.from, stroke.to] : [];
    const action = table.advised?.action;
    const target = action && 'space' in action ? [action.space] : [];
    const isBegun = stage.is === 'pick' || stage.is === 'aim';
    // A note that is only read shows the item that it names, and its sign. They would push a move to the edge.
    const named = table.guide.isReading && !isBegun && focus ? placesOf(focus).slice(0, 2) : undefined;
    const places = named ?? [...target, ...pencilled, ...cued];
    if (places.length === 0) return undefined;
    const piece = stage.is === 'aim' ? [stage.piece] : [];
    const margin = isBegun && table.live ? TIGHT : 2 * ROOMY;
    return { points: [...places, ...piece].map(this.chart.at), margin };
  }

  /** The station stays still between the taps of a move, so long as something lit is in reach. */
  #choice(): Subject | undefined {
    const { stage } = this.controls;
    const lit = this.#lit;
    const piece = stage.is === 'aim' ? [this.chart.at(stage.piece)] : [];
    const middle = middleOf(this.window);
    const inReach = nearest(
      lit.filter((space) => holds(this.window, space, TIGHT)),
      middle,
    );
    if (inReach) return { points: [inReach], margin: TIGHT };
    const closest = nearest(lit, piece[0] ?? middle);
    if (!closest) return undefined;
    const around = lit.toSorted((a, b) => distance(a, closest) - distance(b, closest));
    return { points: [closest, ...piece, ...around], margin: ROOMY };
  }

  /** Where something last happened, or at the start the middle of the station. */
  #latest(): Subject {
    const { table } = this.controls;
    const { at, spaces } = this.chart;
    const event = table.events.findLast((event) => placesIn(event).length > 0);
    if (event) {
      // The player knows where their own move began, and the next may start where it ended.
      const isOwn = table.live && 'seat' in event && event.seat === table.body.seat;
      return {
        points: placesIn(event)
          .slice(0, isOwn ? 1 : 2)
          .map(at),
        margin: 1.5 * ROOMY,
      };
    }
    const mean = (axis: keyof Point) => spaces.reduce((sum, space) => sum + space[axis], 0) / spaces.length;
    return { points: [{ x: mean('x'), y: mean('y') }], margin: Infinity };
  }
}
