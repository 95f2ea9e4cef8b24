import { POINTS } from '@pilotlight/sync-protocol/rules/search';
import type { Search, Spellings } from '@pilotlight/sync-protocol/rules/search';
import { sql } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import { prepared } from './database.ts';
import type { Db } from './database.ts';
import { notForgotten } from './forgotten.ts';

// Triggers note each changed customer in `customers_to_index`, whatever connection wrote it. The write path
// indexes them together before it commits, which is far quicker for an import than a row at a time.

const APPLIANCE_SERIALS = `select group_concat(serial_number, char(10)) from appliances where customer_id = customers.id`;
const SEARCHABLE = `searchable_text(
  concat_ws(' ', title, first_name, last_name), address, phone, postcode, serial_number, ifnull((${APPLIANCE_SERIALS}), '')
)`;
const SURNAME_KEY = `nullif(fold_text(last_name), '')`;
const WAITING = 'select id from customers_to_index';
const IS_LISTED = `id in (${WAITING}) and forgotten_on is null`;

/** The trigram index matches nothing shorter. */
const SHORTEST_INDEXED = 3;

const statements = prepared(({ $client: client }) => ({
  anyWaiting: client.prepare(`${WAITING} limit 1`),
  steps: [
    `delete from customer_search where rowid in (${WAITING})`,
    `insert into customer_search (rowid, text) select id, ${SEARCHABLE} from customers where ${IS_LISTED}`,
    `delete from customer_surnames where id in (${WAITING})`,
    `insert into customer_surnames (id, sort_key) select id, ${SURNAME_KEY} from customers where ${IS_LISTED}`,
    'delete from customers_to_index',
  ].map((step) => client.prepare(step)),
}));

export function indexChangedCustomers(db: Db): void {
  const { anyWaiting, steps } = statements(db);
  if (anyWaiting.get() === undefined) return;
  db.$client.transaction(() => steps.forEach((step) => step.run())).immediate();
}

/** Selects every customer's `id` and `sort_key`. Those still waiting are read from their own rows. */
export const SURNAME_KEYS = sql.raw(`
  select id, sort_key from customer_surnames where id not in (${WAITING})
  union all
  select id, ${SURNAME_KEY} from customers where ${IS_LISTED}`);

function isIndexed(word: string): boolean {
  return Array.from(word).length >= SHORTEST_INDEXED && !word.includes('\0');
}

const anyOf = (conditions: SQL[]): SQL => sql`(${sql.join(conditions, sql` or `)})`;
const allOf = (conditions: SQL[]): SQL => sql.join(conditions, sql` and `);
const holds = (spellings: Spellings): SQL => anyOf(spellings.map((each) => sql`instr(text, ${each}) > 0`));

function inIndex(words: Spellings[]): SQL {
  const quoted = (spelling: string): string => `"${spelling.replaceAll('"', '""')}"`;
  const indexed = words.filter((word) => word.every(isIndexed));
  const phrases = indexed.map((word) => `(${word.map(quoted).join(' OR ')})`).join(' AND ');
  const others = words.filter((word) => !indexed.includes(word)).map(holds);
  return allOf(phrases ? [sql`customer_search match ${phrases}`, ...others] : others);
}

/** Documents' numbers stay out of the text, where their random letters would match short words. */
function documentOwners(starts: string[]): SQL {
  const startsWith = (start: string): SQL => sql`(number >= ${start} and number < ${`${start}~`})`;
  return sql`select distinct customer_id from documents
    where ${anyOf(starts.map(startsWith))} and ${notForgotten(sql`customer_id`)}`;
}

/** Selects each match once, as `id` and `points`. The search must have a word. */
export function rankedCustomers({ words, signs, documentStarts }: Search): SQL {
  const earned = signs.map(({ spellings, points }) => sql`${holds(spellings)} * ${points}`);
  const points = sql.join([sql`0`, ...earned], sql` + `);

  // Customers still waiting, after a write that went round the write path, are read from their own rows.
  const waiting = sql.raw(WAITING);
  const byWords = sql`
    select rowid as id, ${points} as points from customer_search
    where ${inIndex(words)} and rowid not in (${waiting})
    union all
    select id, ${points} from (select id, ${sql.raw(SEARCHABLE)} as text from customers where id in (${waiting}))
    where ${allOf(words.map(holds))}`;
  if (documentStarts.length === 0) return byWords;

  const owners = documentOwners(documentStarts);
  return sql`
    select id, points from (${byWords}) where id not in (${owners})
    union all
    select customer_id, ${POINTS.document} from (${owners})`;
}

/** Selects the ids of the matches, without the cost of ranking them. */
export function matchingCustomers({
  words,
  documentStarts = [],
}: Pick<Search, 'words'> & Partial<Search>): SQL {
  return sql`select id from (${rankedCustomers({ words, documentStarts, signs: [] })})`;
}
