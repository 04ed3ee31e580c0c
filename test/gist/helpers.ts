import { readModel } from '../../server/cli/models';
import { loadGistModel, readGist, type Site } from '../../server/gist/gist';
import { createAnalyser } from '../../server/language/analyser';
import { runToEnd } from '../../server/steps';
import { readBody } from '../../server/training/gist/examples';

export const analyser = createAnalyser(readModel('language'));
export const model = loadGistModel(readModel('gist'));

export const articleOf = (text: string) => readBody(text, analyser);
export function gistOf(text: string, site?: Site) {
  const gist = runToEnd(readGist(articleOf(text), model, analyser));
  return site ? { ...gist, keywords: gist.keywordsOn(site) } : gist;
}

export const FERRY = `The council has approved a night ferry between Harwick and the islands. The night ferry will sail
from October, and carry nurses, cooks and other shift workers home after midnight.

Mayor Helen Okafor said on Tuesday that the night ferry would cost less than a new bridge. Shift workers now sleep
in the harbour terminal, or pay for a water taxi.

## Tickets

Tickets will be sold through a booking system built with Node.js. The booking system opens next week, and Node.js
developers in Harwick may test it first. The weather, as ever, remains a mystery.`;
