/** A Markdown table whose columns line up in a terminal too. */
export function formatTable(header: readonly string[], rows: readonly (readonly (string | number)[])[]): string {
  const cells = [header, ...rows].map((row) => row.map((cell) => String(cell).replaceAll('|', '\\|')));
  const widths = header.map((_, column) => Math.max(3, ...cells.map((row) => row[column].length)));
  cells.splice(
    1,
    0,
    widths.map((width) => '-'.repeat(width)),
  );
  return cells.map((row) => `| ${row.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |`).join('\n');
}

/** A dash stands for a figure that the data does not define. */
export function figure(value: number | undefined, digits = 3): string {
  return value === undefined || Number.isNaN(value) ? '-' : value.toFixed(digits);
}

export function pValue(p: number): string {
  return p < 0.001 ? '< 0.001' : figure(p);
}

/** Our figure, then the published one in brackets. */
export function beside(ours: number, published: number | undefined, digits = 3): string {
  return published === undefined ? figure(ours, digits) : `${figure(ours, digits)} (${figure(published, digits)})`;
}
