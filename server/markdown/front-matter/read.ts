import type { Span } from '../prose';
import { fieldsByLine, rawValue } from './lines';
import { locateFrontMatter } from './locate';
import { tomlFields } from './toml';
import type { Field, FrontMatter, Value } from './types';
import { jsonFields, yamlFields } from './yaml';

const READERS: Record<FrontMatter['kind'], (text: string, content: Span) => Field[]> = {
  yaml: yamlFields,
  toml: tomlFields,
  json: jsonFields,
  pelican: (text, content) => fieldsByLine(text, content, /^([\w-]+):/gm, (rest) => pelicanValue(text, rest)),
  script: () => [],
};

/** It runs on over indented lines, and has no quotes or comments. */
function pelicanValue(text: string, { start, end }: Span): Value {
  const length = text.slice(start, end).search(/[\r\n]\S|$/);
  return rawValue(text, { start, end: start + length });
}

export function readFrontMatter(text: string): FrontMatter | null {
  const location = locateFrontMatter(text);
  return location ? { ...location, fields: READERS[location.kind](text, location.content) } : null;
}

/** In any letter case, though the exact one comes first. Of two equal keys the last counts, as in Jekyll. */
export function fieldOf(frontMatter: FrontMatter | null, key: string): Field | undefined {
  const fields = frontMatter?.fields ?? [];
  return (
    fields.findLast((field) => field.key === key) ??
    fields.findLast((field) => field.key.toLowerCase() === key.toLowerCase())
  );
}

export function descriptionKey(frontMatter: FrontMatter | null): string {
  return frontMatter?.kind === 'pelican' && !fieldOf(frontMatter, 'description') ? 'summary' : 'description';
}
