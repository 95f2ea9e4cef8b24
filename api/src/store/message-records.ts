import { recordKind } from './kinds.ts';
import { withPayer } from './money-records.ts';
import { messages } from './tables/messages.ts';

export const messageKind = recordKind({ name: 'email', table: messages, belongs: withPayer });
