/** Markdown tables by name. */
export type Tables = Record<string, string>;

/** Replaces what stands between `<!-- NAME -->` and `<!-- /NAME -->` with the table of that name. */
export function fillPage(page: string, tables: Tables): string {
  const lineEnd = page.includes('\r\n') ? '\r\n' : '\n';
  for (const [name, table] of Object.entries(tables)) {
    const [opening, closing] = [`<!-- ${name} -->`, `<!-- /${name} -->`];
    const start = page.indexOf(opening);
    const end = page.indexOf(closing, start);
    if (start === -1 || end === -1) throw new Error(`The page needs the markers ${opening} and ${closing}.`);
    page = page.slice(0, start) + `${opening}\n\n${table}\n\n`.replaceAll('\n', lineEnd) + page.slice(end);
  }
  return page;
}
