import type { DocumentRecord, ListedDocument } from '@pilotlight/sync-protocol/records/document';
import { bareCodeOf } from '@pilotlight/sync-protocol/rules/folding';
import { tellOffice } from '../../store/notices.ts';
import { userKind } from '../../store/records.ts';
import type { Write } from '../../store/write.ts';

const differ = (a: string, b: string): boolean => bareCodeOf(a) !== bareCodeOf(b);

const card = (number: string): string => (number ? `card number ${number}` : 'no card number');

/** The phone writes the engineer's name and card number itself, from a copy that may be out of date. */
export function compareWithSender(
  write: Write,
  document: ListedDocument,
  signed: DocumentRecord['engineer'],
): void {
  const sender = userKind.get(write.db, write.actor.id);
  const differences = [
    differ(signed.name, sender.name) && `names ${signed.name}, but was sent by ${sender.name}`,
    differ(signed.gasSafeCardNumber, sender.gasSafeCardNumber) &&
      `gives ${card(signed.gasSafeCardNumber)}, but Settings has ${card(sender.gasSafeCardNumber)} for ${sender.name}`,
  ].filter(Boolean);
  if (differences.length > 0)
    tellOffice(write, document, {
      title: 'A document does not match its sender',
      text: `${document.number} ${differences.join('. It ')}.`,
    });
}
