import { FORGOTTEN_NAME } from '@pilotlight/sync-protocol/rules/forgetting';
import type { KeptElsewhere } from '../offline/forgetting.ts';
import type { DiaryEntry } from './diary-notes.ts';
import { rememberDiary, storedDiary } from './diary-watch.ts';
import { forgetSearches } from './remembered.ts';

const uidsOf = ({ jobUid, customerUid }: DiaryEntry): string[] => [jobUid, customerUid];

/** All that can name a customer in `localStorage`. */
export const IN_WEB_STORAGE: KeptElsewhere = {
  uids() {
    const { shown, notes } = storedDiary();
    return [...shown, ...notes].flatMap(uidsOf);
  },
  forget(forgotten, isNews) {
    // A note stays without its name, since the engineer must still learn not to go.
    const blanked = <Entry extends DiaryEntry>(entry: Entry): Entry =>
      uidsOf(entry).some((uid) => forgotten.has(uid)) ? { ...entry, customer: FORGOTTEN_NAME } : entry;
    rememberDiary(({ shown, notes }) => ({ shown: shown.map(blanked), notes: notes.map(blanked) }));
    // Nothing says whom a search was for.
    if (isNews) forgetSearches();
  },
};
