import type { Message, MessageKind } from '@pilotlight/sync-protocol/records/message';
import {
  askRest,
  countSchema,
  messageRest,
  newMessageRest,
  previewRest,
  sendingStatusSchema,
} from '@pilotlight/sync-protocol/wire/messages';
import type { Ask, MessageEdit, Preview, SendingStatus } from '@pilotlight/sync-protocol/wire/messages';
import { withParams } from '@pilotlight/sync-protocol/wire/params';
import type { Params } from '@pilotlight/sync-protocol/wire/params';
import { testResultSchema } from '@pilotlight/sync-protocol/wire/test-email';
import type { TestEmail, TestResult } from '@pilotlight/sync-protocol/wire/test-email';
import type { LatestEmailProps } from '../ui/email-state.tsx';
import { usePage } from './books.ts';
import type { RowPage } from './books.ts';
import { readEmail } from './emailing.ts';
import type { Once } from './invoices.ts';
import { officeDownload, officeWrite, useOfficeAnswer, useOfficeQuery, useScrollingList } from './office.ts';
import type { OfficeQuery, ScrollingList } from './office.ts';

// The answer waits for the mail server's own.
const TEST_TIMEOUT_MS = 3 * 60 * 1000;

const readMessage = (reply: unknown): Message => messageRest.read(reply);

/** Whether email is on, and how the queue stands. */
export function useSendingStatus(): OfficeQuery<SendingStatus> {
  return useOfficeQuery('/api/messages/status', (reply) => sendingStatusSchema.parse(reply));
}

export function useIsDemo(): boolean {
  return useSendingStatus().data?.route === 'demo';
}

export async function sendTestEmail(test: TestEmail): Promise<TestResult> {
  const options = { timeoutMs: TEST_TIMEOUT_MS };
  return testResultSchema.parse(await officeWrite('POST', '/api/messages/test', test, options));
}

export function usePreview(ask: Ask): OfficeQuery<Preview> {
  return useOfficeAnswer('/api/messages/preview', askRest.write(ask), (reply) => previewRest.read(reply));
}

export async function sendMessage(message: Ask & MessageEdit, once: Once): Promise<Message[]> {
  const rows = await officeWrite('POST', '/api/messages', newMessageRest.write(message), once);
  return (rows as unknown[]).map(readMessage);
}

export function useMessage(id: number): OfficeQuery<Message> {
  return useOfficeQuery(`/api/messages/${id}`, readMessage);
}

/** The newest about one record. For a booking confirmation the record is the job. */
export function useLatestEmail(kind: MessageKind, about: number): LatestEmailProps {
  const path = withParams('/api/messages', { kind, about, sortDesc: true, pag: true, size: 10 });
  const { data } = useOfficeQuery(path, ([[row]]: [unknown[]]) => (row ? readMessage(row) : null));
  return { message: data, isDemo: useIsDemo(), onOpen: readEmail };
}

/** Newest first. */
export function useMessages(filters: Params): ScrollingList<Message> {
  return useScrollingList('/api/messages', { ...filters, sortDesc: true }, readMessage);
}

export function useMessagePage(filters: Params, page: number): OfficeQuery<RowPage<Message>> {
  return usePage('/api/messages', { ...filters, pag: true, page }, readMessage);
}

export function attachmentPdf(id: number, position: number): Promise<Blob> {
  return officeDownload(`/api/messages/${id}/attachments/${position}`);
}

async function actOnOne(id: number, action: string, body: object = {}, once?: Once): Promise<Message> {
  return readMessage(await officeWrite('POST', `/api/messages/${id}/${action}`, body, once));
}

/** With no address it goes to the record's own, if that is where it was going. */
export const sendAgain = (id: number, to: string | undefined, once: Once): Promise<Message> =>
  actOnOne(id, 'again', { to }, once);
export const withdrawMessage = (id: number): Promise<Message> => actOnOne(id, 'withdraw');
export const dismissMessage = (id: number): Promise<Message> => actOnOne(id, 'dismiss');

async function actOnMany(action: string, body: object = {}): Promise<number> {
  return countSchema.parse(await officeWrite('POST', `/api/messages/${action}`, body)).messages;
}

export const sendFailedAgain = (): Promise<number> => actOnMany('sendFailedAgain');
export const withdrawBulk = (): Promise<number> => actOnMany('withdrawBulk');
export const releaseHeld = (send: boolean): Promise<number> => actOnMany('release', { send });
