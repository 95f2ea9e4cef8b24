import { emailAddresses } from '@pilotlight/sync-protocol/rules/email-addresses';
import { oneLine } from '@pilotlight/sync-protocol/rules/message-wording';
import { safeName } from '../../platform/safe-name.ts';
import type { Email } from './carrier.ts';
import { htmlPart, plainPart } from './parts.ts';
import type { Page } from './parts.ts';

export interface Contents extends Page {
  /** Makes its Message-ID. */
  uid: string;
  from: string;
  /** In place of the firm's name. */
  fromName?: string;
  to: string[];
  pdfs: { fileName: string; bytes: Uint8Array }[];
}

/** Mail software decodes whatever looks like an encoded word, even to a line break. The space stops it. */
function headerText(text: string): string {
  return oneLine(text).replaceAll('=?', '= ?');
}

/** RFC 8058. The address is left unfolded, since some mail software reads a fold as part of it. */
function unsubscribeHeaders(url: string): Record<string, string | { prepared: true; value: string }> {
  return {
    'List-Unsubscribe': { prepared: true, value: `<${new URL(url).href}>` },
    'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
  };
}

export async function composeEmail(contents: Contents): Promise<Email> {
  const { uid, firm, from, fromName, to, subject, pdfs, unsubscribeUrl } = contents;
  const [office] = emailAddresses(firm.email);
  const name = headerText(fromName || firm.name);
  // Nodemailer takes several megabytes, so is loaded when it is first needed.
  const { default: MailComposer } = await import('nodemailer/lib/mail-composer');
  const composer = new MailComposer({
    messageId: `<${uid}@${from.split('@').at(-1)}>`,
    from: { name, address: from },
    replyTo: office && office.toLowerCase() !== from.toLowerCase() ? { name, address: office } : undefined,
    to: to.map((address) => ({ name: '', address })),
    subject: headerText(subject),
    headers: unsubscribeUrl ? unsubscribeHeaders(unsubscribeUrl) : undefined,
    text: plainPart(contents),
    html: htmlPart(contents),
    // SMTP would put the line ends right on the way, but Graph takes these bytes as they are.
    newline: 'windows',
    attachments: pdfs.map(({ fileName, bytes }) => ({
      filename: safeName(fileName),
      contentType: 'application/pdf',
      content: Buffer.from(bytes),
    })),
  });
  return { to, mime: await composer.compile().build() };
}
