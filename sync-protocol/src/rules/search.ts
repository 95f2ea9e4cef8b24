import { documentNumberStarts } from './document-number.ts';
import { bareCode, foldForSearch } from './folding.ts';
import { asDialled, stretchesOf } from './phone-numbers.ts';
import { framed, LINE_BREAK, searchableText, spellingsOf } from './search-text.ts';
import type { Searched } from './search-text.ts';

/** Texts, any one of which will do. */
export type Spellings = string[];

/** What was typed, as texts to look for in `searchableText`. A device looks with `includes`, the server in SQL. */
export interface Search {
  /** A match holds every one. */
  words: Spellings[];
  /** The best match is the one whose text earns the most points. */
  signs: { spellings: Spellings; points: number }[];
  /** Whoever has a document whose number starts with one of these matches too, and ahead of the rest. */
  documentStarts: string[];
}

/** The whole search outweighs its words, however many they are. */
export const POINTS = { document: 100_000, name: 4000, line: 2000, phrase: 1000, word: 2, edge: 1 };

/** Each adds a term to one sum in SQL, whose depth has a limit. */
const MOST_JOINED = 10;

const DIGIT_GROUP = /^[\d()+.-]+$/;
const EXTENSION = /((?:\d[ ().-]*){10})(?:x|extn?|extension)[ .:]*\d{1,5}\b\)?/g;

interface Words {
  words: Spellings[];
  /** Groups that are no phone number by themselves, run together. "900 373" may be the end of one. */
  joined: string[];
}

const distinct = (texts: string[]): string[] => [...new Set(texts)].filter(Boolean);

function digitWords(typed: string[]): Words {
  const groups = typed.map((group) => group.replace(/[^\d+]/g, ''));
  const found: Words = { words: [], joined: [] };
  let at = 0;
  for (const stretch of stretchesOf(groups)) {
    const written = typed.slice(at, (at += stretch.groups.length));
    const digits = stretch.groups.join('');
    if (stretch.isPhone) {
      // The digits may yet be a serial number's, or stand as they were typed in an address or a comment.
      found.words.push(distinct([asDialled(digits), digits, written.join(' ')]));
      continue;
    }
    for (const word of written) {
      const dialled = /^\d{9,}$/.test(bareCode(word)) ? [asDialled(word)] : [];
      found.words.push(distinct([...dialled, ...spellingsOf(word)]));
    }
    if (written.length > 1) found.joined.push(digits);
  }
  return found;
}

function wordsOf(folded: string): Words {
  const runs: string[][] = [];
  for (const line of folded.replace(EXTENSION, '$1 ').split(LINE_BREAK)) {
    let inDigits = false;
    for (const word of line.split(' ').filter(Boolean)) {
      const isDigits = DIGIT_GROUP.test(word);
      if (isDigits && inDigits) runs.at(-1)?.push(word);
      else runs.push([word]);
      inDigits = isDigits;
    }
  }
  const read = runs.map((run): Words =>
    DIGIT_GROUP.test(run[0] ?? '') ? digitWords(run) : { words: run.map(spellingsOf), joined: [] },
  );
  return { words: read.flatMap(({ words }) => words), joined: read.flatMap(({ joined }) => joined) };
}

/** People give the start of a name, and the end of a number. */
const atEdge = (word: string): string => (/^[1-9]\d*$/.test(word) ? `${word} ` : ` ${word}`);

function signsOf({ words, joined }: Words): Search['signs'] {
  const phrase = words.map(([usual]) => usual).join(' ');
  const [only, second] = words;
  const whole = second ? [phrase, bareCode(phrase)] : (only ?? []);
  return [
    { spellings: whole.map(framed.asEndOfName), points: POINTS.name },
    { spellings: whole.map(framed.asLine), points: POINTS.line },
    ...(second ? [{ spellings: [framed.asWords(phrase)], points: POINTS.phrase }] : []),
    ...joined.map((digits) => ({ spellings: [digits], points: POINTS.phrase })),
    ...words.map((word) => ({ spellings: word.map(framed.asWords), points: POINTS.word })),
    ...[...words, ...joined.map((digits) => [digits])].map((word) => ({
      spellings: word.map(atEdge),
      points: POINTS.edge,
    })),
  ];
}

/** Reads what was typed in a search box. Digits in groups that make up a phone number are one word. */
export function readSearch(typed: string): Search {
  const folded = foldForSearch(typed).trim();
  const { words: repeated, joined } = wordsOf(folded);
  const words = [...new Map(repeated.map((word) => [word.join('\n'), word])).values()];
  return {
    words,
    signs: words.length > 0 ? signsOf({ words, joined: distinct(joined).slice(0, MOST_JOINED) }) : [],
    documentStarts: distinct([folded, ...folded.split(/\s+/)].flatMap(documentNumberStarts)),
  };
}

/** The job that a search names, as "2596", "#2596" or "job 2596". A leading zero marks a phone number. */
export function jobNumberIn(typed: string): number | undefined {
  const digits = /^(?:job|wr)?\s*#?\s*([1-9]\d{0,14})$/i.exec(typed.trim())?.[1];
  return digits ? Number(digits) : undefined;
}

/** Gives a search of rows held in memory. The best matches come first, and equals keep their order. */
export function searchOver<Row>(
  rows: readonly Row[],
  describe: (row: Row) => Searched & { documentNumbers?: string[] },
): (typed: string) => Row[] {
  const described = rows.map((row) => {
    const { documentNumbers = [], ...searched } = describe(row);
    return { row, text: searchableText(searched), documentNumbers };
  });
  return (typed) => {
    const { words, signs, documentStarts } = readSearch(typed);
    const matches = described.flatMap(({ row, text, documentNumbers }) => {
      const holds = (spellings: Spellings): boolean => spellings.some((each) => text.includes(each));
      if (documentNumbers.some((number) => documentStarts.some((start) => number.startsWith(start))))
        return { row, points: POINTS.document };
      if (!words.every(holds)) return [];
      return { row, points: signs.reduce((sum, sign) => sum + (holds(sign.spellings) ? sign.points : 0), 0) };
    });
    return matches.toSorted((a, b) => b.points - a.points).map(({ row }) => row);
  };
}

export function partSearch<Row extends { part: string; partNumber: string }>(
  parts: readonly Row[],
): (typed: string) => Row[] {
  return searchOver(parts, ({ part, partNumber }) => ({ name: part, codes: [partNumber] }));
}
