import { confirm, notifyFailure } from '../notify.ts';
import { allOf, counted } from '../wording.ts';

/** "2 files", or empty text for none. */
export function listed(rows: unknown[], one: string, many?: string): string {
  return rows.length > 0 ? counted(rows.length, one, many) : '';
}

interface Deletion {
  name: string;
  /** What goes with it, such as "2 files". Empty text is left out. */
  belongings?: string[];
  /** Why the server would refuse, where that is known already. It is said in place of the question. */
  refusal?: string;
  /** Said after the question. */
  note?: string;
  act: () => Promise<unknown>;
}

/** Asks, deletes, and shows any failure. True once it has gone. */
export async function askToDelete({ name, belongings = [], refusal, note, act }: Deletion): Promise<boolean> {
  if (refusal) {
    notifyFailure(refusal);
    return false;
  }
  const others = allOf(belongings.filter(Boolean));
  const message = `${name} will be deleted${others && `, along with ${others}`}. This cannot be undone.${note ? ` ${note}` : ''}`;
  if (!(await confirm({ message, confirm: 'Delete', danger: true }))) return false;
  try {
    await act();
    return true;
  } catch (error) {
    notifyFailure(error);
    return false;
  }
}
