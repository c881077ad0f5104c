export interface Example {
  readonly engine: string;
  readonly source: string;
}

/** The first is what a new visitor sees. */
export const EXAMPLES: Readonly<Record<string, Example>> = {
  Clusters: {
    engine: "dot",
    source: `digraph {
  node [shape=box, style="rounded,filled", fillcolor=honeydew]

  subgraph cluster_build {
    label="Build"
    compile -> link
  }
  subgraph cluster_check {
    label="Check"
    lint; test
  }

  commit -> { compile lint }
  link -> test
  { test lint } -> release
  test -> commit [label="fails", style=dashed]
}
`,
  },
  "State machine": {
    engine: "dot",
    source: `digraph {
  rankdir=LR
  node [shape=circle]
  start [shape=point]
  start -> closed
  closed -> open [label=push]
  open -> closed [label=release]
  closed -> locked [label=lock]
  locked -> closed [label=unlock]
  locked -> locked [label=push]
}
`,
  },
  Tables: {
    engine: "dot",
    source: `digraph {
  rankdir=LR
  node [shape=plain]
  order [label=<<table border="0" cellborder="1" cellspacing="0">
    <tr><td bgcolor="lightblue"><b>order</b></td></tr>
    <tr><td>id</td></tr>
    <tr><td port="buyer">buyer</td></tr>
  </table>>]
  person [shape=record, label="person|<id> id|name"]
  order:buyer -> person:id [arrowtail=crow, dir=both]
}
`,
  },
  Springs: {
    engine: "neato",
    source: `graph {
  node [shape=circle]
  a -- b -- c -- d -- a
  e -- f -- g -- h -- e
  a -- e; b -- f; c -- g; d -- h
}
`,
  },
  Rings: {
    engine: "twopi",
    source: `graph {
  root=sun; ranksep=1.4
  sun -- { mercury venus earth mars jupiter }
  earth -- moon
  mars -- { phobos deimos }
  jupiter -- { io europa ganymede callisto }
}
`,
  },
  Treemap: {
    engine: "patchwork",
    source: `graph {
  node [style=filled]
  rent [area=40, fillcolor=lightblue]
  food [area=20, fillcolor=palegreen]
  travel [area=12, fillcolor=khaki]
  books [area=6, fillcolor=pink]
}
`,
  },
};
