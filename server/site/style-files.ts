import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { readArticle } from '../cli/read-article';
import { parseStyle } from '../style/file';
import { STYLE_FILE_NAME, type HouseStyle } from '../style/style';

/** A file's name, `false` for no style, or nothing for the nearest `.heads-style`. */
export type StyleChoice = string | false | undefined;

export async function readStyle(path: string): Promise<HouseStyle> {
  try {
    return parseStyle(await readArticle(resolve(path)));
  } catch (cause) {
    throw new Error(`The house style ${path} cannot be used: ${(cause as Error).message}.`, { cause });
  }
}

function nearestStyle(folder: string): string | undefined {
  const path = join(folder, STYLE_FILE_NAME);
  if (existsSync(path)) return path;
  return dirname(folder) === folder ? undefined : nearestStyle(dirname(folder));
}

/** Gives the style for an article's path. Each style file is read once. */
export function styleFinder(choice: StyleChoice): (article: string) => Promise<HouseStyle | undefined> {
  const styles = new Map<string, Promise<HouseStyle>>();
  return async (article) => {
    const path = choice ?? nearestStyle(dirname(resolve(article)));
    if (!path) return undefined;
    if (!styles.has(path)) styles.set(path, readStyle(path));
    return styles.get(path);
  };
}
