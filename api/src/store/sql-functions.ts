import { bareCodeOf, foldForSearch, foldText } from '@pilotlight/sync-protocol/rules/folding';
import { installAgeLabel, installAgeYears } from '@pilotlight/sync-protocol/rules/install-age';
import { phoneNumbers } from '@pilotlight/sync-protocol/rules/phone-numbers';
import { searchableText } from '@pilotlight/sync-protocol/rules/search-text';
import type Database from 'better-sqlite3';
import { sql } from 'drizzle-orm';
import type { SQL, SQLWrapper } from 'drizzle-orm';

/** Letters and digits alone, so that an address compares however it was spaced. */
export function bareText(text: string): string {
  return foldForSearch(text).replace(/[^\p{L}\p{N}]/gu, '');
}

/** Whether two texts say the same, however they were spaced. Two blanks say nothing. */
export function textsAgree(one: string, other: string): boolean {
  return bareText(one) !== '' && bareText(one) === bareText(other);
}

export function unspacedText(text: string): string {
  return foldText(text).replace(/\s/g, '');
}

/** For queries only. No index or trigger may call these, or other programs could not check or mend the file. */
export function addSqlFunctions(client: Database.Database): void {
  const options = { deterministic: true, directOnly: true };
  client.function('fold_text', options, foldText);
  client.function('bare_text', options, bareText);
  client.function('unspaced_text', options, unspacedText);
  client.function('install_age_years', options, installAgeYears);
  client.function('install_age_label', options, installAgeLabel);
  client.function('bare_code', options, bareCodeOf);
  client.function('phone_numbers', options, (field: string) => ` ${phoneNumbers(field).join(' ')} `);
  client.function('searchable_text', { ...options, varargs: true }, (...fields: string[]) => {
    const [name = '', address = '', phone, ...codes] = fields;
    return searchableText({
      name,
      texts: [address],
      phone,
      codes: codes.flatMap((code) => code.split('\n')),
    });
  });
}

export function isAscii(text: SQLWrapper): SQL {
  return sql`length(${text}) = octet_length(${text})`;
}

/** `foldText` in SQL. Nearly all text is ASCII, which SQLite folds far faster than a call to JavaScript. */
export function folded(text: SQLWrapper): SQL {
  return sql`iif(${isAscii(text)}, lower(${text}), fold_text(${text}))`;
}
