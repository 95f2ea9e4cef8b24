import { parseSent } from '../wire/parse-sent.ts';
import type { Operation } from '../wire/push.ts';
import { APPLIANCE_OPERATIONS } from './appliances.ts';
import { logCallOutOperation } from './call-outs.ts';
import { addCommentOperation, editCommentOperation } from './comments.ts';
import type { OperationDefinition } from './definition.ts';
import { ISSUE_DOCUMENT_VERSIONS } from './documents.ts';
import { takeBackPaymentOperation, takePaymentOperation } from './doorstep-payments.ts';
import { addImageOperation, deleteImageOperation } from './images.ts';
import {
  orderPartOperation,
  orderPartOperationV1,
  removePartOrderOperation,
  removePartUseOperation,
  usePartOperation,
  usePartOperationV1,
} from './parts.ts';
import { completeReminderOperation } from './reminders.ts';
import { SET_VISIT_STATUS_VERSIONS } from './visits.ts';

export const OPERATIONS: OperationDefinition[] = [
  addCommentOperation,
  editCommentOperation,
  addImageOperation,
  deleteImageOperation,
  completeReminderOperation,
  ...SET_VISIT_STATUS_VERSIONS,
  ...APPLIANCE_OPERATIONS,
  usePartOperation,
  usePartOperationV1,
  removePartUseOperation,
  orderPartOperation,
  orderPartOperationV1,
  removePartOrderOperation,
  ...ISSUE_DOCUMENT_VERSIONS,
  logCallOutOperation,
  takePaymentOperation,
  takeBackPaymentOperation,
];

export function definitionOf({
  name,
  version,
}: Pick<Operation, 'name' | 'version'>): OperationDefinition | undefined {
  return OPERATIONS.find((definition) => definition.name === name && definition.version === version);
}

/** Works on anything that was queued. Where the arguments make no sense, it shows them as they are. */
export function describeOperation(operation: Operation): { title: string; text: string } {
  const definition = definitionOf(operation);
  const args = definition && parseSent(definition.args, operation.args);
  if (definition && args?.success) return definition.describe(args.data);
  return { title: operation.name, text: JSON.stringify(operation.args ?? null, null, 2) };
}
