import { Button, Group, Modal, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { useFocusRestored } from './focus.ts';
import classes from './form/form.module.css';

interface DialogProps {
  title: string;
  onClose: () => void;
  /** Buttons, which follow Close. */
  actions?: ReactNode;
  /** Set while something else is open on top, so that Escape closes that alone. */
  covered?: boolean;
  /** Keeps the buttons in sight under something long. */
  pinned?: boolean;
  children: ReactNode;
}

/** A small dialog with a Close button. It is open for as long as it is rendered. */
export function Dialog({ title, onClose, actions, covered, pinned, children }: DialogProps): ReactNode {
  useFocusRestored();
  return (
    <Modal.Root opened centered size={500} onClose={onClose} closeOnEscape={!covered}>
      <Modal.Overlay />
      <Modal.Content>
        <Modal.Header component="div">
          <Modal.Title className="typed" lh={1.3}>
            {title}
          </Modal.Title>
        </Modal.Header>
        <Modal.Body>
          <Stack>
            {children}
            <Group
              justify="flex-end"
              gap="xs"
              className={pinned ? classes.buttons : undefined}
              data-pinned={pinned}
              style={{ flexDirection: 'row' }}
            >
              <Button variant="default" onClick={onClose}>
                Close
              </Button>
              {actions}
            </Group>
          </Stack>
        </Modal.Body>
      </Modal.Content>
    </Modal.Root>
  );
}
