import type Database from 'better-sqlite3';

export type Row = Record<string, any>;

/** A change to a row, as SQLite itself saw it. */
export interface Change {
  table: string;
  uid: string;
  /** Null when it was deleted. */
  row: Row | null;
  /** As it was before an update. */
  was: Row | null;
}

/** The tables that operations write to. */
const WATCHED = [
  'comments',
  'images',
  'reminders',
  'visits',
  'appliances',
  'covered_appliances',
  'part_uses',
  'part_orders',
  'doorstep_payments',
  'documents',
];

/** Those that a call-out adds to. The changes that follow from other work, such as a job's status, are not journalled. */
const ADDED_TO = ['customers', 'work_reports', 'call_outs'];

/** What an operation knows a row by. For a link between two records, that is both their uids. */
function uidIn(table: string, row: string): string {
  if (table === 'call_outs') return `'call-out ' || ${row}.uid`;
  if (table !== 'covered_appliances') return `${row}.uid`;
  return `(select uid from work_reports where id = ${row}.work_report_id) || ' ' ||
    (select uid from appliances where id = ${row}.appliance_id)`;
}

/** These follow from finished jobs, and the due list's own model checks them. */
const DERIVED = ['version', 'last_serviced', 'due_from'];

function journalTriggers(client: Database.Database, table: string): string {
  const names = client.prepare<[string], string>('select name from pragma_table_info(?)').pluck().all(table);
  const json = (age: string): string =>
    `json_object(${names.map((name) => `'${name}', ${age}."${name}"`).join()})`;
  const row = `${uidIn(table, 'new')}, ${json('new')}`;
  const watched = names.filter((name) => !DERIVED.includes(name)).map((name) => `"${name}"`);
  const event = (action: string) => (action === 'update' ? `update of ${watched.join()}` : action);
  return Object.entries({
    insert: `${row}, null`,
    update: `${row}, ${json('old')}`,
    delete: `${uidIn(table, 'old')}, null, null`,
  })
    .filter(([action]) => action !== 'update' || !ADDED_TO.includes(table))
    .map(
      ([action, values]) => `create temp trigger journal_${table}_${action} after ${event(action)} on ${table}
        begin insert into journal values ('${table}', ${values}); end;`,
    )
    .join('');
}

/**
 * Reads the server's database in plain SQL, so that the checks share no query with the code that they check.
 * Its journal rolls back with a failed command, and owes nothing to receipts or history.
 */
export function watchRows(client: Database.Database) {
  const statements = new Map<string, Database.Statement<unknown[], Row>>();
  const prepared = (sql: string) => statements.get(sql) ?? statements.set(sql, client.prepare(sql)).get(sql)!;
  const all = (sql: string, ...values: unknown[]) => prepared(sql).all(...values);

  client.exec('pragma temp_store = memory; create temp table journal (name, uid, row, was)');
  for (const table of [...WATCHED, ...ADDED_TO]) client.exec(journalTriggers(client, table));

  return {
    all,
    byUid: (table: string, uid: string): Row | undefined =>
      all(`select * from ${table} where ${uidIn(table, table)} = ?`, uid)[0],
    byId: (table: string, id: number): Row | undefined => all(`select * from ${table} where id = ?`, id)[0],
    /** What has been committed since the last call, in order. */
    takeChanges(): Change[] {
      const changes = all('select * from journal order by rowid');
      if (changes.length > 0) prepared('delete from journal').run();
      return changes.map(({ name, uid, row, was }) => ({
        table: name,
        uid,
        row: JSON.parse(row),
        was: JSON.parse(was),
      }));
    },
  };
}

export type Rows = ReturnType<typeof watchRows>;
