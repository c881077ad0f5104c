/// <reference lib="dom" />

/** Turns the mouse, fingers and keys into moves of a picture. */

import { distance, type Point } from "../../core/math/geometry.ts";

export interface Movable {
  pan(by: Point): void;
  /** About a point of the window, or else about the middle of the stage. */
  zoom(factor: number, pivot?: Point): void;
  fit(): void;
  /** A press that was no drag. */
  tap(target: Element, event: PointerEvent): void;
}

export const ZOOM_STEP = 1.4;
const PAN_STEP = 60;
/** How far a press may wander, in pixels, and still be a tap. */
const SLACK = 6;
/** The turn of the wheel, in pixels, that doubles the size. A touchpad's pinch gives far less. */
const [WHEEL_DOUBLING, PINCH_DOUBLING] = [350, 70];

export function followGestures(stage: HTMLElement, picture: Movable): void {
  followPointers(stage, picture);
  followKeys(stage, picture);
  stage.addEventListener("wheel", (event) => {
    event.preventDefault();
    const doubling = event.ctrlKey ? PINCH_DOUBLING : WHEEL_DOUBLING;
    picture.zoom(2 ** (-event.deltaY / doubling), pointOf(event));
  }, { passive: false });
}

function followPointers(stage: HTMLElement, picture: Movable): void {
  const pointers = new Map<number, Point>();
  let press: { readonly target: Element; readonly start: Point } | undefined;

  stage.onpointerdown = (event) => {
    if (event.button !== 0) return;
    const [target, start] = [event.composedPath()[0] as Element, pointOf(event)];
    press = pointers.size === 0 ? { target, start } : undefined;
    pointers.set(event.pointerId, start);
    stage.setPointerCapture(event.pointerId);
  };
  stage.onpointermove = (event) => {
    const [from, to] = [pointers.get(event.pointerId), pointOf(event)];
    if (!from || (press && distance(press.start, to) < SLACK)) return;
    press = undefined;
    pointers.set(event.pointerId, to);
    const other = [...pointers.values()].find((point) => point !== to);
    // Each finger of a pinch does half of the panning.
    const share = 1 / pointers.size;
    picture.pan({ x: share * (to.x - from.x), y: share * (to.y - from.y) });
    if (!other) return;
    const middle = { x: (to.x + other.x) / 2, y: (to.y + other.y) / 2 };
    picture.zoom(Math.max(distance(to, other), 1) / Math.max(distance(from, other), 1), middle);
  };
  stage.onpointerup = stage.onpointercancel = (event) => {
    if (!pointers.delete(event.pointerId)) return;
    if (press && event.type === "pointerup") picture.tap(press.target, event);
    press = undefined;
  };
}

function followKeys(stage: HTMLElement, picture: Movable): void {
  const moves = new Map([
    ["ArrowLeft", () => picture.pan({ x: PAN_STEP, y: 0 })],
    ["ArrowRight", () => picture.pan({ x: -PAN_STEP, y: 0 })],
    ["ArrowUp", () => picture.pan({ x: 0, y: PAN_STEP })],
    ["ArrowDown", () => picture.pan({ x: 0, y: -PAN_STEP })],
    ["+", () => picture.zoom(ZOOM_STEP)],
    ["=", () => picture.zoom(ZOOM_STEP)],
    ["-", () => picture.zoom(1 / ZOOM_STEP)],
    ["0", () => picture.fit()],
  ]);
  stage.onkeydown = (event) => {
    const move = moves.get(event.key);
    if (!move || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    move();
  };
}

function pointOf({ clientX, clientY }: MouseEvent): Point {
  return { x: clientX, y: clientY };
}
