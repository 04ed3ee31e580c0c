import { mapInParallel } from '../training/pool';
import type { AssessOptions, Unreadable } from './assess';
import { findPosts, type Search } from './find-posts';
import type { Page } from './findings';
import { isIncluded } from './includes';
import { threadsFor, type Watch } from './work';

export interface Checked {
  pages: Page[];
  unreadable: Unreadable[];
}

/** Scores every page's title and finds it alternatives. `unsaved` gives a file's text if an editor holds it. */
export async function checkSite(
  search: Search,
  options: AssessOptions,
  watch: Watch,
  unsaved?: (file: string) => string | undefined,
): Promise<Checked> {
  const sources = (await findPosts(search)).map((file) => ({ file, text: unsaved?.(file) }));
  const results = mapInParallel('assessPage', options, sources, threadsFor(sources.length));
  const [pages, unreadable, included] = [[] as Page[], [] as Unreadable[], new Set<string>()];
  for await (const result of watch('Checking titles', results, sources.length)) {
    if ('error' in result) {
      unreadable.push(result);
      continue;
    }
    if (result.page) pages.push(result.page);
    for (const name of result.includes) included.add(name);
  }
  return { pages: pages.filter(({ file }) => !isIncluded(file, included)), unreadable };
}
