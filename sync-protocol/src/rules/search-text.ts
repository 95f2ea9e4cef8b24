import { bareCode, bareCodeOf, foldForSearch } from './folding.ts';
import { phoneNumbers } from './phone-numbers.ts';

/** What a record can be found by. */
export interface Searched {
  name: string;
  texts?: string[];
  /** Postcodes, and serial and part numbers, whose spacing and punctuation mean nothing. */
  codes?: string[];
  phone?: string;
}

/** ZV-100 is also ZV100. A size or a pair of house numbers, such as 1/2" or 1-3, is only itself. */
export function spellingsOf(word: string): string[] {
  const bare = bareCode(word);
  const isCode = /\d{5}/.test(bare) || (word.includes('-') && /\d/.test(word) && /\p{L}/u.test(word));
  return isCode && bare !== word ? [word, bare] : [word];
}

/** A comma that ends a word only parts it from the next. */
export const LINE_BREAK = /\n|[,;](?= |\n|$)/;

/** Text that a record's text holds only if these words are whole, are a whole line, or end the name. */
export const framed = {
  asWords: (words: string): string => ` ${words} `,
  asLine: (words: string): string => `\n ${words} \n`,
  asEndOfName: (words: string): string => ` ${words} \t`,
};

function linesOf(text: string): string[] {
  const folded = foldForSearch(text);
  const codes = folded.split(/\s+/).flatMap((word) => (/\d/.test(word) ? spellingsOf(word).slice(1) : []));
  return [...folded.split(LINE_BREAK), ...codes];
}

// FTS5 stops reading at a NUL.
const tidy = (line: string): string => line.replace(/[\s\0]+/g, ' ').trim();

/**
 * The text that a search looks in, laid out so that `framed` can tell a good match from a chance one.
 * The server stores it: after a change here, add a migration that puts every customer in `customers_to_index`.
 */
export function searchableText({ name, texts = [], codes = [], phone = '' }: Searched): string {
  const [firstLine = '', ...restOfName] = linesOf(name);
  const numbers = phoneNumbers(phone);
  const lines = [
    ...restOfName,
    ...texts.flatMap(linesOf),
    ...codes.map(foldForSearch).flatMap((code) => [code, bareCode(code)]),
    foldForSearch(phone),
    ...(numbers.length > 0 ? numbers : [bareCodeOf(phone)]),
  ];
  const kept = [...new Set(lines.map(tidy))].filter(Boolean);
  return `${framed.asEndOfName(tidy(firstLine))}\n${kept.map((line) => ` ${line} \n`).join('')}`;
}
