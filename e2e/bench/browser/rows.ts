/** One document, as the peers and the floor hold it: a record, or a whole pack. */
export interface BenchRow {
  id: string;
  data: unknown;
}

/** Takes packs apart into the rows that they hold, ordered by id. */
export function rowsOf(packs: { key: string; data: any }[]): BenchRow[] {
  const records = packs.flatMap(({ key, data }) =>
    (key.startsWith('customer:') ? Object.values<any>(data) : [data])
      .flat()
      .map((record: any, index) => ({ id: record.uid ?? `${key}-${index}`, data: record })),
  );
  return byId(records);
}

export function byId(rows: BenchRow[]) {
  return rows.map(({ id, data }) => ({ id, data })).toSorted((a, b) => (a.id < b.id ? -1 : 1));
}
