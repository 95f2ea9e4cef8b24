import { Button, Textarea } from '@mantine/core';
import { addCommentOperation, editCommentOperation } from '@pilotlight/sync-protocol/operations/comments';
import type { Comment } from '@pilotlight/sync-protocol/records/comment';
import type { ReactNode } from 'react';
import { useDraft } from '../../../data/drafts.ts';
import { labelOf } from '../../../data/jobs.ts';
import type { HeldJob } from '../../../data/jobs.ts';
import { work } from '../../../data/work.ts';
import type { Work } from '../../../data/work.ts';
import { useSaveAndClose } from '../../../ui/action.ts';
import { Sheet } from '../../../ui/sheet.tsx';
import { ErrorNote, Loading } from '../../../ui/states.tsx';

interface CommentSheetProps {
  job: HeldJob;
  correcting?: Comment;
  onClose: () => void;
}

export function CommentSheet({ job, correcting, onClose }: CommentSheetProps): ReactNode {
  const label = labelOf(job);
  const from = { text: correcting?.text ?? '' };
  const workFor = (text: string): Work[] => [
    correcting
      ? work({ definition: editCommentOperation, label, args: { uid: correcting.uid, text, from } })
      : work({
          definition: addCommentOperation,
          label,
          args: { uid: crypto.randomUUID(), workReportUid: job.report.uid, text },
        }),
  ];
  const draft = useDraft({
    key: `comment ${correcting?.uid ?? job.report.uid}`,
    title: correcting ? 'Corrected comment' : 'Comment',
    label,
    initial: from.text,
    describe: (text) => (text.trim() && text !== from.text ? { text } : null),
    workFor,
  });
  const text = draft.value?.trim() ?? '';

  const save = useSaveAndClose(() => draft.save(workFor(text)).then(() => 'Comment'), onClose);

  const footer = (
    <Button size="lg" disabled={!text} loading={save.busy} onClick={() => save.run()}>
      Save
    </Button>
  );
  return (
    <Sheet
      title={correcting ? 'Edit comment' : 'Add Engineer Comments'}
      subtitle={label.customer}
      onClose={onClose}
      footer={footer}
    >
      <ErrorNote>{save.error ?? draft.warning}</ErrorNote>
      {draft.value === undefined ? (
        <Loading />
      ) : (
        <Textarea
          ref={focusAtEnd}
          data-autofocus
          aria-label="Engineer Comments"
          placeholder="What you found, what you did, and what is still needed"
          size="md"
          autosize
          minRows={7}
          readOnly={save.busy}
          value={draft.value}
          onChange={({ currentTarget: { value } }) => draft.change(() => value)}
        />
      )}
    </Sheet>
  );
}

function focusAtEnd(box: HTMLTextAreaElement | null): void {
  box?.focus();
  box?.setSelectionRange(box.value.length, box.value.length);
}
