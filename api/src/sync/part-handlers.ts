import {
  orderPartOperation,
  orderPartOperationV1,
  removePartOrderOperation,
  removePartUseOperation,
  usePartOperation,
  usePartOperationV1,
} from '@pilotlight/sync-protocol/operations/parts';
import { addPartUse, askForPart, removePartOrder, removePartUse } from '../features/part-uses/commands.ts';
import { wasDeleted } from '../store/history.ts';
import { partKind, partOrderKind, partUseKind, workReportKind } from '../store/records.ts';
import { handler } from './handler.ts';
import type { Handler } from './handler.ts';

export const PART_HANDLERS: Handler[] = [
  ...[usePartOperation, usePartOperationV1].map((definition) =>
    handler({
      definition,
      apply(write, { workReportUid, stock, ...line }) {
        addPartUse(write, {
          ...line,
          workReportId: workReportKind.getByUid(write.db, workReportUid).id,
          // A part that has left the inventory is kept as a typed one.
          partId: stock ? partKind.findByUid(write.db, stock.partUid)?.id : undefined,
          knownCountedAt: stock?.countedAt,
        });
      },
    }),
  ),
  handler({
    definition: removePartUseOperation,
    apply(write, { uid }) {
      if (!wasDeleted(write.db, uid)) removePartUse(write, partUseKind.getByUid(write.db, uid).id);
    },
  }),
  ...[orderPartOperation, orderPartOperationV1].map((definition) =>
    handler({
      definition,
      apply(write, { workReportUid, ...line }) {
        askForPart(write, { ...line, workReportId: workReportKind.getByUid(write.db, workReportUid).id });
      },
    }),
  ),
  handler({
    definition: removePartOrderOperation,
    apply(write, { uid }) {
      if (!wasDeleted(write.db, uid)) removePartOrder(write, partOrderKind.getByUid(write.db, uid).id);
    },
  }),
];
