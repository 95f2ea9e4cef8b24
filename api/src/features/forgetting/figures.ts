import { logCallOutOperation } from '@pilotlight/sync-protocol/operations/call-outs';
import { definitionOf } from '@pilotlight/sync-protocol/operations/catalogue';
import type { OperationDefinition } from '@pilotlight/sync-protocol/operations/definition';
import { issueDocumentOperation } from '@pilotlight/sync-protocol/operations/documents';
import {
  takeBackPaymentOperation,
  takePaymentOperation,
} from '@pilotlight/sync-protocol/operations/doorstep-payments';
import { removePartUseOperation, usePartOperation } from '@pilotlight/sync-protocol/operations/parts';
import { setVisitStatusOperation } from '@pilotlight/sync-protocol/operations/visits';
import { FORGOTTEN_NAME } from '@pilotlight/sync-protocol/rules/forgetting';
import { parseSent } from '@pilotlight/sync-protocol/wire/parse-sent';
import type { Operation } from '@pilotlight/sync-protocol/wire/push';
import { BLANKS, blanksFor } from '../../store/anonymous.ts';
import type { Db } from '../../store/database.ts';
import { partKind } from '../../store/records.ts';
import { partUses } from '../../store/tables/part-uses.ts';
import { visits } from '../../store/tables/visits.ts';

export const FORGOTTEN_LABEL = { customer: FORGOTTEN_NAME, address: '', date: '' };

/** What a device is told of work that was taken, and of which nothing is kept. */
export const NOT_KEPT = 'This customer has been forgotten, so this was not kept.';

type Strip<Args> = (args: Args, known: { db: Db; customerUid: string }) => Args;

function stripping<Args>({ name }: OperationDefinition<Args>, strip: Strip<Args>): [string, Strip<unknown>] {
  return [name, strip as Strip<unknown>];
}

/** The only work that counts for a forgotten customer. A kind that is not here is dropped whole. */
const STRIPS = new Map([
  stripping(issueDocumentOperation, (args) => args),
  stripping(setVisitStatusOperation, (args) => ({
    ...args,
    returnNote: args.returnNote && { ...args.returnNote, ...BLANKS.get(visits) },
  })),
  stripping(usePartOperation, (args, { db }) => {
    const partId = args.stock && partKind.findByUid(db, args.stock.partUid)?.id;
    return { ...args, ...blanksFor(db, partUses, { partId }) };
  }),
  stripping(removePartUseOperation, (args) => ({ ...args, line: '' })),
  stripping(takePaymentOperation, (args) => args),
  stripping(takeBackPaymentOperation, (args) => args),
  stripping(logCallOutOperation, (args, { customerUid }) => ({
    ...args,
    customerUid,
    customer: { lastName: FORGOTTEN_NAME, address: '', postcode: '', phone: '' },
    fault: '',
  })),
]);

export const isDocument = ({ name }: Operation): boolean => name === issueDocumentOperation.name;

/** The operation with nothing personal left in it but a signed document, or undefined if that leaves nothing. */
export function figuresIn(db: Db, operation: Operation, customerUid: string): Operation | undefined {
  const [definition, strip] = [definitionOf(operation), STRIPS.get(operation.name)];
  const parsed = definition && parseSent(definition.args, operation.args);
  if (!strip || !parsed?.success) return undefined;
  return {
    ...operation,
    label: FORGOTTEN_LABEL,
    args: strip(parsed.data, { db, customerUid }),
    attachment: isDocument(operation) ? operation.attachment : undefined,
  };
}
