import { Alert, Button, Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'react-router';
import { addressesOfPage } from '../../../data/jobs.ts';
import { useAllDrafts } from '../../../data/sync.ts';
import { useView } from '../../../data/view.ts';
import { openingPanel } from '../../../ui/navigation.ts';

/** A form closed without Save keeps its draft. This makes sure that nobody takes that for sent. */
export function UnsavedDrafts({ from }: { from: 'this page' | 'anywhere' }): ReactNode {
  const { pathname, search } = useLocation();
  const [all, view] = [useAllDrafts(), useView()];
  // Finding the page's addresses goes through every job on the device, and most of the time there is no draft.
  if (all.length === 0) return null;
  const here = addressesOfPage(view?.customers ?? [], pathname);
  // Carrying on at the address that is open leaves the page as it is.
  const drafts = all
    .map((draft) => ({
      ...draft,
      path: draft.path.replace(/^[^?]*/, (at) => (here.includes(at) ? pathname : at)),
    }))
    .filter(
      ({ path }) => path !== pathname + search && (from === 'anywhere' || path.startsWith(`${pathname}?`)),
    );
  return drafts.map(({ key, title, label, path }) => (
    <Alert key={key} color="orange" p="xs" pl="sm">
      <Group justify="space-between" wrap="nowrap" gap="xs">
        <Text size="sm" className="typed">
          <b>Not finished, so not sent</b>
          {'\n'}
          {from === 'anywhere' ? `${title} for ${label.customer}` : title}
        </Text>
        <Button component={Link} {...openingPanel(path)} variant="default" flex="none">
          Carry on
        </Button>
      </Group>
    </Alert>
  ));
}
