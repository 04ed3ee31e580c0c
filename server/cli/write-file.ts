import { accessSync, chmodSync, chownSync, constants, realpathSync, renameSync, rmSync } from 'node:fs';
import { statSync, writeFileSync } from 'node:fs';

const ANY_WRITE_BIT = 0o222;

/** A rename would replace a read-only file without complaint, and the administrator passes any test of access. */
export function assertWritable(path: string): void {
  const old = statSync(path, { throwIfNoEntry: false });
  if (!old) return;
  if (!old.isFile()) throw new Error('not a regular file');
  if ((old.mode & ANY_WRITE_BIT) === 0) throw new Error('the file is read-only');
  accessSync(path, constants.W_OK);
}

/**
 * A reader sees the old file or the whole new one, even if the disk fills or the run is killed. The file keeps its mode
 * and owner, and a symbolic link stays a link.
 */
export function writeAtomically(path: string, content: Uint8Array | string): void {
  assertWritable(path);
  const old = statSync(path, { throwIfNoEntry: false });
  const target = old ? realpathSync(path) : path;
  const draft = `${target}.${process.pid}.tmp`;
  try {
    writeFileSync(draft, content, { flush: true, mode: old?.mode });
    if (old) {
      if (process.getuid?.() === 0) chownSync(draft, old.uid, old.gid);
      chmodSync(draft, old.mode);
    }
    renameSync(draft, target);
  } finally {
    rmSync(draft, { force: true });
  }
}
