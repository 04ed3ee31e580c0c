import type { checkSite } from '../site/check';
import type { learnSite, OccupiedError } from '../site/learn';

export interface SiteTools {
  checkSite: typeof checkSite;
  learnSite: typeof learnSite;
  OccupiedError: typeof OccupiedError;
}

/** The file system, for `file:` URIs. The server of the web build has none. */
export interface Disk {
  pathOf(uri: string): string;
  uriOf(path: string): string;
  /** Nothing if there is no such file. An error's message is its cause. */
  read(uri: string): Promise<string | undefined>;
  /** Loads the learners and the threads, which nothing else needs. */
  loadTools(): Promise<SiteTools>;
}

export const isOnDisk = (uri: string): boolean => uri.startsWith('file:');
