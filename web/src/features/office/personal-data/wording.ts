import { formatDay } from '@pilotlight/sync-protocol/rules/days';
import { counted } from '@pilotlight/sync-protocol/rules/wording';
import type { ForgetPreview } from '@pilotlight/sync-protocol/wire/forgetting';
import { allOf } from '../../../ui/wording.ts';

const NOUNS: Record<keyof ForgetPreview['erased'], [one: string, many?: string]> = {
  comments: ['engineer comment'],
  photos: ['photo'],
  files: ['file'],
  appliances: ['appliance'],
  reminders: ['reminder'],
  partOrders: ['part to order', 'parts to order'],
  parkedWork: ['piece of parked work', 'pieces of parked work'],
  notices: ['notice'],
  documents: ['signed document that has passed its day', 'signed documents that have passed their day'],
};

/** "2 photos and 1 file", or empty text. */
export function erasedThings({ erased }: ForgetPreview): string {
  const things = Object.entries(NOUNS).flatMap(([name, noun]) => {
    const count = erased[name as keyof typeof NOUNS];
    return count > 0 ? counted(count, ...noun) : [];
  });
  return allOf(things);
}

export function otherNamesIn({ otherNames }: ForgetPreview): string {
  return allOf(otherNames);
}

function accountNames({ accounts }: ForgetPreview, isErased: boolean): string[] {
  return [...new Set(accounts.filter((each) => each.isErased === isErased).map(({ name }) => name))];
}

export function whatGoes(preview: ForgetPreview): string[] {
  const [things, others] = [erasedThings(preview), otherNamesIn(preview)];
  return [
    'Their name, address, contact details and plan, and all that is written on their jobs and in History, typed invoice numbers included.',
    things && `${things}.`,
    others && `The details that History has for ${others}.`,
    ...accountNames(preview, true).map((name) => `The account ${name}, which has no other home.`),
    'Any file that is waiting to be imported in Settings.',
  ].filter(Boolean);
}

export function whatStays(preview: ForgetPreview): string[] {
  const { jobs, kept } = preview;
  const lastDay = kept
    .map(({ canGoOn }) => canGoOn)
    .toSorted()
    .at(-1);
  return [
    jobs > 0 && `${counted(jobs, 'job')}, with no name: type, dates, cost, status, engineer and parts used.`,
    lastDay &&
      `${counted(kept.length, 'signed document')}, as signed, for the office alone. ${kept.length > 1 ? 'The last' : 'It'} can go on ${formatDay(lastDay)}.`,
    ...accountNames(preview, false).map(
      (name) =>
        `The account ${name}, which has other homes. This one leaves it, so add it again if they still let it.`,
    ),
    'Backups and exports made before now, until they are deleted. A restore forgets them again.',
  ].filter((line) => typeof line === 'string');
}
