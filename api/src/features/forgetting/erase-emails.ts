import { foldText } from '@pilotlight/sync-protocol/rules/folding';
import { USUAL_WORDING } from '@pilotlight/sync-protocol/rules/message-wording';
import { messageKind } from '../../store/message-records.ts';
import type { Write } from '../../store/write.ts';
import { leaveEmails } from '../customers/leave-emails.ts';
import { EMAIL } from '../messages/queries.ts';
import { storePause } from '../queue/commands.ts';
import { readPause } from '../queue/queries.ts';
import type { Holdings } from './holdings.ts';
import { pastDetails } from './person.ts';

/** Gives a function that drops each line with a last name or a first line of an address that they have had. */
function lineDropper(held: Holdings): (words: string) => string {
  const inWords = (text: string): string =>
    ` ${foldText(text)
      .replace(/[^\p{L}\p{N}]+/gu, ' ')
      .trim()} `;
  const signs = pastDetails(held)
    .flatMap(({ lastName, address }) => [lastName, address.split(/[\n,]/)[0] ?? ''])
    .map(inWords)
    .filter((sign) => sign.trim());
  return (words) =>
    words
      .split('\n')
      .filter((line) => !signs.some((sign) => inWords(line).includes(sign)))
      .join('\n');
}

export function eraseEmails(write: Write, held: Holdings): void {
  const { db } = write;
  leaveEmails(write, held.customer.id);
  const withoutThem = lineDropper(held);
  for (const { id, kind, source, subject, text, reason } of held.emails.shared) {
    const typed = 'edited' in source && {
      subject: withoutThem(subject) || USUAL_WORDING[kind].title,
      text: withoutThem(text),
    };
    messageKind.update(db, id, { ...typed, reason: withoutThem(reason) });
  }
  // A mail server's last complaint can quote an address.
  if (readPause(db, EMAIL).trouble) storePause(write, EMAIL, { trouble: '' });
}
