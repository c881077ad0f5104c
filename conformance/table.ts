/** Rows of cells in aligned columns: the first to the left, the others to the right. */
export function alignedTable(rows: readonly (readonly string[])[]): string {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const pad = (cell: string, column: number) =>
    column === 0 ? cell.padEnd(widths[0]) : cell.padStart(widths[column]);
  return rows.map((row) => row.map(pad).join("  ").trimEnd()).join("\n");
}

export function markdownTable([heading, ...rows]: readonly (readonly string[])[]): string {
  const rule = heading.map((_, column) => column === 0 ? "---" : "--:");
  return [heading, rule, ...rows].map((row) => `| ${row.join(" | ")} |`).join("\n");
}
