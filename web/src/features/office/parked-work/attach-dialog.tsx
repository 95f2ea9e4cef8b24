import { Button, Text } from '@mantine/core';
import type { ParkedItem } from '@pilotlight/sync-protocol/wire/parked';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { attachParked, fitsOnlyAsComment } from '../../../data/parked.ts';
import { useAction } from '../../../ui/action.ts';
import { Dialog } from '../../../ui/dialog.tsx';
import { messageOf, notifyDone } from '../../../ui/notify.ts';
import { ErrorNote } from '../../../ui/states.tsx';
import { counted } from '../../../ui/wording.ts';
import { JobFinder } from './job-finder.tsx';
import { placeOf } from './work-entry.tsx';

const AS_COMMENT = 'You can attach it as a comment instead, which keeps its words and any photo.';

export function AttachDialog({ item, onClose }: { item: ParkedItem; onClose: () => void }): ReactNode {
  const [jobId, setJobId] = useState(item.workReportId);
  /** Why the chosen job would not take the work as it is. */
  const [refusal, setRefusal] = useState<string | null>(null);
  const attach = useAction(async () => {
    if (jobId === null) throw new Error('Choose a job first.');
    try {
      const pieces = await attachParked(item.id, { workReportId: jobId, asComment: refusal !== null });
      notifyDone(`Attached ${counted(pieces, 'item')} to job ${jobId}`);
      onClose();
    } catch (error) {
      if (refusal !== null || !fitsOnlyAsComment(error)) throw error;
      setRefusal(messageOf(error));
    }
  });
  const choose = (id: number | null): void => {
    setJobId(id);
    setRefusal(null);
  };
  const button = (
    <Button aria-busy={attach.busy} onClick={() => attach.run()}>
      {refusal === null ? 'Attach' : 'Attach as a comment'}
    </Button>
  );
  return (
    <Dialog title="Attach to a job" onClose={onClose} actions={button}>
      <Text size="sm" c="dimmed" className="typed">
        {item.title} from {item.authorName}, saved for {placeOf(item.label)}
      </Text>
      <JobFinder
        firstSearch={item.workReportId === null ? item.label.customer : `Job ${item.workReportId}`}
        jobId={jobId}
        onChoose={choose}
      />
      <ErrorNote>{attach.error ?? (refusal && `${refusal}\n${AS_COMMENT}`)}</ErrorNote>
    </Dialog>
  );
}
