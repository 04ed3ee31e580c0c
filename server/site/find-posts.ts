import { existsSync, realpathSync, statSync } from 'node:fs';
import { dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { globby, isDynamicPattern, isGitIgnoredSync } from 'globby';
import micromatch from 'micromatch';

const MARKDOWN_FILE = /\.(?:md|mdx|markdown|mdown|mkd|qmd|rmd|rmarkdown)$/i;
const PACKAGES = ['**/node_modules/**'];
/** What site generators build into other pages. Hugo's `_index.md` is a page. */
const PARTIAL = /(?:^|\/)(?:(?:_?(?:includes?|partials?|layouts)|_snippets|archetypes)\/|_(?!index\.)[^/]*$)/;
/** Papers of the repository, whose titles are fixed by custom. */
const PAPERWORK = /(?:^|\/)(?:CHANGELOG|CODE_OF_CONDUCT|CONTRIBUTING|COPYING|LICEN[CS]E|NOTICE|SECURITY)\.\w+$/;

export interface Search {
  /** Folders, files and globs. */
  targets: readonly string[];
  /** Globs, relative to `cwd`. One without a slash matches at any depth. */
  exclude?: readonly string[];
  cwd: string;
  /** Otherwise a target with no Markdown in it is taken for a mistake. */
  mayBeEmpty?: boolean;
}

export const slashed = (path: string): string => path.replaceAll(sep, '/');

function isWithin(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}

function repositoryOf(folder: string): string | undefined {
  if (existsSync(join(folder, '.git'))) return folder;
  return dirname(folder) === folder ? undefined : repositoryOf(dirname(folder));
}

/** A name that exists is taken as it is, though it may look like a glob, as `[slug].md` does. */
async function expand(target: string, cwd: string): Promise<{ base: string; paths: string[]; isFile?: true }> {
  const path = resolve(cwd, target);
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats && !stats.isDirectory()) return { base: dirname(path), paths: [path], isFile: true };
  if (!stats && !isDynamicPattern(slashed(target))) throw new Error(`There is no file or folder at ${target}.`);
  const { base, glob } = stats ? { base: path, glob: '**' } : micromatch.scan(slashed(target));
  const folder = resolve(cwd, base);
  // Links to folders are not followed, as they can loop. Links to files are listed only beside folders.
  const options = { cwd: folder, ignore: PACKAGES, followSymbolicLinks: false, onlyFiles: false, suppressErrors: true };
  const paths = (await globby(glob, options))
    .filter((name) => MARKDOWN_FILE.test(name))
    .map((name) => join(folder, name))
    .filter((each) => existsSync(each) && statSync(each).isFile());
  return { base: folder, paths };
}

function excluder(globs: readonly string[]): (path: string) => boolean {
  const matchers = globs.filter(Boolean).map((glob) => {
    const trimmed = glob.replace(/\/+$/, '');
    const anchored = trimmed.includes('/') ? trimmed : `**/${trimmed}`;
    return [anchored, `${anchored}/**`].map((each) => micromatch.matcher(each, { dot: true }));
  });
  return (path) => matchers.flat().some((matches) => matches(path));
}

/** The absolute paths of a site's pages, in order: not what git ignores, nor partials, nor one file twice. */
export async function findPosts({ targets, exclude = [], cwd, mayBeEmpty }: Search): Promise<string[]> {
  const isExcluded = excluder(exclude);
  const ignorers = new Map<string, (path: string) => boolean>();
  const ignorerOf = (top: string): ((path: string) => boolean) =>
    ignorers.get(top) ??
    ignorers.set(top, isGitIgnoredSync({ cwd: top, ignore: PACKAGES, suppressErrors: true })).get(top)!;
  const byRealPath = new Map<string, string>();
  for (const target of targets) {
    const { base, paths, isFile } = await expand(target, cwd);
    if (paths.length === 0 && !mayBeEmpty) throw new Error(`There are no Markdown files in ${target}.`);
    const project = repositoryOf(base) ?? (isWithin(cwd, base) ? cwd : base);
    // Whoever names an ignored folder means it: a site kept in one would otherwise seem to have no posts.
    const top = !isFile && base !== project && ignorerOf(project)(base + sep) ? base : project;
    for (const path of paths) {
      const name = slashed(relative(top, path));
      if (PARTIAL.test(name) || PAPERWORK.test(name) || ignorerOf(top)(path)) continue;
      if ([name, slashed(relative(cwd, path)), slashed(relative(base, path))].some(isExcluded)) continue;
      const real = realpathSync(path);
      if (real === path || !byRealPath.has(real)) byRealPath.set(real, path);
    }
  }
  return [...byRealPath.values()].sort();
}
