/** The server writes to a poke stream at least this often, so a longer silence means that it is dead. */
export const POKE_HEARTBEAT_MS = 20_000;

/**
 * Some of the server's tables, which the app only ever compares. Whatever cannot name its tables gives `any`,
 * so it is refreshed by every change, or refreshes every screen.
 */
export type Tables = readonly string[] | 'any';

/** A reply's header that names the tables from which it was made. */
export const READS_HEADER = 'x-pilotlight-reads';

export function bothTables(first: Tables, second: Tables): Tables {
  return first === 'any' || second === 'any' ? 'any' : [...new Set([...first, ...second])];
}

export function mayShareTable(first: Tables, second: Tables): boolean {
  return first === 'any' || second === 'any' || first.some((table) => second.includes(table));
}

export function writeTables(tables: Tables): string {
  return tables === 'any' ? '' : tables.join(' ');
}

export function readTables(text: string | null): Tables {
  return text?.match(/\S+/g) ?? 'any';
}

const POKE = 'data: poke';

/** An app of 0.1.0 reads no further than `data:`. */
export function writePoke(changed: Tables): string {
  return `${[POKE, writeTables(changed)].join(' ').trim()}\n\n`;
}

/** What one event says has changed. A heartbeat gives undefined. */
export function readPoke(event: string): Tables | undefined {
  return event.startsWith('data:') ? readTables(event.slice(POKE.length)) : undefined;
}
