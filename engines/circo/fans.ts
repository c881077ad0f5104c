/** Divides the space around a block among the subtrees attached to it. */

export const TURN = 2 * Math.PI;

/** A subtree, as the circle around it. */
interface Disc {
  readonly radius: number;
}

/** The subtrees attached to one node, side by side on an arc around its block. */
export interface Fan<Subtree extends Disc = Disc> {
  readonly anchor: number;
  readonly angle: number;
  readonly subtrees: readonly Subtree[];
  /** The length of arc that they need, and the radius of the widest. */
  readonly length: number;
  readonly widest: number;
  /** The arc's least radius, and the factor that enlarges it to keep clear of other fans. */
  readonly nearest: number;
  stretch: number;
}

export function fanOf<Subtree extends Disc>(
  anchor: number,
  angle: number,
  subtrees: readonly Subtree[],
  blockRadius: number,
  gap: number,
): Fan<Subtree> {
  const length = subtrees.reduce((sum, { radius }) => sum + (2 * radius + gap), 0);
  const widest = subtrees.reduce((most, { radius }) => Math.max(most, radius), 0);
  const nearest = blockRadius + gap + widest;
  return { anchor, angle, subtrees, length, widest, nearest, stretch: 1 };
}

/** Pushes fans outwards until each fits beside the next. */
export function spreadFans(fans: readonly Fan[]): void {
  const separate = (a: Fan, b: Fan, angle: number): void => {
    const needed = a.length * b.nearest + b.length * a.nearest;
    const stretch = needed / (2 * angle * a.nearest * b.nearest);
    for (const fan of [a, b]) fan.stretch = Math.max(fan.stretch, stretch);
  };
  if (fans.length === 2) {
    const angle = fans[1].angle - fans[0].angle;
    separate(fans[0], fans[1], angle > Math.PI ? TURN - angle : angle);
  } else if (fans.length > 2) {
    fans.forEach((fan, index) => {
      const next = fans[(index + 1) % fans.length];
      separate(fan, next, next.angle - fan.angle + (next === fans[0] ? TURN : 0));
    });
  }
}

/** Where the centres of a fan's subtrees go. */
interface Arc {
  readonly radius: number;
  readonly angles: readonly number[];
  readonly middle: number;
}

/** For a block of one node: spreads the subtrees over the whole circle, from angle 0. */
export function arcAroundNode({ subtrees, length, nearest }: Fan, gap: number): Arc {
  const radius = Math.max(nearest, length / TURN);
  const spare = Math.max(TURN * radius - length, 0);
  const gapAngle = (gap + spare / subtrees.length) / radius;
  let angle = 0;
  const angles = subtrees.map((child, index) => {
    const half = child.radius / radius;
    const center = index === 0 ? 0 : subtrees.length === 2 ? Math.PI : angle + half;
    angle = center + (half + gapAngle);
    return center;
  });
  return { radius, angles, middle: angles.at(-1)! / 2 };
}

/** For a larger block: centres the fan on the node that it is attached to. */
export function arcBesideBlock(fan: Fan, gap: number): Arc {
  const radius = fan.stretch * fan.nearest;
  const ends: number[] = [];
  const angles = fan.subtrees.map((child) => {
    const half = child.radius / radius + gap / radius / 2;
    const start = ends.at(-1) ?? fan.angle - fan.length / (2 * radius);
    const center = fan.subtrees.length === 1 ? fan.angle : start + half;
    ends.push(center + half);
    return center;
  });
  return { radius, angles, middle: ends[(ends.length - 1) >> 1] };
}
