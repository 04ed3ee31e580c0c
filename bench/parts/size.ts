import { statSync } from 'node:fs';
import { atMost, type Part } from '../part';

export const size: Part = async () => {
  const bytes = statSync('heads-headlines.vsix', { throwIfNoEntry: false })?.size;
  return { targets: [atMost('The .vsix, with both builds and the models', 15, bytes && bytes / 1e6, ' MB')] };
};
