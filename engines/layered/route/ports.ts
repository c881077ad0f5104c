/** The ports as routing has them. It settles, moves and unclips some, and leaves the links alone. */

import type { DrawnLabel } from "../../../core/model/drawn/drawing.ts";
import type { Port } from "../../../core/model/drawn/shape.ts";
import type { End, Link, Vertex } from "../graph.ts";

/** What a route runs along: a link, or a stand-in for one, such as its reverse. */
export interface Leg {
  readonly tail: Vertex;
  readonly head: Vertex;
  /** As they were before routing. `Ports` has the present ones. */
  readonly tailPort: Port;
  readonly headPort: Port;
  readonly label: DrawnLabel | undefined;
  /** The link of the edge that gets the route. */
  readonly original: Link | undefined;
}

/** Whether a link points up, or to the left. */
export function isBackward({ tail, head }: Link): boolean {
  return tail.rank === head.rank ? tail.order > head.order : tail.rank > head.rank;
}

export class Ports {
  readonly #changed = { tail: new Map<Leg, Port>(), head: new Map<Leg, Port>() };

  at(leg: Leg, end: End): Port {
    return this.#changed[end].get(leg) ?? (end === "tail" ? leg.tailPort : leg.headPort);
  }

  set(leg: Leg, end: End, port: Port): void {
    this.#changed[end].set(leg, port);
  }

  anyDefined(leg: Leg): boolean {
    return this.at(leg, "tail").defined || this.at(leg, "head").defined;
  }

  /** The link itself if it points down or to the right, and otherwise its reverse. */
  forward(link: Link): Leg {
    if (!isBackward(link)) return link;
    const { tail, head, label, original } = link;
    const [tailPort, headPort] = [this.at(link, "head"), this.at(link, "tail")];
    return { tail: head, head: tail, tailPort, headPort, label, original };
  }
}
