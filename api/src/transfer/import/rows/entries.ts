import type { Fault, Value } from '../cells/reading.ts';
import type { Meaning } from '../headings/glossary.ts';

/** A cell that says something. */
export interface Entry {
  /** Its column's. */
  index: number;
  meaning: Meaning;
  value: Value | Fault;
}

/** A row's entries under each field's name, the most wanted first. One that is taken out counts as ignored. */
export type Entries = Record<string, Entry[] | undefined>;

export function textIn(entry: Entry | undefined): string {
  return typeof entry?.value === 'string' ? entry.value : '';
}
