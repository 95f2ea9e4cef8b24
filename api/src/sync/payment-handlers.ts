import {
  takeBackPaymentOperation,
  takePaymentOperation,
} from '@pilotlight/sync-protocol/operations/doorstep-payments';
import { reverseDoorstepPayment, takePayment } from '../features/doorstep/commands.ts';
import { wasDeleted } from '../store/history.ts';
import { doorstepPaymentKind, workReportKind } from '../store/records.ts';
import { handler } from './handler.ts';
import type { Handler } from './handler.ts';

export const PAYMENT_HANDLERS: Handler[] = [
  handler({
    definition: takePaymentOperation,
    apply(write, { workReportUid, ...taken }) {
      takePayment(write, { ...taken, workReportId: workReportKind.getByUid(write.db, workReportUid).id });
    },
  }),
  handler({
    definition: takeBackPaymentOperation,
    apply(write, { uid }) {
      // Only one that was reversed already can have gone with its job.
      if (!wasDeleted(write.db, uid))
        reverseDoorstepPayment(write, doorstepPaymentKind.getByUid(write.db, uid).id);
    },
  }),
];
