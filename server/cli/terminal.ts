/** Control and text-direction characters, which a terminal would obey rather than show. */
const CONTROLS = /[\p{Cc}\u202A-\u202E\u2066-\u2069]/gu;

const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** One line that is safe to print. In JSON, the escapes read back as the same text. */
export const printable = (line: string): string => line.replace(CONTROLS, escaped);

export function printLines(lines: readonly string[]): void {
  process.stdout.write(lines.map((line) => `${printable(line)}\n`).join(''));
}

/** Reports a failure and lets the command go on; it will exit with 1. */
export function printError(message: string): void {
  process.stderr.write(
    message
      .split('\n')
      .map((line) => `heads: ${printable(line)}\n`)
      .join(''),
  );
  process.exitCode = 1;
}
