import { renameSync, rmSync, writeFileSync } from 'node:fs';

/** A reader sees the old file or the whole new one, even if the disk fills or the run is killed. */
export function writeAtomically(path: string, content: Uint8Array | string): void {
  const draft = `${path}.${process.pid}.tmp`;
  try {
    writeFileSync(draft, content, { flush: true });
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}
