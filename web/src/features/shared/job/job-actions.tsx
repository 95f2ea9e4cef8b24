import { UnstyledButton } from '@mantine/core';
import { IconCamera, IconFiles, IconHistory, IconMessagePlus } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { mayWorkOn } from '../../../data/jobs.ts';
import type { HeldJob } from '../../../data/jobs.ts';
import { useMe } from '../../../data/session.ts';
import { usePanel } from '../../../ui/navigation.ts';
import classes from './job-actions.module.css';

const ACTIONS = [
  { panel: 'previous', label: 'View previous work', icon: IconHistory, writes: false },
  { panel: 'files', label: 'View Files', icon: IconFiles, writes: false },
  { panel: 'images', label: 'Add Images', icon: IconCamera, writes: true },
  { panel: 'comment', label: 'Add Engineer Comments', icon: IconMessagePlus, writes: true },
];

export function JobActions({ job, inHeading }: { job: HeldJob; inHeading?: boolean }): ReactNode {
  const { open } = usePanel('panel');
  const mayWrite = mayWorkOn(job, useMe());
  return (
    <div className={classes.bar} data-in-heading={inHeading}>
      {ACTIONS.filter(({ writes }) => mayWrite || !writes).map(({ panel, label, icon: Picture, writes }) => (
        <UnstyledButton
          key={panel}
          className={classes.action}
          data-main={writes || undefined}
          onClick={() => open(panel)}
        >
          <Picture size={20} stroke={1.8} />
          {label}
        </UnstyledButton>
      ))}
    </div>
  );
}
