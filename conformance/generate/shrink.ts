import type { Statement } from "./statement.ts";

/** Cuts statements and attributes from a graph until no single cut leaves it failing. */
export async function shrink(
  graph: Statement,
  stillFails: (candidate: Statement) => Promise<boolean>,
): Promise<Statement> {
  let smallest = graph;
  // After a cut the search goes on from the same place, so that it does not retry what just failed.
  for (let index = 0, sinceCut = 0;; index++) {
    const candidates = [...smallerThan(smallest)];
    if (sinceCut++ >= candidates.length) return smallest;
    const candidate = candidates[index %= candidates.length];
    if (!await stillFails(candidate)) continue;
    smallest = candidate;
    sinceCut = 0;
    index--;
  }
}

/** Each way to leave out one statement, one pair of braces or one attribute, larger cuts first. */
function* smallerThan(statement: Statement): Generator<Statement> {
  const { settings, body = [] } = statement;
  for (const [index, child] of body.entries()) {
    yield { ...statement, body: body.toSpliced(index, 1) };
    if (child.body) yield { ...statement, body: body.toSpliced(index, 1, ...child.body) };
  }
  for (const index of settings.keys()) {
    yield { ...statement, settings: settings.toSpliced(index, 1) };
  }
  for (const [index, child] of body.entries()) {
    for (const smaller of smallerThan(child)) {
      yield { ...statement, body: body.with(index, smaller) };
    }
  }
}
