import type { Db } from '../../store/database.ts';
import type { Store } from '../../store/store.ts';

interface Note<Value> {
  /** What the file holds now. */
  noted: Value;
  read(db: Db): Value;
  write(value: Value): void;
}

/** Writes a note now, and after each commit that changes it or follows a fault. Gives a function that stops it. */
export function keepNote<Value>(
  store: Store,
  note: Note<Value>,
  onFault: (error: unknown) => void,
): () => void {
  let noted = JSON.stringify(note.noted);
  const renew = (): void => {
    try {
      const value = note.read(store.db);
      const text = JSON.stringify(value);
      if (text !== noted) note.write(value);
      noted = text;
    } catch (error) {
      onFault(error);
    }
  };
  renew();
  store.commitListeners.add(renew);
  return () => store.commitListeners.delete(renew);
}
