import { decodeHTMLStrict } from 'entities/decode';
import type { Steps } from '../steps';
import type { BlockCache } from './block-cache';
import { readBlock } from './blocks';
import { type MarkdownDocument, type ReadOptions, TAG_KEYS } from './document';
import { descriptionKey, fieldOf, readFrontMatter } from './front-matter/read';
import { tagsOf } from './front-matter/tags';
import type { FrontMatter } from './front-matter/types';
import { closeSections, isTemplate, readHeading } from './headings';
import { maskSource, STRIDE } from './mask/mask';
import type { Mask } from './mask/scanner';
import { readStructure } from './structure';
import { oneLine, textStart } from './text';

export type { MarkdownDocument } from './document';

/** In UTF-16 units, of which a file never has more than it has bytes. */
export const MAX_LENGTH = 10 * 1024 * 1024;

const STYLING = /<(code|em|i|b|strong|kbd)>([^<]*)<\/\1>/g;

/** Finds the title, the metadata and the prose of a text in any Markdown dialect. It never throws. */
export function* readMarkdown(text: string, options: ReadOptions = {}, cache?: BlockCache): Steps<MarkdownDocument> {
  const refusal = refusalOf(text);
  const frontMatter = refusal ? null : readFrontMatter(text);
  const document = fromFrontMatter(text, frontMatter, options.titleKey?.trim() || 'title');
  if (refusal) return { ...document, refusal };

  const masked = yield* maskSource(text, frontMatter?.span.end ?? textStart(text));
  const { leaves, code } = yield* readStructure(masked);
  document.code = [...code, ...masked.masks.filter((mask) => isCode(text, mask))];

  const proseOf = cache?.read.bind(cache) ?? readBlock;
  let mayBeTitle = true;
  let pause = STRIDE;
  for (const leaf of leaves) {
    let isBody = true;
    if (leaf.kind === 'heading') {
      const heading = readHeading(masked, leaf);
      document.headings.push(heading);
      const isTitle: boolean = mayBeTitle && leaf.level === 1 && !leaf.isNested;
      if (isTitle) document.titles.push(heading);
      mayBeTitle &&= !isTitle;
      isBody = !isTitle && !(leaf.level === 1 && heading.text === document.titles[0]?.text);
    }
    const block = isBody ? proseOf(masked, leaf) : undefined;
    if (block) document.blocks.push(block);
    if (block && block.kind !== 'heading') mayBeTitle = false;
    if (leaf.end < pause) continue;
    pause = leaf.end + STRIDE;
    yield;
  }
  cache?.trim();
  closeSections(document.headings);
  document.title = document.titles.find((title) => title.text !== '') ?? null;
  return document;
}

function isCode(text: string, { role, start }: Mask): boolean {
  return role === 'code' || (role === 'block' && /^(?:[`~{]|<pre)/.test(text.slice(start, start + 4)));
}

function refusalOf(text: string): string | undefined {
  if (text.length > MAX_LENGTH) return 'The text is over the limit of 10 MB.';
  if (text.includes('\0')) return 'This is a binary file, or text that is not in UTF-8: it holds null characters.';
  return undefined;
}

function fromFrontMatter(text: string, frontMatter: FrontMatter | null, titleKey: string): MarkdownDocument {
  const says = (key: string, answer: RegExp): boolean => answer.test(fieldOf(frontMatter, key)?.value.text ?? '');
  const document: MarkdownDocument = {
    text,
    titleKey,
    title: null,
    titles: [],
    headings: [],
    blocks: [],
    frontMatter,
    tags: TAG_KEYS.flatMap((key) => tagsOf(text, frontMatter, key)),
    description: fieldOf(frontMatter, descriptionKey(frontMatter))?.value,
    slug: fieldOf(frontMatter, 'slug')?.value,
    isDraft: says('draft', /^(?:true|yes)$/i) || says('published', /^(?:false|no)$/i) || says('status', /^draft$/i),
    code: [],
  };
  const field = fieldOf(frontMatter, titleKey);
  if (field) {
    const { value, start } = field;
    document.titles.push({
      kind: 'field',
      text: oneLine(decodeHTMLStrict(value.text.replace(STYLING, '$2'))),
      span: value.span,
      outer: { start, end: value.span.end },
      isTemplate:
        isTemplate(value.text) || (frontMatter?.kind === 'yaml' && !value.quote && /^\*[\w-]+$/.test(value.text)),
      value,
    });
  }
  return document;
}
