import { Button, Checkbox, Stack, Text } from '@mantine/core';
import { formatMoment } from '@pilotlight/sync-protocol/rules/days';
import type { ParkedItem } from '@pilotlight/sync-protocol/wire/parked';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { attachParked, fitsOnlyAsComment, useParkedOnSameJob } from '../../../data/parked.ts';
import { useAction } from '../../../ui/action.ts';
import { Dialog } from '../../../ui/dialog.tsx';
import { messageOf, notifyDone } from '../../../ui/notify.ts';
import { ErrorNote, Loaded } from '../../../ui/states.tsx';
import { counted } from '../../../ui/wording.ts';
import { JobFinder } from './job-finder.tsx';
import { placeOf } from './work-entry.tsx';

const AS_COMMENT = 'You can attach it as a comment instead, which keeps its words and any photo.';

interface OtherWorkProps {
  others: ParkedItem[];
  included: boolean;
  onChange: (included: boolean) => void;
}

function OtherWork({ others, included, onChange }: OtherWorkProps): ReactNode {
  if (others.length === 0) return null;
  return (
    <Stack gap={6}>
      <Checkbox
        label={`Also attach ${counted(others.length, 'other item')} from the same job`}
        checked={included}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      <Stack gap={4} pl={32}>
        {others.map(({ id, title, text, authorName, doneAt }) => (
          <Text key={id} size="sm" lineClamp={2} className="typed">
            <Text span inherit c="dimmed">
              {title} from {authorName}, {formatMoment(doneAt, 'dd/MM HH:mm')}
              {text && ': '}
            </Text>
            {text}
          </Text>
        ))}
      </Stack>
    </Stack>
  );
}

export function AttachDialog({ item, onClose }: { item: ParkedItem; onClose: () => void }): ReactNode {
  const [jobId, setJobId] = useState(item.workReportId);
  /** Why the chosen job would not take the work as it is. */
  const [refusal, setRefusal] = useState<string | null>(null);
  const [needsJob, setNeedsJob] = useState(false);
  const sameJob = useParkedOnSameJob(item.id);
  const others = sameJob.data?.filter(({ id }) => id !== item.id) ?? [];
  const [together, setTogether] = useState(true);
  const attach = useAction(async () => {
    setNeedsJob(jobId === null);
    if (jobId === null) return;
    try {
      const alongWith = together ? others.map(({ id }) => id) : [];
      const attached = await attachParked(item.id, {
        workReportId: jobId,
        asComment: refusal !== null,
        alongWith,
      });
      const left = alongWith.filter((id) => !attached.includes(id)).length;
      const rest =
        left > 0 ? `. ${counted(left, 'item')} could not go with it, and can be attached alone` : '';
      notifyDone(`Attached ${counted(attached.length, 'item')} to job ${jobId}${rest}`);
      onClose();
    } catch (error) {
      if (refusal !== null || !fitsOnlyAsComment(error)) throw error;
      setRefusal(messageOf(error));
    }
  });
  const choose = (id: number | null): void => {
    setJobId(id);
    setNeedsJob(false);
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
      {item.text && (
        <Text lineClamp={3} className="typed">
          {item.text}
        </Text>
      )}
      <Loaded query={sameJob}>
        {() => <OtherWork others={others} included={together} onChange={setTogether} />}
      </Loaded>
      <JobFinder
        firstSearch={item.workReportId === null ? item.label.customer : `Job ${item.workReportId}`}
        jobId={jobId}
        onChoose={choose}
      />
      <ErrorNote>
        {needsJob ? 'Choose a job first.' : (attach.error ?? (refusal && `${refusal}\n${AS_COMMENT}`))}
      </ErrorNote>
    </Dialog>
  );
}
