import type { Span } from '../prose';
import { fieldsByLine, rawValue } from './lines';
import { locateFrontMatter } from './locate';
import { tomlFields } from './toml';
import type { Field, FrontMatter } from './types';
import { jsonFields, yamlFields } from './yaml';

const READERS: Record<FrontMatter['kind'], (text: string, content: Span) => Field[]> = {
  yaml: yamlFields,
  toml: tomlFields,
  json: jsonFields,
  pelican: (text, content) => fieldsByLine(text, content, /^([\w-]+):/gm, (rest) => rawValue(text, rest)),
  script: () => [],
};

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
