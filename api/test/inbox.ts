import { simpleParser } from 'mailparser';
import type { ParsedMail } from 'mailparser';

export const FROM = 'office@calder.example';

type Received = ParsedMail & { recipients: string[] };

/** What the SMTP server and the Graph stand-in have taken, and how each is to misbehave. */
export function newInbox() {
  const inbox = {
    received: [] as Received[],
    /** The SMTP code or HTTP status with which to answer a recipient, if not to accept them. */
    refuse: (_address: string): number | undefined => undefined,
    /** Once it has taken an email, it can say nothing or drop the connection. */
    mishap: (): 'hang' | 'drop' | undefined => undefined,
    async take(mime: Buffer, recipients: string[]) {
      inbox.received.push({ ...(await simpleParser(mime)), recipients });
      return inbox.mishap();
    },
  };
  return inbox;
}

export type Inbox = ReturnType<typeof newInbox>;

/** Graph has no envelope, and reads the headers. */
export async function recipientsOf(mime: Buffer) {
  const { to, cc, bcc } = await simpleParser(mime);
  return [to, cc, bcc].flat().flatMap((header) => header?.value.map(({ address = '' }) => address) ?? []);
}
