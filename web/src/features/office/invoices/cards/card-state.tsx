import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { isOutOfTouch } from '../../../../data/office.ts';
import { LoadFailure, Loading } from '../../../../ui/states.tsx';

interface CardStateProps {
  isLoaded: boolean;
  error: Error | null;
  refetch: () => unknown;
}

/** It is quiet about a lost connection, which the page has already announced. */
export function CardState({ isLoaded, error, refetch }: CardStateProps): ReactNode {
  if (!error) return !isLoaded && <Loading />;
  if (!isOutOfTouch(error)) return <LoadFailure error={error} stale={isLoaded} onRetry={refetch} />;
  return (
    <Text size="sm" c="dimmed">
      {isLoaded ? 'These figures may be out of date.' : 'Invoices are shown once the server can be reached.'}
    </Text>
  );
}
