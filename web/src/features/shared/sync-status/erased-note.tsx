import { Alert, Button, Group, Text } from '@mantine/core';
import { counted } from '@pilotlight/sync-protocol/rules/wording';
import type { ReactNode } from 'react';
import { dismissErased, useErased } from '../../../data/forgotten.ts';
import { notifyFailure } from '../../../ui/notify.ts';

export function ErasedNote(): ReactNode {
  const erased = useErased();
  if (!erased) return null;
  return (
    <Alert color="orange" p="xs" pl="sm">
      <Group justify="space-between" wrap="nowrap" gap="xs">
        <Text size="sm" className="typed">
          <b>The office has erased a customer's details</b>
          {'\nYour comments and photos for them are not kept. Signed documents are.'}
          {erased.drafts > 0 &&
            ` This also deleted ${counted(erased.drafts, 'draft')} that you had not sent.`}
        </Text>
        <Button variant="default" flex="none" onClick={() => void dismissErased().catch(notifyFailure)}>
          Dismiss
        </Button>
      </Group>
    </Alert>
  );
}
