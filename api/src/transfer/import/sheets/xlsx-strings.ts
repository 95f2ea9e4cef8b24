import Database from 'better-sqlite3';
import { Problem } from '../../../platform/problem.ts';
import { quoted } from '../refusals.ts';
import { LONGEST_CELL, LONGEST_ROW } from './bounds.ts';
import { damaged } from './zipped-xml.ts';
import type { XmlVisitor, ZippedXml } from './zipped-xml.ts';

export interface SharedStrings extends Disposable {
  at(index: number): string;
}

/** Excel writes a character that XML cannot hold, such as a carriage return, as `_x000D_`. */
export function unescaped(text: string): string {
  return text.replace(/_x([\da-f]{4})_/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)));
}

function endlessCell(text: string): Problem {
  const start = quoted(text.slice(0, 200));
  return new Problem('too-large', `A cell is over 4 MB long. Shorten or clear it. It begins ${start}.`);
}

/** Gathers the runs of a formatted text, leaving out phonetic guides. */
export function textGatherer(
  tooLong: (text: string) => Problem = endlessCell,
): Required<XmlVisitor> & { take(): string } {
  let gathered = '';
  let inText = false;
  let inGuide = false;
  return {
    open(tag) {
      if (tag === 'rPh') inGuide = true;
      inText = (tag === 't' || tag === 'v') && !inGuide;
    },
    text(text) {
      if (inText) gathered += text;
      if (gathered.length > LONGEST_ROW) throw tooLong(gathered);
    },
    close(tag) {
      if (tag === 'rPh') inGuide = false;
      inText = false;
    },
    take() {
      const taken = gathered;
      gathered = '';
      return taken;
    },
  };
}

/** They can be most of a large workbook, so they go in a temporary database that spills to disk. */
export async function readSharedStrings(zip: ZippedXml, part: string | undefined): Promise<SharedStrings> {
  const db = new Database('');
  db.exec('create table strings (id integer primary key, text text not null); begin');
  const insert = db.prepare('insert into strings (text) values (?)');
  const select = db.prepare<[number], string>('select text from strings where id = ? + 1').pluck();
  const gatherer = textGatherer();
  const close = (tag: string): void => {
    gatherer.close(tag);
    // One character too many is enough for `cutIfLong`.
    if (tag === 'si') insert.run(unescaped(gatherer.take()).slice(0, LONGEST_CELL + 1));
  };
  try {
    if (part) await zip.read(part, { ...gatherer, close });
  } catch (error) {
    db.close();
    throw error;
  }
  return {
    at(index) {
      const text = select.get(index);
      if (text === undefined) throw damaged();
      return text;
    },
    [Symbol.dispose]: () => db.close(),
  };
}
