import type { MessageKind, MessageState, Wording } from '../records/message.ts';

/** The value of each named blank, such as `{name}`. */
export type Blanks = Record<string, string>;

export const MESSAGE_STATE_LABELS: Record<MessageState, string> = {
  queued: 'Waiting to send',
  sent: 'Sent',
  failed: 'Not sent',
  unsure: 'May not have gone',
  held: 'Held',
  withdrawn: 'Withdrawn',
};

const EVERY_MESSAGE = { name: 'Who it is to', firm: "The firm's name", phone: "The firm's phone number" };
const HOW_TO_PAY = { 'how to pay': 'The bank details, if Settings has them' };
const HOW_TO_REPLY = { 'how to reply': '"reply to this email", and "or ring us on…" if there is a number' };

interface Usual extends Wording {
  title: string;
  /** What each blank stands for. */
  blanks: Blanks;
}

function usual(title: string, subject: string, body: string[], blanks: Blanks): Usual {
  const text = ['Dear {name},', ...body, 'Kind regards,\n{firm}'].join('\n\n');
  return { title, subject, text, blanks: { ...EVERY_MESSAGE, ...HOW_TO_REPLY, ...blanks } };
}

/** What each kind of message says until Settings has other words for it. */
export const USUAL_WORDING: Record<MessageKind, Usual> = {
  document: usual(
    'Signed document',
    '{document} for {address}',
    ['Please find attached a document from our visit on {date} to {address}:', '{document} {number}'],
    { document: 'Its kind', number: 'Its number', date: 'Its date', address: "The home's address" },
  ),
  certificates: usual(
    "An account's certificates",
    'Gas safety records from {firm}',
    ['Please find attached the latest gas safety records. Each is named after its property.'],
    {},
  ),
  quote: usual(
    'Quote',
    'Quote {number} from {firm}',
    [
      'Please find attached our quote {number} for the work at {address}. It comes to {total}, and is valid until {valid until}.',
      'To go ahead, or to ask anything, please {how to reply}.',
    ],
    {
      number: 'Its number',
      address: "The home's address",
      total: 'Its total',
      'valid until': 'Its last day',
    },
  ),
  invoice: usual(
    'Invoice',
    'Invoice {number} from {firm}',
    ['Please find attached invoice {number} for {total}. {what is owed}', '{how to pay}'],
    {
      number: 'Its number',
      total: 'Its total',
      'due date': 'When it falls due',
      'what is owed': 'A sentence that says what is left to pay and by when, or that it has been paid',
      ...HOW_TO_PAY,
    },
  ),
  'credit-note': usual(
    'Credit note',
    'Credit note {number} from {firm}',
    ['Please find attached credit note {number}, which takes {total} off invoice {invoice}.'],
    { number: 'Its number', total: 'Its total', invoice: "The invoice's number" },
  ),
  statement: usual(
    'Statement',
    'Your statement from {firm}',
    [
      'Please find attached your statement to {date}. If anything on it is not as you expect, please {how to reply}.',
    ],
    { date: 'Its last day' },
  ),
  booking: usual(
    'Booking confirmation',
    'Your booking with {firm}',
    [
      'We have booked your {work} at {address} for:',
      '{when}',
      'If that no longer suits you, please {how to reply}.',
    ],
    { work: 'The kind of work', address: "The home's address", when: 'Each day and time of arrival' },
  ),
  reminder: usual(
    'Reminder to a customer',
    'Time to book with {firm}',
    [
      'This is a reminder of what is due at {address}:',
      '{due}',
      'To book a time that suits you, please {how to reply}.',
    ],
    { address: "The home's address", due: 'Each service or check, with its date' },
  ),
  'homes-reminder': usual(
    'Reminder to a landlord or agent',
    'Checks to book with {firm}',
    ['This is a reminder of what is due:', '{due}', 'To book, please {how to reply}.'],
    { due: 'Each home, with its services and checks and their dates' },
  ),
  chase: usual(
    'Chasing overdue invoices',
    'Payment overdue to {firm}',
    [
      'Our records show that {total} is overdue:',
      '{invoices}',
      '{how to pay}',
      'If you have paid in the last few days, thank you. If something is wrong, please {how to reply}.',
    ],
    { total: 'All that is overdue', invoices: 'Each invoice, with what is left to pay', ...HOW_TO_PAY },
  ),
};

const BLANK = /\{([^{}\n]*)\}/g;

const blankName = (typed: string): string => typed.trim().toLowerCase();

/** The blanks in some wording that this kind of message cannot fill. */
export function unknownBlanks(kind: MessageKind, wording: string): string[] {
  const unknown = [...wording.matchAll(BLANK)].filter(
    ([, name = '']) => !Object.hasOwn(USUAL_WORDING[kind].blanks, blankName(name)),
  );
  return [...new Set(unknown.map(([typed]) => typed))];
}

export function hasStrayBrace(wording: string): boolean {
  return /[{}]/.test(wording.replace(BLANK, ''));
}

export function oneLine(text: string): string {
  return text.replace(/[\s\p{Cc}]+/gu, ' ').trim();
}

/** In one pass, so that braces in somebody's name stay as they are. An empty blank leaves no empty paragraph. */
export function fillBlanks({ subject, text }: Wording, blanks: Blanks): Wording {
  const fill = (wording: string): string =>
    wording.replace(BLANK, (typed, name: string) =>
      Object.hasOwn(blanks, blankName(name)) ? (blanks[blankName(name)] ?? '') : typed,
    );
  return {
    subject: oneLine(fill(subject)),
    text: fill(text)
      .replace(/ +$/gm, '')
      .replace(/\n{3,}/g, '\n\n')
      .trim(),
  };
}
