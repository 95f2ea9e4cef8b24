import type { TestFirm } from './open-firm.ts';

type Numbered = { id: number };

export function mergeCustomer({ admin }: Pick<TestFirm, 'admin'>, gone: Numbered, kept: Numbered) {
  return admin.post(`/api/customer/${gone.id}/merge`, { into: kept.id });
}

/** Every row of every table, to show that something changed nothing. */
export function everyRow({ store }: Pick<TestFirm, 'store'>) {
  const client = store.db.$client;
  const tables = client.prepare(
    "select name from pragma_table_list where schema = 'main' and type = 'table'",
  );
  return Object.fromEntries(
    (tables.pluck().all() as string[]).map((name) => [name, client.prepare(`select * from "${name}"`).all()]),
  );
}
