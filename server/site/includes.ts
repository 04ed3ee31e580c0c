import { dirname, resolve } from 'node:path';
import { slashed } from './find-posts';

/** Liquid, Hugo, Quarto, mdBook, MyST, MkDocs, VitePress and MDX each have a way to name a Markdown file to embed. */
const INCLUDE =
  /(?:\{[{%][<%#-]? ?(?:include[\w-]*|read[Ff]ile)|\{include\}|--8<--|@include:|^import \w+ from)[ (]*(?:file=)?["']?([^\s"'<>(){}]{1,300}\.(?:mdx?|markdown|qmd))\b/gm;

/** The files that a page embeds, as ends of paths: a name may be relative to the page, or to a folder above it. */
export function includedBy(path: string, text: string): string[] {
  return [...text.matchAll(INCLUDE)].flatMap(([, name]) => {
    const beside = slashed(resolve(dirname(path), name));
    return name.startsWith('.') || !name.includes('/') ? [beside] : [beside, name.replace(/^(?:@\w*)?\/?/, '/')];
  });
}

export function isIncluded(path: string, included: ReadonlySet<string>): boolean {
  const whole = slashed(path);
  return included.has(whole) || [...whole.matchAll(/\//g)].some(({ index }) => included.has(whole.slice(index)));
}
