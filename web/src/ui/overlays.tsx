import { Button, Group, Modal, Text } from '@mantine/core';
import { Notifications, notifications } from '@mantine/notifications';
import { useSyncExternalStore } from 'react';
import type { ReactNode } from 'react';
import type { Question } from './question.ts';

let asking: (Question & { answer: (yes: boolean) => void }) | null = null;
let onAsk: (() => void) | undefined;

function subscribe(listener: () => void): () => void {
  onAsk = listener;
  return () => (onAsk = undefined);
}

export function toast(notice: Parameters<typeof notifications.show>[0]): void {
  notifications.show({ withBorder: true, style: { pointerEvents: 'auto' }, ...notice });
}

export function ask(question: Question): Promise<boolean> {
  asking?.answer(false);
  return new Promise((resolve) => {
    const answer = (yes: boolean): void => {
      asking = null;
      onAsk?.();
      resolve(yes);
    };
    asking = { ...question, answer };
    onAsk?.();
  });
}

/** Where toasts and questions appear. The app mounts it once. */
export function Overlays(): ReactNode {
  const question = useSyncExternalStore(subscribe, () => asking);
  return (
    <>
      <Notifications
        position="top-center"
        limit={2}
        mt="var(--header-height)"
        style={{ pointerEvents: 'none' }}
      />
      <Modal
        opened={question !== null}
        // Only once Escape has gone by, or the dialog underneath would be listening again and close too.
        onClose={() => setTimeout(() => question?.answer(false))}
        title={question?.title ?? 'Are you sure?'}
        withCloseButton={false}
        transitionProps={{ exitDuration: 0 }}
        zIndex={350}
      >
        <Text className="typed">{question?.message}</Text>
        <Group justify="flex-end" mt="lg" gap="xs">
          <Button variant="default" onClick={() => question?.answer(false)} data-autofocus>
            {question?.cancel ?? 'Cancel'}
          </Button>
          <Button color={question?.danger ? 'red' : undefined} onClick={() => question?.answer(true)}>
            {question?.confirm ?? 'Ok'}
          </Button>
        </Group>
      </Modal>
    </>
  );
}
