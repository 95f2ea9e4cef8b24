import * as z from 'zod';
import { day, moment, quantity, requiredText, text, uid, wholeNumber } from '../records/fields.ts';
import { partLineLabel } from '../records/part-use.ts';
import { defineOperation } from './definition.ts';
import type { OperationDefinition } from './definition.ts';
import { addRow, removeRow } from './overlay.ts';

const lineV1 = z.object({
  part: requiredText,
  partNumber: text,
  quantity: wholeNumber(1, 9999),
  uid,
  workReportUid: uid,
});
const line = lineV1.extend({ quantity: quantity(0.001, 9999) });

const use = {
  usedOn: day,
  /** The inventory's entry, and the latest count of it that the device knew of. Null for a typed part. */
  stock: z.object({ partUid: uid, countedAt: moment }).nullable(),
};

// Stock has no overlay: a part's figure does not say which uses it already includes.
export const usePartOperation = defineOperation({
  name: 'use-part',
  version: 2,
  args: line.extend(use),
  records: (args) => [args.uid],
  describe: (args) => ({ title: 'Part used', text: partLineLabel(args) }),
  overlay: {
    customer: (pack, args, { authorId }) => addRow(pack, 'partUses', { ...args, authorId }),
  },
});

export const orderPartOperation = defineOperation({
  name: 'order-part',
  version: 2,
  args: line,
  records: (args) => [args.uid],
  describe: (args) => ({ title: 'Part to order', text: partLineLabel(args) }),
  overlay: {
    customer: (pack, args, { authorId }) => addRow(pack, 'partOrders', { ...args, authorId }),
  },
});

// Version 1 takes whole quantities only.
export const usePartOperationV1 = defineOperation({
  ...usePartOperation,
  version: 1,
  args: lineV1.extend(use),
});
export const orderPartOperationV1 = defineOperation({ ...orderPartOperation, version: 1, args: lineV1 });

const removal = z.object({ uid, workReportUid: uid, line: text });

function removing(
  list: 'partUses' | 'partOrders',
  { name, title }: { name: string; title: string },
): OperationDefinition<z.infer<typeof removal>> {
  return {
    name,
    version: 1,
    args: removal,
    records: (args) => [args.uid],
    describe: (args) => ({ title, text: args.line }),
    overlay: {
      customer: (pack, args) => removeRow(pack, list, args.uid),
    },
  };
}

export const removePartUseOperation = removing('partUses', {
  name: 'remove-part-use',
  title: 'Part removed',
});

export const removePartOrderOperation = removing('partOrders', {
  name: 'remove-part-order',
  title: 'Part no longer needed',
});
