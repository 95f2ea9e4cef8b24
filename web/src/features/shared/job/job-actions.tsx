import { UnstyledButton } from '@mantine/core';
import { IconCamera, IconFiles, IconHistory, IconMessagePlus } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { mayWorkOn } from '../../../data/jobs.ts';
import type { HeldJob } from '../../../data/jobs.ts';
import { useMe } from '../../../data/session.ts';
import { usePanel } from '../../../ui/navigation.ts';
import { Tiles } from '../../../ui/tiles.tsx';
import type { Tile } from '../../../ui/tiles.tsx';
import classes from './job-actions.module.css';

const ACTIONS = [
  { panel: 'previous', label: 'View previous work', icon: IconHistory, writes: false },
  { panel: 'files', label: 'View Files', icon: IconFiles, writes: false },
  { panel: 'images', label: 'Add Images', icon: IconCamera, writes: true },
  { panel: 'comment', label: 'Add Engineer Comments', icon: IconMessagePlus, writes: true },
];

function useActions(job: HeldJob): (Tile & { writes: boolean })[] {
  const { open } = usePanel('panel');
  const mayWrite = mayWorkOn(job, useMe());
  return ACTIONS.filter(({ writes }) => mayWrite || !writes).map(({ panel, ...action }) => ({
    ...action,
    onClick: () => open(panel),
  }));
}

/** On an engineer's page, where the bottom of a phone is kept for the next step. */
export function JobTiles({ job }: { job: HeldJob }): ReactNode {
  return <Tiles tiles={useActions(job)} />;
}

/** On the office's page. */
export function JobActions({ job, inHeading }: { job: HeldJob; inHeading?: boolean }): ReactNode {
  return (
    <div className={classes.bar} data-in-heading={inHeading}>
      {useActions(job).map(({ label, icon: Picture, writes, onClick }) => (
        <UnstyledButton
          key={label}
          className={classes.action}
          data-main={writes || undefined}
          onClick={onClick}
        >
          <Picture size={20} stroke={1.8} />
          {label}
        </UnstyledButton>
      ))}
    </div>
  );
}
