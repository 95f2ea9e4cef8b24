import type { Tables } from '@pilotlight/sync-protocol/wire/poke';
import { prepared } from './database.ts';
import type { Db } from './database.ts';

// Which tables are read and written is taken from SQLite itself, so no query or command can forget to say.

/** The search index is left out. Whatever reads or changes it does the same to `customers_to_index`. */
function tablesOf(db: Db): string[] {
  return db.$client
    .prepare<[], string>(
      "select name from pragma_table_list where schema = 'main' and type = 'table' and name not glob 'sqlite_*'",
    )
    .pluck()
    .all();
}

/** Where Drizzle spells columns. One may share its name with a table, as a job's `comments` does. */
const COLUMNS = /\bselect (?:"\w+"(?:\."\w+")?,? )+|\."\w+"/g;

/** Gives a function that finds the tables named in a statement. A value that spells one counts too, harmlessly. */
export function tableFinder(db: Db): (statement: string) => string[] {
  const names = new RegExp(`\\b(?:${tablesOf(db).join('|')})\\b`, 'g');
  return (statement) => statement.replace(COLUMNS, ' ').match(names) ?? [];
}

const counters = prepared(({ $client: client }) => ({
  foreignCommits: client.prepare<[], number>('pragma data_version').pluck(),
  ownWrites: client.prepare<[], number>('select total_changes()').pluck(),
}));

/** Stays the same for as long as no connection changes anything. */
export function writeMark(db: Db): string {
  const { foreignCommits, ownWrites } = counters(db);
  return `${foreignCommits.get()} ${ownWrites.get()}`;
}

/** When each table was last written by this connection. Temporary triggers belong to it alone, and are not stored. */
const writesOn = prepared((db) => {
  const writes = { count: 0, latest: new Map<string, number>() };
  db.$client.function('note_write', (table: string) => void writes.latest.set(table, ++writes.count));
  for (const table of tablesOf(db)) {
    for (const action of ['insert', 'update', 'delete']) {
      db.$client.exec(`create temp trigger "note_${action}_${table}" after ${action} on main."${table}"
        begin select note_write('${table}'); end`);
    }
  }
  return writes;
});

/** Gives a function that names the tables written since it was last called. Another connection's could be any. */
export function watchWrites(db: Db): () => Tables {
  const writes = writesOn(db);
  const now = (): { count: number; foreign?: number } => ({
    count: writes.count,
    foreign: counters(db).foreignCommits.get(),
  });
  let seen = now();
  return () => {
    const before = seen;
    seen = now();
    const written = [...writes.latest].flatMap(([table, count]) => (count > before.count ? table : []));
    return seen.foreign === before.foreign && written.length > 0 ? written : 'any';
  };
}
