import { Button, Text } from '@mantine/core';
import type { ParkedItem } from '@pilotlight/sync-protocol/wire/parked';
import type { ReactNode } from 'react';
import { acceptCallOut } from '../../../data/parked.ts';
import { useAction } from '../../../ui/action.ts';
import { notifyDone, notifyFailure } from '../../../ui/notify.ts';
import { counted } from '../../../ui/wording.ts';

/** What Accept will do, which is said beforehand because it asks no question. */
export function WhatAcceptingDoes({ item: { callOutFor, authorName } }: { item: ParkedItem }): ReactNode {
  if (!callOutFor) return null;
  return (
    <Text size="sm">
      Accept makes this job for {callOutFor.isOnRecord ? 'your customer' : 'a new customer,'}{' '}
      <b>{callOutFor.customer}</b>, with the work that is parked on it.
      {callOutFor.isOnRecord && ` ${authorName} can then see that customer.`}
    </Text>
  );
}

export function AcceptButton({ item }: { item: ParkedItem }): ReactNode {
  const accept = useAction(async () => {
    try {
      const { workReportId, attached, left } = await acceptCallOut(item.id);
      const work = attached.length > 1 ? `, with ${counted(attached.length - 1, 'item')} of work` : '';
      const rest =
        left > 0 ? `. ${counted(left, 'item')} could not go with it, and can be attached alone` : '';
      notifyDone(`Made job ${workReportId}${work}${rest}`);
    } catch (error) {
      notifyFailure(error);
    }
  });
  if (!item.callOutFor) return null;
  return (
    <Button aria-label={`Accept ${item.title}`} aria-busy={accept.busy} onClick={() => accept.run()}>
      Accept
    </Button>
  );
}
