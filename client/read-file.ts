import { FileSystemError, Uri, workspace } from 'vscode';

/** The server looks for a house style through this, wherever it cannot read files itself. */
export async function readFile({ uri }: { uri: string }): Promise<string | null> {
  try {
    return new TextDecoder().decode(await workspace.fs.readFile(Uri.parse(uri)));
  } catch (error) {
    // Above the opened folder, a file system may refuse to say whether the file is there.
    if (error instanceof FileSystemError) return null;
    throw error;
  }
}
