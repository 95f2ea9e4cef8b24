import type { Seller } from '@pilotlight/sync-protocol/records/invoice';
import type { Wording } from '@pilotlight/sync-protocol/records/message';
import MailComposer from 'nodemailer/lib/mail-composer';
import { escapeMarkup } from '../../platform/markup.ts';
import type { Email } from './carrier.ts';

export interface Contents extends Wording {
  /** Makes its Message-ID. */
  uid: string;
  firm: Seller;
  from: string;
  to: string[];
  pdfs: { fileName: string; bytes: Uint8Array }[];
  /** Only marketing has one. */
  unsubscribeUrl?: string;
}

export async function composeEmail({ uid, firm, from, to, subject, text, pdfs }: Contents): Promise<Email> {
  const composer = new MailComposer({
    messageId: `<${uid}@${from.split('@').at(-1)}>`,
    from: { name: firm.name, address: from },
    to,
    subject,
    text,
    html: escapeMarkup(text),
    attachments: pdfs.map(({ fileName, bytes }) => ({ filename: fileName, content: Buffer.from(bytes) })),
  });
  return { to, mime: await composer.compile().build() };
}
