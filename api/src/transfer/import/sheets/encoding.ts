import { open } from 'node:fs/promises';
import { chardet } from 'jschardet';

/** jschardet's name for each encoding that we read, and TextDecoder's. */
const LABELS: Record<string, string> = {
  ascii: 'utf-8',
  'utf-8': 'utf-8',
  'utf-16-le': 'utf-16le',
  'utf-16-be': 'utf-16be',
  cp1252: 'windows-1252',
};

/** Spaces in front of the text, or jschardet takes a title such as "BM Heating" for the start of a bitmap. */
const LEAD_BYTES = 2;

/** A label for TextDecoder, or undefined if the file is not text. All is read: the first £ can be on the last line. */
export async function encodingOf(file: string, sizeBytes: number): Promise<string | undefined> {
  const bytes = Buffer.alloc(LEAD_BYTES + sizeBytes, ' ');
  await using handle = await open(file);
  await handle.read(bytes, { offset: LEAD_BYTES });
  const options = { includeEncodings: Object.keys(LABELS), maxBytes: bytes.length, compatNames: false };
  return LABELS[chardet.detect(bytes, options).encoding ?? ''];
}
