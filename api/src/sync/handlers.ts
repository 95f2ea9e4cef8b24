import { addCommentOperation, editCommentOperation } from '@pilotlight/sync-protocol/operations/comments';
import { ISSUE_DOCUMENT_VERSIONS } from '@pilotlight/sync-protocol/operations/documents';
import { addImageOperation, deleteImageOperation } from '@pilotlight/sync-protocol/operations/images';
import { completeReminderOperation } from '@pilotlight/sync-protocol/operations/reminders';
import type { Operation } from '@pilotlight/sync-protocol/wire/push';
import { checkPdf, issueDocument } from '../features/documents/commands.ts';
import { checkImage } from '../features/files/check-image.ts';
import { addImage, deleteImage } from '../features/files/commands.ts';
import { sendArrivedRecord } from '../features/messages/gas-records.ts';
import { updateReminder } from '../features/reminders/commands.ts';
import { addComment, editComment } from '../features/work-reports/comment-commands.ts';
import { requireAccess } from '../platform/access.ts';
import { Problem, required } from '../platform/problem.ts';
import { wasDeleted } from '../store/history.ts';
import { noteClashes } from '../store/notices.ts';
import { commentKind, imageKind, reminderKind, workReportKind } from '../store/records.ts';
import { APPLIANCE_HANDLERS } from './appliance-handlers.ts';
import { CALL_OUT_HANDLER } from './call-out-handler.ts';
import { handler } from './handler.ts';
import type { Handler } from './handler.ts';
import { PART_HANDLERS } from './part-handlers.ts';
import { PAYMENT_HANDLERS } from './payment-handlers.ts';
import { VISIT_HANDLERS } from './visit-handlers.ts';
import { wasWithdrawn } from './withdrawn.ts';

const HANDLERS: Handler[] = [
  CALL_OUT_HANDLER,
  ...VISIT_HANDLERS,
  ...APPLIANCE_HANDLERS,
  ...PART_HANDLERS,
  ...PAYMENT_HANDLERS,
  handler({
    definition: addCommentOperation,
    apply(write, { workReportUid, ...comment }) {
      addComment(write, { ...comment, workReportId: workReportKind.getByUid(write.db, workReportUid).id });
    },
  }),
  handler({
    definition: editCommentOperation,
    apply(write, { uid, text, from }) {
      const row = commentKind.getByUid(write.db, uid);
      editComment(write, row.id, text);
      noteClashes(write, commentKind, { row, from, to: { text } });
    },
    attach(write, args, { job }) {
      if (commentKind.findByUid(write.db, args.uid)) this.apply(write, args, undefined);
      else addComment(write, { uid: args.uid, text: args.text, workReportId: job.id });
    },
  }),
  handler({
    definition: addImageOperation,
    checkUpload: checkImage,
    apply(write, { workReportUid, fileName, ...image }, bytes) {
      const workReportId = workReportKind.getByUid(write.db, workReportUid).id;
      addImage(write, { ...image, workReportId, upload: { ...required(bytes, 'photo'), fileName } });
    },
  }),
  handler({
    definition: deleteImageOperation,
    apply(write, { uid }) {
      if (wasWithdrawn(write, uid) && !imageKind.findByUid(write.db, uid)) return;
      if (!wasDeleted(write.db, uid)) deleteImage(write, imageKind.getByUid(write.db, uid).id);
    },
  }),
  ...ISSUE_DOCUMENT_VERSIONS.map((definition) =>
    handler({
      definition,
      checkUpload: async (_, upload) => checkPdf(upload),
      apply(write, args, pdf) {
        issueDocument(write, { ...args, pdf: required(pdf, 'PDF') });
        sendArrivedRecord(write, args.uid);
      },
    }),
  ),
  handler({
    definition: completeReminderOperation,
    apply(write, { uid }) {
      requireAccess(write.actor, 'admin');
      if (!wasDeleted(write.db, uid))
        updateReminder(write, reminderKind.getByUid(write.db, uid).id, { complete: true });
    },
  }),
];

export function handlerFor({ name, version }: Pick<Operation, 'name' | 'version'>): Handler | undefined {
  return HANDLERS.find(({ definition }) => definition.name === name && definition.version === version);
}

export function requireHandler({ name, version }: Operation): Handler {
  const known = handlerFor({ name, version });
  if (!known) throw new Problem('invalid', `This server does not know "${name}" version ${version}.`);
  return known;
}
