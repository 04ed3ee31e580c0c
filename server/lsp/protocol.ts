// What the server and our own client agree on, beyond plain LSP. Offsets are UTF-16.
import * as v from 'valibot';
import { RequestType } from 'vscode-languageserver-protocol';
import type { TextEdit } from 'vscode-languageserver-protocol';
import { CASINGS, PRESETS } from '../analysis';
import type { Headline, HeadlineOptions, Keyword, Refusal } from '../analysis';
import type { Span } from '../markdown/prose';

export const SETTINGS_SECTION = 'heads';

const between = (min: number, max: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
const frontMatterKey = v.pipe(v.string(), v.regex(/^[\w-]+$/));

/** A test holds package.json to the same names, defaults and limits. */
export const SettingsSchema = v.object({
  maxLength: v.optional(v.nullable(between(20, 200)), null),
  count: v.optional(between(1, 20), 5),
  preset: v.optional(v.picklist(PRESETS), 'blog'),
  casing: v.optional(v.picklist(CASINGS), 'auto'),
  bannedWords: v.optional(v.array(v.string()), []),
  titleKey: v.optional(frontMatterKey, 'title'),
  keywordCount: v.optional(between(1, 20), 5),
  hover: v.optional(v.boolean(), true),
  lightBulb: v.optional(v.boolean(), true),
  completions: v.optional(v.boolean(), true),
  style: v.optional(v.string(), ''),
  exclude: v.optional(v.array(v.string()), []),
});
export type Settings = v.InferOutput<typeof SettingsSchema>;

/** Our own client sends this as an experimental capability. No other client is sent its commands. */
export interface OwnCapabilities {
  headsCommands: true;
}

export const APPLY_COMMAND = 'heads.apply';
export const PICK_COMMAND = 'heads.pick';

/** What a headline is for, described so that it can be found again after the text has changed. */
export type Target =
  | { kind: 'title'; underCursor?: 'heading' }
  | { kind: 'section'; version: number; offset: number; heading?: string }
  | { kind: 'selection'; version: number; span: Span };

export type Field = 'description' | 'slug' | 'gist';

/** An edit as the writer means it. Its range is worked out at the moment when it is applied. */
export type Change = { uri: string } & (
  | { kind: 'headline'; target: Target; text: string }
  | { kind: 'keywords'; keywords: string[] }
  | { kind: 'field'; field: Field; text: string }
  | { kind: 'pinSlug' }
);

export type Steering = Pick<HeadlineOptions, 'count' | 'maxLength' | 'required' | 'banned' | 'shape'>;

export interface Rated {
  text: string;
  score: number;
  /** In graphemes. */
  length: number;
  /** ROUGE-1 F against the current title, if there is one. */
  overlap?: number;
}

export type Suggestion = Rated & Pick<Headline, 'sources' | 'sentence'>;

/** A title that the writer wrote, with the reasons for its score in plain text. */
export type Draft = Rated & { reasons: string[] };

export interface Suggestions {
  target: Target;
  version: number;
  current?: Draft;
  suggestions: Suggestion[];
  keywords: Keyword[];
  /** The limits in force, steering included. */
  count: number;
  maxLength: number;
}

export interface TargetParams {
  uri: string;
  target: Target;
}

export const SuggestRequest = new RequestType<TargetParams & { steering: Steering }, Suggestions | Refusal, void>(
  'heads/suggest',
);

export const ScoreRequest = new RequestType<TargetParams & { text: string }, Draft | Refusal, void>('heads/score');

/** The keywords that the front matter does not list yet. */
export const KeywordsRequest = new RequestType<{ uri: string }, Keyword[] | Refusal, void>('heads/keywords');

export const FieldRequest = new RequestType<{ uri: string; field: Field }, Change | Refusal, void>('heads/field');

export const EditRequest = new RequestType<Change, { version: number; edits: TextEdit[] } | Refusal, void>(
  'heads/edit',
);

export function isRefusal<Answer extends object>(answer: Answer | Refusal): answer is Refusal {
  return 'reason' in answer;
}
