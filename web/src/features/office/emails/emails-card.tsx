import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useMessages, useSendingStatus } from '../../../data/messages.ts';
import { isOutOfTouch } from '../../../data/office.ts';
import { Section } from '../../../ui/section.tsx';
import { useShowMore } from '../../../ui/show-more.tsx';
import { LoadFailure, Loading } from '../../../ui/states.tsx';
import { MessageRows } from './message-rows.tsx';

/** A customer's take in those to their landlord about their home. With email off and none to show, there is no card. */
export function EmailsCard({
  customerId,
  accountId,
}: {
  customerId?: number;
  accountId?: number;
}): ReactNode {
  const filters = { customer_id: customerId, account_id: accountId, withWithdrawn: true };
  const { rows, total, error, refetch, loadMore } = useMessages(filters);
  const { shown, more } = useShowMore(rows, { first: 3, total, loadMore });
  const route = useSendingStatus().data?.route ?? 'off';
  if (route === 'off' && !total) return null;
  return (
    <Section title="Emails" count={total}>
      {isOutOfTouch(error) ? (
        <Text size="sm" c="dimmed">
          These will be brought up to date once the server can be reached.
        </Text>
      ) : (
        <LoadFailure error={error} stale={total !== undefined} onRetry={refetch} />
      )}
      {total === undefined ? !error && <Loading /> : <MessageRows messages={shown} empty="None yet." />}
      {more}
    </Section>
  );
}
