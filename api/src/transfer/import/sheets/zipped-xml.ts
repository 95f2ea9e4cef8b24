import { formatBytes, LIMITS } from '@pilotlight/sync-protocol/rules/limits';
import { parser as saxParser } from 'sax';
import { openPromise } from 'yauzl';
import type { Entry } from 'yauzl';
import { asProblem, Problem } from '../../../platform/problem.ts';
import { oversized, requireAtMost } from './bounds.ts';

export const MOST_PARTS = 10_000;
const DEEPEST = 64;
const LONGEST_TAG = 1024 * 1024;
/** Small, because a cell of 21 bytes can stand for a shared text of 64 kB, and a step's rows are all held at once. */
const STEP_BYTES = 4096;

/** Tags come without their namespace prefix, which some programs write and Excel does not. */
export interface XmlVisitor {
  open?(tag: string, attributes: Record<string, string | undefined>): void;
  text?(text: string): void;
  close?(tag: string): void;
}

export interface ZippedXml extends Disposable {
  has(name: string): boolean;
  /** Pauses after each step, giving the fraction read. */
  stream(name: string, visitor: XmlVisitor): AsyncGenerator<number>;
  read(name: string, visitor: XmlVisitor): Promise<void>;
}

export function damaged(): Problem {
  return new Problem(
    'wrong-type',
    'This workbook is damaged or cut short. Open it and save it again as .xlsx.',
  );
}

function localName(tag: string): string {
  return tag.slice(tag.indexOf(':') + 1);
}

function parserFor(part: string, visitor: XmlVisitor): { write(xml: string): void; close(): void } {
  const parser = saxParser(true, { position: false, maxBufferLength: LONGEST_TAG, maxTagDepth: DEEPEST });
  const longTag = (): Problem => oversized(`has a tag over ${formatBytes(LONGEST_TAG)} long, in ${part}`);
  // sax bounds each attribute, but not how many a tag has. It gives long text in pieces.
  let unheard = 0;
  parser.onopentag = ({ name, attributes }) => {
    unheard = 0;
    visitor.open?.(localName(name), attributes);
  };
  parser.onclosetag = (name) => visitor.close?.(localName(name));
  parser.ontext = parser.oncdata = (text) => {
    unheard = 0;
    visitor.text?.(text);
  };
  parser.onerror = ({ message }) => {
    if (/^max buffer length/i.test(message)) throw longTag();
    if (/^max.* depth/i.test(message)) throw oversized(`is nested more than ${DEEPEST} deep, in ${part}`);
    throw damaged();
  };
  return {
    write(xml) {
      unheard += xml.length;
      if (unheard > 2 * LONGEST_TAG) throw longTag();
      parser.write(xml);
    },
    close: () => void parser.close(),
  };
}

/** The zip's stated sizes can be trusted, because yauzl stops an entry that outgrows its own. */
export async function openZippedXml(file: string): Promise<ZippedXml> {
  const zip = await openPromise(file, { autoClose: false }).catch(() => Promise.reject(damaged()));
  const entries = new Map<string, Entry>();
  try {
    requireAtMost(MOST_PARTS, zip.entryCount, 'parts');
    let unzippedBytes = 0;
    for await (const entry of zip.eachEntry()) {
      entries.set(entry.fileName.toLowerCase(), entry);
      unzippedBytes += entry.uncompressedSize;
    }
    if (unzippedBytes > LIMITS.importBytes) {
      const limit = formatBytes(LIMITS.importBytes);
      throw new Problem('too-large', `A workbook can be at most ${limit} once unzipped. Save it as CSV.`);
    }
  } catch (error) {
    zip.close();
    throw asProblem(error) ?? damaged();
  }

  async function* stream(name: string, visitor: XmlVisitor): AsyncGenerator<number> {
    const entry = entries.get(name.toLowerCase());
    if (!entry) throw damaged();
    const parser = parserFor(name, visitor);
    const decoder = new TextDecoder();
    let bytesRead = 0;
    try {
      for await (const chunk of (await zip.openReadStreamPromise(entry)) as AsyncIterable<Buffer>) {
        for (let from = 0; from < chunk.length; from += STEP_BYTES) {
          const step = chunk.subarray(from, from + STEP_BYTES);
          parser.write(decoder.decode(step, { stream: true }));
          bytesRead += step.length;
          yield bytesRead / entry.uncompressedSize;
        }
      }
      parser.close();
    } catch (error) {
      throw asProblem(error) ?? damaged();
    }
  }

  return {
    has: (name) => entries.has(name.toLowerCase()),
    stream,
    async read(name, visitor) {
      const steps = stream(name, visitor);
      while (!(await steps.next()).done);
    },
    [Symbol.dispose]: () => zip.close(),
  };
}
