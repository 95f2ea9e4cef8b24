import { screens } from '@pilotlight/sync-protocol/wire/screens';
import { reopening } from './databases.ts';
import type { Device } from './device.ts';
import type { Draft } from './outbox.ts';
import { overwrittenWords } from './overwritten.ts';
import type { StoredBytes } from './replica.ts';
import { commit, discardDraft, markOf, storeBytes } from './save.ts';
import type { Alongside } from './save.ts';
import { dropUnneededBytes } from './sent-log.ts';

/** It may be run again on a newer value, so it must have no other effect, and be harmless twice over. */
export type Update<Value> = (value: Value) => Value;

export interface DraftForm<Value> {
  key: string;
  initial: Value;
  /** What to store for a value. Null when there is nothing to keep. */
  toDraft(value: Value): Draft<Value> | null;
  show(value: Value): void;
  /** Another form's words were overwritten, and have been kept as a draft of their own. */
  onSetAside(): void;
}

/** One open form's hold on a draft. Another tab, or a form that has since closed, may be writing it too. */
export interface DraftSession<Value> {
  /** Shows the stored draft, if it is news. */
  refresh: () => Promise<void>;
  /** Shows the change at once. If storing it fails, it goes with the next. */
  change: (update: Update<Value>, bytes?: StoredBytes[]) => Promise<void>;
  /** Has `queue` save what is shown and clear the draft. It throws if the stored draft is not what was shown. */
  save: (queue: (alongside: Required<Alongside>) => Promise<unknown>) => Promise<void>;
  discard: () => Promise<void>;
}

export function openDraft<Value>(device: Device, form: DraftForm<Value>): DraftSession<Value> {
  const { outbox } = device;
  const { key, initial } = form;
  const valueOf = (draft: Draft | undefined): Value => (draft?.value as Value) ?? initial;

  let shown = initial;
  let loaded = false;
  /** The stored draft as last seen, and the changes and bytes that it lacks. */
  let known: Draft | undefined;
  const updates: Update<Value>[] = [];
  const unstored: StoredBytes[] = [];
  /** A write that was reported as failed may have committed all the same. */
  const attempted = new Set<string>();
  let timesOvertaken = 0;
  // In turn, because a write that is retried could otherwise land after the save that clears it.
  let turn: Promise<unknown> = Promise.resolve();

  function inTurn(step: () => Promise<void>): Promise<void> {
    const done = turn.then(step);
    turn = done.catch(() => {});
    return done;
  }

  const isOurs = (stored: Draft | undefined): boolean =>
    markOf(stored) === markOf(known) || attempted.has(markOf(stored));
  const updated = (value: Value, by: Update<Value>[]): Value =>
    by.reduce((was, update) => update(was), value);

  function note(stored: Draft | undefined, taken: { updates: number; bytes: number }): void {
    known = stored;
    attempted.clear();
    updates.splice(0, taken.updates);
    unstored.splice(0, taken.bytes);
  }

  function adopt(value: Value): void {
    loaded = true;
    timesOvertaken++;
    shown = updated(value, updates);
    form.show(shown);
  }

  async function read(): Promise<void> {
    const stored = await reopening([outbox], () => outbox.drafts.get(key));
    // Changes that are still to be written will meet the stored draft then.
    if (updates.length > 0 || (loaded && isOurs(stored))) return;
    known = stored;
    adopt(valueOf(stored));
  }

  /** Keeps what `stored` said and `value` no longer does, and says whether there was any. */
  async function setAside(stored: Draft, value: Value): Promise<boolean> {
    const text = overwrittenWords(valueOf(known), stored.value, value).join('\n');
    if (!text) return false;
    const aside = { key: `${key} ${text}`, title: `${stored.title} from another tab`, path: screens.sync };
    await outbox.drafts.put({ ...aside, label: stored.label, text, value: text, attachments: [] });
    return true;
  }

  /** A form can outlast its customer by a moment, and must not write their name back. */
  async function unlessForgotten(draft: Draft<Value> | null): Promise<Draft<Value> | undefined> {
    const forgetting = await outbox.server.get('forgetting');
    return !draft || forgetting?.uids.includes(draft.label.customerUid ?? '') ? undefined : draft;
  }

  /** If someone else has written meanwhile, the changes are made again on their value. */
  async function write(): Promise<void> {
    if (updates.length === 0) return;
    const [ours, changes, bytes] = [shown, [...updates], [...unstored]];
    const written = await commit(device, async () => {
      const stored = await outbox.drafts.get(key);
      const overtaken = !isOurs(stored);
      const value = overtaken ? updated(valueOf(stored), changes) : ours;
      const draft = await unlessForgotten(form.toDraft(value));
      if (!overtaken) attempted.add(markOf(draft));

      const isNeeded = (sha256: string): boolean => draft?.attachments.includes(sha256) ?? false;
      await (draft ? outbox.drafts.put(draft) : outbox.drafts.delete(key));
      await storeBytes(
        outbox,
        bytes.filter(({ sha256 }) => isNeeded(sha256)),
      );
      if (stored && !stored.attachments.every(isNeeded)) await dropUnneededBytes(outbox, () => true);
      return { draft, value, overtaken, lostWords: overtaken && stored && (await setAside(stored, value)) };
    });
    note(written.draft, { updates: changes.length, bytes: bytes.length });
    if (written.overtaken) adopt(written.value);
    if (written.lostWords) form.onSetAside();
  }

  function clear(by: (bytes: StoredBytes[]) => Promise<unknown>): Promise<void> {
    return inTurn(async () => {
      const taken = { updates: updates.length, bytes: unstored.length };
      await by([...unstored]);
      note(undefined, taken);
    });
  }

  return {
    refresh: () => inTurn(read),
    change(update, bytes = []) {
      updates.push(update);
      unstored.push(...bytes);
      shown = update(shown);
      form.show(shown);
      return inTurn(write);
    },
    save(queue) {
      const asShown = timesOvertaken;
      const isAsShown = (stored: Draft | undefined): boolean => timesOvertaken === asShown && isOurs(stored);
      return clear((bytes) => queue({ bytes, clearDraft: key, isAsShown })).catch(async (error: unknown) => {
        // Brings the screen up to date, for the next try.
        await inTurn(() => write().then(read)).catch(() => {});
        throw error;
      });
    },
    discard: () => clear(() => discardDraft(device, key)),
  };
}
