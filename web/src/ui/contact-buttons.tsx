import { Button, Group } from '@mantine/core';
import { IconMapPin, IconPhone } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { dialLink, mapLink } from './contact.tsx';

interface ContactButtonsProps {
  phone: string;
  address: string;
  /** The id of what names who they reach, for a screen reader that meets several pairs. */
  describedBy?: string;
}

/** Call and Directions. Each is left out if it would lead nowhere. */
export function ContactButtons({ phone, address, describedBy }: ContactButtonsProps): ReactNode {
  const dial = dialLink(phone);
  if (!dial && !address) return null;
  return (
    <Group gap="xs">
      {dial && (
        <Button
          component="a"
          href={dial}
          flex="1 1 7.5rem"
          aria-describedby={describedBy}
          variant="light"
          leftSection={<IconPhone size={18} />}
        >
          Call
        </Button>
      )}
      {address && (
        <Button
          component="a"
          href={mapLink(address)}
          flex="1 1 7.5rem"
          target="_blank"
          rel="noreferrer"
          aria-describedby={describedBy}
          variant="light"
          leftSection={<IconMapPin size={18} />}
        >
          Directions
        </Button>
      )}
    </Group>
  );
}
