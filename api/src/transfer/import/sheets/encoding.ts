import { isAscii } from 'node:buffer';
import { createReadStream } from 'node:fs';
import { chardet } from 'jschardet';

/** jschardet's name for each encoding that we read, and TextDecoder's. */
const LABELS: Record<string, string> = {
  ascii: 'utf-8',
  'utf-8': 'utf-8',
  'utf-16-le': 'utf-16le',
  'utf-16-be': 'utf-16be',
  cp1252: 'windows-1252',
};

/**
 * A label for TextDecoder, or undefined if the file is not text.
 * Streamed, because `detect` needs the whole file in memory, which would take a large import past 400 MB.
 */
export async function encodingOf(file: string): Promise<string | undefined> {
  const detector = new chardet.UniversalDetector({
    includeEncodings: Object.keys(LABELS),
    compatNames: false,
  });
  // Without this lead it takes a title such as "BM Heating" for the start of a bitmap. UTF-16 needs an even length.
  detector.feed(Buffer.from('text'));
  let isFirst = true;
  for await (const chunk of createReadStream(file) as AsyncIterable<Buffer>) {
    // It holds all that it is fed and stops at 200 kB, yet the first £ can be on the last line.
    if (isFirst || !isAscii(chunk)) detector.feed(chunk);
    if (detector.done) break;
    isFirst = false;
  }
  return LABELS[detector.close().encoding ?? ''];
}
