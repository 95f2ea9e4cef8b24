import { Button } from '@mantine/core';
import type { VisitStatus } from '@pilotlight/sync-protocol/records/visit';
import { IconMessage } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { JobVisit } from '../../../data/jobs.ts';
import { useMe } from '../../../data/session.ts';
import { useShared } from '../../../data/view.ts';
import { ErrorNote } from '../../../ui/states.tsx';
import { VISIT_STATUS_ICONS, VISIT_STATUS_LABELS } from '../../../ui/visit-status.tsx';
import { onTheWayText } from './on-the-way-text.ts';
import type { Steps } from './steps.ts';
import classes from './next-step.module.css';

const NEXT: Partial<Record<VisitStatus, VisitStatus>> = {
  booked: 'on-the-way',
  'on-the-way': 'on-site',
  'on-site': 'done',
};

function TextOffer({ job, busy }: { job: JobVisit; busy: boolean }): ReactNode {
  const from = { engineer: useMe().name, firm: useShared('settings')?.firm.name ?? '' };
  const href = onTheWayText(job.pack.customer, from);
  if (!href) return null;
  return (
    <Button
      component="a"
      href={href}
      variant="default"
      className={classes.offer}
      leftSection={<IconMessage size={18} />}
      aria-disabled={busy}
      // It appears under a thumb that may be coming down for a second time.
      onClick={(event) => busy && event.preventDefault()}
    >
      Text customer
    </Button>
  );
}

interface NextStepProps {
  job: JobVisit;
  steps: Steps;
  /** On a phone it stays at the bottom of the screen. */
  underThumb?: boolean;
}

/** On the way, then On site, then Finish. A visit that has ended has none. */
export function NextStep({ job, steps, underThumb }: NextStepProps): ReactNode {
  const next = NEXT[job.visit.status];
  if (!next) return <ErrorNote>{steps.error}</ErrorNote>;
  const finishes = next === 'done';
  const Picture = VISIT_STATUS_ICONS[next];
  return (
    <div className={classes.step} data-under-thumb={underThumb || undefined}>
      <ErrorNote>{steps.error}</ErrorNote>
      <div className={classes.buttons}>
        {job.visit.status === 'on-the-way' && <TextOffer job={job} busy={steps.busy} />}
        <Button
          size="lg"
          color={finishes ? 'green' : undefined}
          className={classes.next}
          leftSection={<Picture size={22} />}
          aria-disabled={steps.busy}
          onClick={() => steps.run(finishes ? 'finish' : next)}
        >
          {finishes ? 'Finish' : VISIT_STATUS_LABELS[next]}
        </Button>
      </div>
    </div>
  );
}
