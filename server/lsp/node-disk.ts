import { existsSync } from 'node:fs';
import { URI } from 'vscode-uri';
import { readArticle } from '../cli/read-article';
import type { Disk } from './disk';

const pathOf = (uri: string): string => URI.parse(uri).fsPath;

export const nodeDisk: Disk = {
  pathOf,
  uriOf: (path) => URI.file(path).toString(),
  read: async (uri) => (existsSync(pathOf(uri)) ? readArticle(pathOf(uri)) : undefined),
  loadTools: async () => ({ ...(await import('../site/check')), ...(await import('../site/learn')) }),
};
