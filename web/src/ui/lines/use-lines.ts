import type { UseFormReturnType } from '@mantine/form';
import { omitBy } from 'es-toolkit';
import { useLayoutEffect, useRef, useState } from 'react';
import type { RefObject } from 'react';
import { isBlank } from './lines.ts';
import type { GridLine } from './lines.ts';

export type LinesForm<Name extends string, Line> = Pick<
  UseFormReturnType<object>,
  'errors' | 'setErrors' | 'clearFieldError'
> & {
  values: Record<Name, Line[]>;
  getValues: () => Record<Name, Line[]>;
  set: (changes: Record<Name, Line[]>) => void;
};

/** They never change, so a row is drawn again only when its own line does. */
export interface LineActions {
  change: (id: string, changes: Partial<GridLine>) => void;
  addAfter: (id: string) => void;
  move: (id: string, by: number) => void;
  remove: (id: string) => void;
  /** Takes away a line that was never filled in, unless it is the only one. It leaves the focus alone. */
  drop: (id: string) => void;
}

export interface LinesOptions<Name extends string, Line> {
  form: LinesForm<Name, Line>;
  /** The form's field that holds them. */
  name: Name;
  /** An empty line, to go under `above`. */
  newLine: (above: Line | undefined) => Line;
  most: number;
}

interface Lines {
  ids: string[];
  actions: LineActions;
  /** At the end, in place of any that are empty. */
  append: (fields?: Partial<GridLine>) => void;
  /** The line last removed. */
  removed: { at: number; undo: () => void } | null;
}

let lastId = 0;
const newId = (): string => String(++lastId);

/** Adds, moves and removes a form's lines, and takes the focus with them. */
export function useLines<Name extends string, Line extends GridLine>(
  grid: RefObject<HTMLElement | null>,
  options: LinesOptions<Name, Line>,
): Lines {
  type Entry = { id: string; line: Line };
  const { length } = options.form.values[options.name];
  const [kept, setIds] = useState<string[]>([]);
  // A colleague's save can change how many there are.
  const ids = kept.length === length ? kept : Array.from({ length }, (_, at) => kept[at] ?? newId());
  if (ids !== kept) setIds(ids);
  const [removed, setRemoved] = useState<{ at: number; line: Line } | null>(null);

  const latest = useRef({ ...options, ids });
  const toFocus = useRef<string>(null);
  useLayoutEffect(() => {
    latest.current = { ...options, ids };
    if (toFocus.current) grid.current?.querySelector<HTMLElement>(toFocus.current)?.focus();
    toFocus.current = null;
  });

  const [{ insert, append, ...actions }] = useState(() => {
    const entries = (): Entry[] => {
      const { form, name, ids: now } = latest.current;
      return form.getValues()[name].map((line, at) => ({ id: now[at] ?? newId(), line }));
    };
    const placeOf = (id: string): number => latest.current.ids.indexOf(id);
    const store = (next: Entry[]): void => {
      const { form, name } = latest.current;
      form.set({ [name]: next.map(({ line }) => line) } as Record<Name, Line[]>);
    };
    const arrange = (next: Entry[]): void => {
      const { form, name } = latest.current;
      latest.current.ids = next.map(({ id }) => id);
      setIds(latest.current.ids);
      store(next);
      // They name lines by their places, which have changed.
      form.setErrors((errors) => omitBy(errors, (_, path) => String(path).startsWith(`${name}.`)));
    };
    const focus = (id: string | undefined, cell: string): void => {
      toFocus.current = id ? `[data-line="${id}"] [data-cell="${cell}"]` : '[data-add-line]';
    };
    const put = (among: Entry[], at: number, line: Line, cell = 'description'): void => {
      if (among.length >= latest.current.most) return;
      const id = newId();
      arrange(among.toSpliced(at, 0, { id, line }));
      focus(id, cell);
    };
    const takeOut = (id: string): void => arrange(entries().filter((each) => each.id !== id));
    return {
      drop: (id: string) => latest.current.ids.length > 1 && takeOut(id),
      insert: (at: number, line: Line) => put(entries(), at, line),
      append: (fields?: Partial<GridLine>) => {
        const used = entries().filter(({ line }) => !isBlank(line));
        const line = { ...latest.current.newLine(used.at(-1)?.line), ...fields };
        put(used, used.length, line, fields && 'quantity');
      },
      change(id: string, changes: Partial<GridLine>) {
        const { form, name } = latest.current;
        store(entries().map((each) => (each.id === id ? { id, line: { ...each.line, ...changes } } : each)));
        for (const field of Object.keys(changes)) form.clearFieldError(`${name}.${placeOf(id)}.${field}`);
      },
      addAfter: (id: string) =>
        put(entries(), placeOf(id) + 1, latest.current.newLine(entries()[placeOf(id)]?.line)),
      move(id: string, by: number) {
        const [all, at] = [entries(), placeOf(id)];
        const [moved, other] = [all[at], all[at + by]];
        if (!moved || !other) return;
        const { cell } = (document.activeElement as HTMLElement).dataset;
        arrange(all.with(at, other).with(at + by, moved));
        if (cell) focus(id, cell);
      },
      remove(id: string) {
        const [all, at] = [entries(), placeOf(id)];
        const line = all[at]?.line;
        takeOut(id);
        if (line && !isBlank(line)) {
          setRemoved({ at, line });
          focus((all[at + 1] ?? all[at - 1])?.id, 'remove');
        } else focus(all[at - 1]?.id, 'description');
      },
    };
  });

  const undo = (): void => {
    if (removed) insert(removed.at, removed.line);
    setRemoved(null);
  };
  return { ids, actions, append, removed: removed && { at: removed.at, undo } };
}
