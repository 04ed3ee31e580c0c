import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { getSystemErrorMap } from 'node:util';
import { MAX_LENGTH } from '../markdown/read';

async function* upToLimit(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let size = 0;
  for await (const chunk of chunks) {
    size += chunk.length;
    if (size > MAX_LENGTH) throw new Error(`over the limit of ${MAX_LENGTH / 2 ** 20} MB`);
    yield chunk;
  }
}

/** The text of a file, or of standard input for "-", with any byte order mark kept. An error's message is its cause. */
export async function readArticle(file: string): Promise<string> {
  try {
    const bytes = await buffer(upToLimit(file === '-' ? process.stdin : createReadStream(file)));
    return new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch (cause) {
    const { code, errno = 0, message } = cause as NodeJS.ErrnoException;
    const isUndecodable = code === 'ERR_ENCODING_INVALID_ENCODED_DATA';
    throw new Error(
      isUndecodable
        ? 'not UTF-8 text: it is binary, or saved in another encoding'
        : (getSystemErrorMap().get(errno)?.[1] ?? message),
      { cause },
    );
  }
}
