import type { Ask } from '@pilotlight/sync-protocol/wire/messages';
import { observable, useObserved } from './observable.ts';

// Any screen can ask for an email's dialog. The frame shows it, so what is typed outlasts the button that opened it.

export interface NewEmail {
  title: string;
  ask: Ask;
  /** Gives what is attached: the PDF or, with `zipName`, a zip of them all. */
  load?: () => Promise<Blob>;
  zipName?: string;
  /** What else sending it does. */
  caution?: string;
  onClosed?: () => void;
}

/** One to write, or the id of one to read. */
const opened = observable<NewEmail | number | null>(null);

export const writeEmail = (email: NewEmail): void => opened.set(email);
export const readEmail = (id: number): void => opened.set(id);
export const closeEmail = (): void => opened.set(null);

export function confirmationOf(workReportId: number): NewEmail {
  return { title: 'Email a booking confirmation', ask: { kind: 'booking', id: workReportId } };
}

export function useOpenEmail(): NewEmail | number | null {
  return useObserved(opened);
}
