/** The links and tooltips that attributes give to graphs, nodes, edges and edges' labels. */

import type { DrawnLabel } from "../core/model/drawn/drawing.ts";
import { decodeEntities } from "../core/shapes/text/entities.ts";
import type { Hyperlink } from "./painter.ts";
import { expand, idOf, labelText, type Subject } from "./subject.ts";

/** The link of a graph, cluster or node, or of an edge's line. */
export function hyperlinkOf(subject: Subject): Hyperlink {
  const { attributes } = subject.source;
  let url = attributes.text("href") || attributes.text("URL");
  let target = attributes.text("target");
  let tooltip = attributes.text("tooltip");
  if (subject.kind === "edge") {
    url = attributes.text("edgehref") || attributes.text("edgeURL") || url;
    target = attributes.text("edgetarget") || target;
    tooltip ||= attributes.text("edgetooltip");
  }
  return makeHyperlink(subject, idOf(subject), url, target, tooltip, labelText(subject));
}

/** The link of one of an edge's labels. `prefix` starts the names of its attributes. */
export function edgeLabelHyperlink(
  edge: Subject,
  prefix: "label" | "head" | "tail",
  label: DrawnLabel,
): Hyperlink {
  const { attributes } = edge.source;
  const url = attributes.text(prefix + "href") || attributes.text(prefix + "URL") ||
    attributes.text("href") || attributes.text("URL");
  const target = attributes.text(prefix + "target") || attributes.text("target");
  const tooltip = attributes.text(prefix + "tooltip");
  // An external label shares the main label's link, and so its default tooltip.
  return prefix === "label"
    ? makeHyperlink(edge, `${idOf(edge)}-label`, url, target, tooltip, labelText(edge))
    : makeHyperlink(edge, `${idOf(edge)}-${prefix}label`, url, target, tooltip, label.content.text);
}

function makeHyperlink(
  subject: Subject,
  id: string,
  url: string,
  target: string,
  tooltip: string,
  label = "",
): Hyperlink {
  return {
    id,
    url: expand(url, subject),
    target: expand(target, subject),
    tooltip: tooltip ? expand(unescapeTooltip(tooltip), subject) : label,
    tooltipStated: tooltip !== "",
  };
}

/** This drops every other backslash too, so a tooltip needs `\\N` for the node's name. */
function unescapeTooltip(text: string): string {
  return decodeEntities(text).replace(
    /\\(.?)/gs,
    (_, letter: string) => letter === "n" || letter === "l" ? "\n" : letter === "r" ? "\r" : letter,
  );
}
