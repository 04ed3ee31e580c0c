import { STYLE_FILE_NAME } from './style';

/** Where the style of the article at `uri` may be, nearest first. A URI with no folders has no such place. */
export function stylePlaces(uri: string): string[] {
  const [, root, path] = /^([a-z][\w+.-]*:(?:\/\/[^/?#]*)?)(\/[^?#]*)/i.exec(uri) ?? [];
  if (!root || root === 'untitled:') return [];
  const folders = path.split('/').slice(0, -1);
  return folders.map((_, up) => `${root}${folders.slice(0, folders.length - up).join('/')}/${STYLE_FILE_NAME}`);
}
