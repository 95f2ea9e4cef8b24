import * as z from 'zod';
import { requiredText, text, uid } from '../records/fields.ts';
import { defineOperation } from './definition.ts';
import { addRow, changeRow } from './overlay.ts';

export const addCommentOperation = defineOperation({
  name: 'add-comment',
  version: 1,
  args: z.object({ uid, workReportUid: uid, text: requiredText }),
  records: (args) => [args.uid],
  describe: (args) => ({ title: 'Comment', text: args.text }),
  overlay: {
    customer: (pack, args, { authorId, savedAt }) =>
      addRow(pack, 'comments', { ...args, authorId, writtenAt: savedAt }),
  },
});

export const editCommentOperation = defineOperation({
  name: 'edit-comment',
  version: 1,
  args: z.object({ uid, text: requiredText, from: z.object({ text }) }),
  records: (args) => [args.uid],
  describe: (args) => ({ title: 'Corrected comment', text: args.text }),
  overlay: {
    customer: (pack, args) => changeRow(pack, 'comments', { uid: args.uid, text: args.text }),
  },
});
