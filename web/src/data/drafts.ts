import { definitionOf } from '@pilotlight/sync-protocol/operations/catalogue';
import { liveQuery } from 'dexie';
import { useLiveQuery } from 'dexie-react-hooks';
import { useEffect, useLayoutEffect, useState } from 'react';
import { reopening } from '../offline/databases.ts';
import { openDraft } from '../offline/draft-session.ts';
import type { Update } from '../offline/draft-session.ts';
import type { Draft } from '../offline/outbox.ts';
import type { StoredBytes } from '../offline/replica.ts';
import { discardDraft, markOf } from '../offline/save.ts';
import { notifyFailure } from '../ui/notify.ts';
import { noteDraftWrite } from './draft-writes.ts';
import { observable, useObserved } from './observable.ts';
import type { Observable } from './observable.ts';
import { runtime } from './runtime.ts';
import { queueWork, storageMessage } from './work.ts';
import type { Work } from './work.ts';

const REREAD_MS = 1000;
const SET_ASIDE =
  'This was being typed in another tab too. Those words are under Drafts, on the Sync screen.';

export interface DraftOptions<Value> extends Pick<Draft, 'key' | 'title' | 'label'> {
  initial: Value;
  /** What the draft says in words, and the checksums of the bytes that it holds. Null when there is nothing to keep. */
  describe: (value: Value) => { text: string; attachments?: string[] } | null;
  /** What saving this value would queue. A form that needs its job at the last step has none. */
  workFor?: (value: Value) => Work[];
}

export interface DraftEditor<Value> {
  /** Undefined until the stored draft has been looked for. */
  value: Value | undefined;
  /** Shows the change at once and stores it, with any new bytes. It still works once the form has closed. */
  change: (update: Update<Value>, bytes?: StoredBytes[]) => void;
  /** The same, for work that must know when the attempt to store it has ended. */
  changeAndWait: (update: Update<Value>, bytes?: StoredBytes[]) => Promise<void>;
  /** Queues the work and clears the draft in one transaction. If it throws, the draft is untouched. */
  save: (work: Work[], bytes?: StoredBytes[]) => Promise<void>;
  discard: () => Promise<void>;
  /** Set while what is on screen is not safe on the device, or has displaced another tab's words. */
  warning: string | null;
}

export function deleteDraft(key: string): Promise<void> {
  return discardDraft(runtime().device, key);
}

/** Undefined until they have been read. */
export function useDraftKeys(): string[] | undefined {
  const { outbox } = runtime().device;
  return useLiveQuery(() =>
    reopening([outbox], () => outbox.drafts.toCollection().primaryKeys()).catch(() => []),
  );
}

export async function draftBytes(sha256: string): Promise<ArrayBuffer | undefined> {
  const { outbox } = runtime().device;
  return (await reopening([outbox], () => outbox.attachments.get(sha256)))?.bytes;
}

/** Queues a draft without its form. */
export async function sendDraft(draft: Draft): Promise<void> {
  const { key, label, work = [] } = draft;
  const all = work.map(({ args, attachment, ...kind }) => {
    const definition = definitionOf(kind);
    if (!definition)
      throw new Error('This draft is from a newer version of the app. Update, then try again.');
    return { definition, args, label, attachment };
  });
  await queueWork(all, { clearDraft: key, isAsShown: (stored) => markOf(stored) === markOf(draft) });
}

function draftOf<Value>(options: DraftOptions<Value>, path: string, value: Value): Draft<Value> | null {
  const { key, title, label, describe, workFor } = options;
  const said = describe(value);
  if (!said) return null;
  const work = workFor?.(value).map(({ definition: { name, version }, args, attachment }) => ({
    name,
    version,
    args,
    attachment,
  }));
  return { key, title, label, path, attachments: [], ...said, work, value };
}

/** Calls `refresh` now and whenever any tab writes the draft, and starts again after a fault. It gives what stops it. */
function follow(key: string, refresh: () => Promise<void>, onFault: (error: unknown) => void): () => void {
  const { outbox } = runtime().device;
  let again: ReturnType<typeof setTimeout> | undefined;
  let stopped = false;
  const watch = (): { unsubscribe(): void } =>
    liveQuery(() => reopening([outbox], () => outbox.drafts.get(key))).subscribe(
      () => void refresh().catch(retry),
      retry,
    );
  const pause = (): void => {
    clearTimeout(again);
    watching.unsubscribe();
  };
  function retry(error: unknown): void {
    if (stopped) return;
    pause();
    onFault(error);
    again = setTimeout(() => (watching = watch()), REREAD_MS);
  }
  let watching = watch();
  return () => {
    stopped = true;
    pause();
  };
}

interface OpenForm<Value> {
  key: string;
  editor: Observable<DraftEditor<Value>>;
  /** Takes the form's latest options. */
  describeBy: (options: DraftOptions<Value>) => void;
  /** Gives what to call when the form closes. */
  open: () => () => void;
}

function formFor<Value>(first: DraftOptions<Value>): OpenForm<Value> {
  const { key, title, initial } = first;
  // Taken now, because a slow change can land after the form has closed.
  const path = location.pathname + location.search;
  let options = first;
  let isOpen = false;
  let standingWarning: string | null = null;

  const set = (change: Partial<DraftEditor<Value>>): void => editor.set({ ...editor.get(), ...change });
  const isLoading = (): boolean => editor.get().value === undefined;
  const session = openDraft<Value>(runtime().device, {
    key,
    initial,
    toDraft: (value) => draftOf(options, path, value),
    show: (value) => set(isLoading() ? { value, warning: null } : { value }),
    onSetAside: () => (standingWarning = SET_ASIDE),
  });
  const warn = (error: unknown): void =>
    isOpen
      ? set({ warning: `This is only on the screen so far. ${storageMessage(error)}` })
      : notifyFailure(`${title}: the last change was not kept. ${storageMessage(error)}`);
  const changeAndWait: DraftEditor<Value>['changeAndWait'] = (update, bytes) =>
    noteDraftWrite(session.change(update, bytes)).then(() => {
      if (editor.get().warning !== standingWarning) set({ warning: standingWarning });
    }, warn);

  const editor = observable<DraftEditor<Value>>({
    value: undefined,
    warning: null,
    change: (update, bytes) => void changeAndWait(update, bytes),
    changeAndWait,
    save: (work, extra = []) =>
      session.save((alongside) => queueWork(work, { ...alongside, bytes: [...alongside.bytes, ...extra] })),
    discard: session.discard,
  });

  return {
    key,
    editor,
    describeBy: (latest) => (options = latest),
    open() {
      isOpen = true;
      const stop = follow(
        key,
        session.refresh,
        (error) => isLoading() && set({ warning: storageMessage(error) }),
      );
      return () => {
        isOpen = false;
        stop();
      };
    },
  };
}

/** A form's value, stored as it is typed so that a killed page loses none of it, and shared with any other tab. */
export function useDraft<Value>(options: DraftOptions<Value>): DraftEditor<Value> {
  const [form, setForm] = useState(() => formFor(options));
  if (form.key !== options.key) setForm(formFor(options));
  useLayoutEffect(() => {
    form.describeBy(options);
  });
  useEffect(() => form.open(), [form]);
  return useObserved(form.editor);
}
