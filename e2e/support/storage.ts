import type { Page } from '@playwright/test';

/** Everything in the page's IndexedDB: the rows of each table, under "database table". Bytes show as their length or text. */
export function readIndexedDb(
  page: Page,
  bytesAs: 'length' | 'text' = 'length',
): Promise<Record<string, any[]>> {
  return page.evaluate(async (as) => {
    const shown = (bytes: ArrayBuffer) =>
      as === 'text' ? new TextDecoder().decode(bytes) : bytes.byteLength;
    const result = <Value>(request: IDBRequest<Value>) =>
      new Promise<Value>((resolve, reject) =>
        Object.assign(request, { onsuccess: () => resolve(request.result), onerror: reject }),
      );
    const tables: Record<string, unknown[]> = {};
    for (const { name = '' } of await indexedDB.databases()) {
      const db = await result(indexedDB.open(name));
      for (const table of db.objectStoreNames) {
        tables[`${name.split(' ')[0]} ${table}`] = [
          ...(tables[`${name.split(' ')[0]} ${table}`] ?? []),
          ...(await result(db.transaction(table).objectStore(table).getAll())),
        ];
      }
      db.close();
    }
    return JSON.parse(
      JSON.stringify(tables, (_, value) => (value instanceof ArrayBuffer ? shown(value) : value)),
    );
  }, bytesAs);
}

/** Which of these texts are anywhere in the page's IndexedDB, bytes included, its web storage or its caches. */
export async function searchStorage(page: Page, texts: string[]): Promise<string[]> {
  const others = await page.evaluate(async () => {
    const held = [...Object.entries<string>(localStorage), ...Object.entries<string>(sessionStorage)];
    for (const name of await caches.keys()) {
      const cache = await caches.open(name);
      for (const request of await cache.keys())
        held.push([request.url, await (await cache.match(request))!.text()]);
    }
    return held;
  });
  const all = JSON.stringify([others, await readIndexedDb(page, 'text')]);
  return texts.filter((text) => all.includes(JSON.stringify(text).slice(1, -1)));
}
