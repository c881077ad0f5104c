import { repairOracleSvg } from "./compare/repair.ts";

/** A page with both pictures, side by side and overlaid, below a title and further lines. */
export function diffPage([title, ...lines]: string[], oracleSvg: string, ourSvg: string): string {
  const oracle = image(repairOracleSvg(oracleSvg));
  const ours = image(ourSvg);
  return `<!doctype html>
<meta charset="utf-8">
<title>${escaped(title)}</title>
<style>
  body { font-family: sans-serif; background: white; }
  main { display: grid; grid-template-columns: repeat(3, minmax(0, 1fr)); gap: 0 1em; }
  img { display: block; max-width: 100%; }
  pre { white-space: pre-wrap; }
  .overlay { display: grid; align-self: start; grid-template-columns: minmax(0, max-content); }
  .overlay div { grid-area: 1 / 1; mix-blend-mode: multiply; place-self: start; }
  .overlay img { filter: grayscale(1); mix-blend-mode: screen; background: white; }
</style>
<h1>${escaped(title)}</h1>
<main>
  <h2>Graphviz</h2>
  <h2>dotloom</h2>
  <h2>Graphviz in red, dotloom in cyan</h2>
  ${oracle}
  ${ours}
  <div class="overlay">
    <div style="background: red">${oracle}</div>
    <div style="background: cyan">${ours}</div>
  </div>
</main>
<pre>${escaped(lines.join("\n"))}</pre>
`;
}

/** As an image, an SVG runs no script and shares no ids with the other. */
function image(svg: string): string {
  return `<img alt="" src="data:image/svg+xml,${encodeURIComponent(svg.toWellFormed())}">`;
}

function escaped(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
}
