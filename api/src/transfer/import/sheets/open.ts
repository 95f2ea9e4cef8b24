import { open } from 'node:fs/promises';
import { formatBytes, LIMITS } from '@pilotlight/sync-protocol/rules/limits';
import { fileTypeFromBuffer } from 'file-type';
import { Problem } from '../../../platform/problem.ts';
import { openCsv } from './csv.ts';
import type { TextFile } from './csv.ts';
import { encodingOf } from './encoding.ts';
import type { Workbook } from './sheet.ts';
import { openXlsx, wrongType } from './xlsx.ts';

const HEAD_BYTES = 64 * 1024;

const OTHER_STARTS: [start: RegExp, what: string][] = [
  [/^ÐÏ.à/, 'an old Excel workbook (.xls), or one with a password'],
  [/^%PDF-/, 'a PDF'],
  [/^(?:ï»¿)?\s*<[?!a-z]/i, 'a web page or XML, whatever its name ends in'],
  [/^(?:ï»¿)?\s*(?:\[\s*)?\{\s*["\\]/, 'JSON or rich text'],
];

async function startOf(file: string): Promise<Pick<TextFile, 'head' | 'sizeBytes'>> {
  await using handle = await open(file);
  const { buffer, bytesRead } = await handle.read(Buffer.alloc(HEAD_BYTES));
  return { head: buffer.subarray(0, bytesRead), sizeBytes: (await handle.stat()).size };
}

/** Judges a file by its content. Many programs give CSV or a web page the name .xls. */
export async function openWorkbook(
  file: string,
  countHeadings: TextFile['countHeadings'],
): Promise<Workbook> {
  const { head, sizeBytes } = await startOf(file);
  if (sizeBytes > LIMITS.importBytes)
    throw new Problem('too-large', `This file can be at most ${formatBytes(LIMITS.importBytes)}.`);
  const start = head.toString('latin1', 0, 200);
  if (start.startsWith('PK\x03\x04')) return openXlsx(file);
  const other = OTHER_STARTS.find(([pattern]) => pattern.test(start));
  if (other) throw wrongType(other[1]);
  const encoding = await encodingOf(file);
  if (!encoding) {
    const type = await fileTypeFromBuffer(head).catch(() => undefined);
    throw wrongType(type ? `a .${type.ext} file (${type.mime})` : 'neither text nor a workbook');
  }
  return {
    sheets: [openCsv({ file, head, encoding, sizeBytes, countHeadings })],
    [Symbol.dispose]: () => {},
  };
}
