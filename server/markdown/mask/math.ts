import { endOf, matchAt } from '../text';
import type { Mask, Scanner } from './scanner';

const TEX = /\\[a-z]|[\^_={}]/i;

/** `$x$` and `$$x$$`, but not prices. */
export function maskDollarMath(scanner: Scanner, start: number): Mask | undefined {
  const { text } = scanner;
  if (text[start + 1] === '$') {
    const isDisplay = scanner.startsLine(start) && !matchAt(/\$\$(?:\$| +[a-z]+ [a-z]+ )/y, text, start);
    const closer = isDisplay ? scanner.find('\\$\\$', start + 2) : scanner.findInBlock('\\$\\$', start + 2);
    if (closer) return { start, end: closer.end, role: 'hole' };
    return { start, end: start + 2, role: 'source' };
  }
  const closer = scanner.findInBlock(String.raw`(?<!\\)\$`, start + 1);
  if (!closer || /\d/.test(text.charAt(closer.end))) return undefined;
  const formula = text.slice(start + 1, closer.start);
  if (formula.includes('`') || formula.includes('](')) return undefined;
  // Pandoc's rule is that no space stands inside either dollar sign. MathJax allows one, so TeX commands count too.
  const isTight = formula === formula.trim() && !/^\d.*\s[a-z]{2,}\s/s.test(formula);
  const isTex = /^\s/.test(formula) ? /\s$/.test(formula) && TEX.test(formula) : /\\[a-z]{2}/i.test(formula);
  return isTight || isTex ? { start, end: closer.end, role: 'hole' } : undefined;
}

/** `\(x\)`, `\[x\]` and TeX environments. Any other backslash is an escape. */
export function maskBackslash(scanner: Scanner, start: number): Mask | undefined {
  const { text } = scanner;
  const bracket = matchAt(/\\\\?([([])/y, text, start);
  if (bracket) {
    const closer = scanner.find(bracket[1] === '(' ? String.raw`\\?\\\)` : String.raw`\\?\\\]`, endOf(bracket));
    if (closer && closer.start < scanner.paragraphEnd(start) && closer.start - start < 2000) {
      // The same marks escape ordinary brackets.
      const formula = text.slice(endOf(bracket), closer.start);
      const hasWords = /[a-z]{3}|^\d+$/i.test(formula);
      if (TEX.test(formula) || !hasWords) return { start, end: closer.end, role: 'hole' };
    }
  }
  if (text.startsWith('\\begin{', start)) return maskEnvironment(scanner, start);
  return (
    scanner.mask(/\\\{#[\w-]+\\?\}/y, start, 'hidden') ??
    scanner.mask(/\\ *(?=\n)/y, start, 'space') ??
    scanner.mask(/\\[!-/:-@[-`{-~]/y, start, 'source')
  );
}

function maskEnvironment(scanner: Scanner, start: number): Mask | undefined {
  let depth = 0;
  let end = start;
  if (!scanner.find(String.raw`\\end\{`, start)) return undefined;
  do {
    const edge = scanner.find(String.raw`\\(?:begin|end)\{[\w*]*\}`, end);
    if (!edge) break;
    depth += scanner.text[edge.start + 1] === 'b' ? 1 : -1;
    end = edge.end;
  } while (depth > 0);
  return end > start ? { start, end, role: 'hole' } : undefined;
}
