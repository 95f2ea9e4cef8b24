import * as z from 'zod';
import { text, uid } from '../records/fields.ts';
import { defineOperation } from './definition.ts';
import { addRow, removeRow } from './overlay.ts';

export const addImageOperation = defineOperation({
  name: 'add-image',
  version: 1,
  args: z.object({ uid, workReportUid: uid, description: text, fileName: text }),
  records: (args) => [args.uid],
  describe: (args) => ({ title: 'Photo', text: args.description }),
  overlay: {
    customer: (pack, args, { authorId, savedAt, attachment }) =>
      attachment ? addRow(pack, 'images', { ...args, ...attachment, authorId, addedAt: savedAt }) : pack,
  },
});

export const deleteImageOperation = defineOperation({
  name: 'delete-image',
  version: 1,
  args: z.object({ uid }),
  records: (args) => [args.uid],
  withdraws: true,
  describe: () => ({ title: 'Photo deleted', text: '' }),
  overlay: {
    customer: (pack, args) => removeRow(pack, 'images', args.uid),
  },
});
