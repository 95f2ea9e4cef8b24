import { APPLIANCE_PLAYS } from './plays/appliances.ts';
import { CALL_OUT_PLAYS } from './plays/call-outs.ts';
import { DOCUMENT_PLAYS } from './plays/documents.ts';
import { NOTE_PLAYS } from './plays/notes.ts';
import { PART_PLAYS } from './plays/parts.ts';
import { PAYMENT_PLAYS } from './plays/payments.ts';
import type { Play } from './plays/play.ts';
import { VISIT_PLAYS } from './plays/visits.ts';

/** One for each entry in `OPERATIONS`. Each comes after any that makes the records it needs. */
export const PLAYS: Play[] = [
  ...CALL_OUT_PLAYS,
  ...NOTE_PLAYS,
  ...APPLIANCE_PLAYS,
  ...PART_PLAYS,
  ...PAYMENT_PLAYS,
  ...VISIT_PLAYS,
  ...DOCUMENT_PLAYS,
];
