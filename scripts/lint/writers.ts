import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { root } from '../tasks/run.ts';

/** Gives the text of a file, named from the project root. */
export type ReadSource = (file: string) => string;

/** An import of a missing file is the compiler's to report. */
export const readSource: ReadSource = (file) =>
  existsSync(path.join(root, file)) ? readFileSync(path.join(root, file), 'utf8') : '';

// Every write helper in the store takes a Write, so a module has to name that type or open a command to get one.
const TAKES_WRITE = /^import [^;]*\bWrite\b/m;
const WRITE_HELPER =
  /^import [^;]*\b(runCommand|writeIfAble|restCommand|restEdit|(write|keep)Meta|(insert|update|delete)Row)\b/m;
const SIDE_DOOR =
  /\b(db|\w*[kK]ind)\s*\.(insert|update|delete|run)\b|\b(insert into|delete from|update \S+ set)\b/;
const RELATIVE_IMPORT = /(?<=\b(?:from |import |import\()')\.[^']+/g;
const IN_A_FEATURE = /^api\/src\/features\/[^/]+\//;

export function takesWrite(source: string): boolean {
  return TAKES_WRITE.test(source);
}

/** The first call that changes the database without the row helpers, and so leaves no history or stamp. */
export function sideDoorIn(source: string): string | undefined {
  return SIDE_DOOR.exec(source)?.[0].replace(/\s+\./, '.');
}

/** Whether an API module writes, or reaches a feature's module that does. */
export function canWrite(file: string, read: ReadSource): boolean {
  const reached = new Set([file]);
  for (const module of reached) {
    const source = read(module);
    if (takesWrite(source) || WRITE_HELPER.test(source) || sideDoorIn(source)) return true;
    for (const specifier of source.match(RELATIVE_IMPORT) ?? []) {
      const target = path.posix.join(path.posix.dirname(module), specifier);
      if (IN_A_FEATURE.test(target)) reached.add(target);
    }
  }
  return false;
}
