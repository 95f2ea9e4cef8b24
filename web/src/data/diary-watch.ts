import { isEngineer } from '@pilotlight/sync-protocol/rules/access';
import { dayAt } from '@pilotlight/sync-protocol/rules/days';
import { storedSession } from '../auth/session.ts';
import { readView } from '../offline/view.ts';
import type { View } from '../offline/view.ts';
import { withDiary } from './diary-notes.ts';
import type { DiaryMemory, DiaryNote } from './diary-notes.ts';
import { observable, useObserved } from './observable.ts';
import { view } from './on-device.ts';
import { PRIVATE } from './remembered.ts';
import { timeNow } from './today.ts';

const KEY = `${PRIVATE}diary`;

const notes = observable<DiaryNote[]>([]);

export function storedDiary(): DiaryMemory {
  return JSON.parse(localStorage.getItem(KEY) ?? '{"shown":[],"notes":[]}') as DiaryMemory;
}

/** Reads afresh each time, since another tab may have written. After logout it keeps nothing. */
export function rememberDiary(change: (memory: DiaryMemory, userId: number) => DiaryMemory): void {
  const profile = storedSession()?.profile;
  if (!profile || !isEngineer(profile)) return localStorage.removeItem(KEY);
  const memory = change(storedDiary(), profile.id);
  notes.set(memory.notes);
  localStorage.setItem(KEY, JSON.stringify(memory));
}

function compareWith(held: View | null): void {
  // A replica that is being filled or read lacks visits that nobody has taken away.
  rememberDiary((memory, userId) =>
    held?.completed && held.partial.length === 0
      ? withDiary(memory, { customers: held.customers, userId, today: dayAt(timeNow()) })
      : memory,
  );
}

function dismiss(matches: (note: DiaryNote) => boolean): void {
  rememberDiary((memory) => ({ ...memory, notes: memory.notes.filter((note) => !matches(note)) }));
}

/** Follows the device whichever screen is open, so that a change is noted even if Home never showed it go. */
export function watchDiary(): void {
  const compare = (): void => {
    try {
      compareWith(view.get());
    } catch {
      // A full device must not keep the view from its other listeners. The next change tries again.
    }
  };
  view.subscribe(compare);
  if (view.get()) compare();
}

export function useDiaryNotes(): DiaryNote[] {
  return useObserved(notes);
}

export function dismissDiaryNote(uid: string): void {
  dismiss((note) => note.uid === uid);
}

export type Changed = { jobId: number } | { visitId: number };

/** Someone who is both admin and engineer needs no note of a change that they have just made here. */
export async function noteOwnChange(changed: Changed): Promise<void> {
  const profile = storedSession()?.profile;
  if (!profile || !isEngineer(profile)) return;
  const { engine, device } = (await import('./runtime.ts')).runtime();
  await engine.pull();
  compareWith(await readView(device));
  dismiss((note) => ('jobId' in changed ? note.jobId === changed.jobId : note.id === changed.visitId));
}
