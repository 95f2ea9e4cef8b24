import { Anchor, Badge, Group, Text } from '@mantine/core';
import { fullName, oneLineAddress } from '@pilotlight/sync-protocol/rules/customer-wording';
import { formatDay } from '@pilotlight/sync-protocol/rules/days';
import { dueWorkInWords } from '@pilotlight/sync-protocol/rules/due';
import { CERTIFICATE_LABELS } from '@pilotlight/sync-protocol/wire/homes';
import type { Certificate, Home } from '@pilotlight/sync-protocol/wire/homes';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useToday } from '../../../../data/today.ts';
import { dialLink, linked } from '../../../../ui/contact.tsx';
import { DueDay } from '../../../../ui/due-day.tsx';

interface HomeProps {
  home: Home;
}

const LINK = { size: 'sm', py: 2, display: 'inline-block' } as const;

function Quiet({ children }: { children: ReactNode }): ReactNode {
  return (
    <Text size="sm" c="dimmed">
      {children}
    </Text>
  );
}

export function Address({ home }: HomeProps): ReactNode {
  return (
    <Group gap="0 6px">
      <Anchor component={Link} to={screens.customer(home.customerId)} fw={600} className="typed" {...LINK}>
        {oneLineAddress(home) || 'No address'}
      </Anchor>
      {!home.currentCustomer && (
        <Badge variant="default" px={6}>
          Former customer
        </Badge>
      )}
    </Group>
  );
}

export function Tenant({ home }: HomeProps): ReactNode {
  return (
    <Text size="sm" className="typed">
      {fullName(home)}
      {home.phone && <br />}
      {linked(home.phone, dialLink(home.phone))}
    </Text>
  );
}

export function NextCheck({ home: { gasCheckDue, currentCustomer } }: HomeProps): ReactNode {
  const today = useToday();
  // Nothing falls due for a former customer.
  if (!gasCheckDue || !currentCustomer) return <Quiet>{formatDay(gasCheckDue) || 'No date'}</Quiet>;
  return <DueDay day={gasCheckDue} today={today} />;
}

export function Booked({ home: { booked } }: HomeProps): ReactNode {
  const today = useToday();
  if (booked.length === 0) return <Quiet>Nothing</Quiet>;
  return booked.map(({ jobId, day, covers }) => (
    <div key={jobId}>
      <Group gap="0 6px">
        <Anchor component={Link} to={screens.job(jobId)} {...LINK}>
          {formatDay(day)}
        </Anchor>
        {day < today && (
          <Badge color="orange" px={6}>
            Not done yet
          </Badge>
        )}
      </Group>
      <Quiet>{dueWorkInWords(covers)}</Quiet>
    </div>
  ));
}

const COLOURS = { valid: 'green', expired: 'red', incomplete: 'orange', void: 'red', none: 'gray' };

export interface Viewing {
  onView: (certificate: Certificate) => void;
}

export function LatestCertificate({ home, onView }: HomeProps & Viewing): ReactNode {
  const { certificate, certificateState: state } = home;
  if (!certificate) return <Quiet>{CERTIFICATE_LABELS[state]}</Quiet>;
  const issued = formatDay(certificate.date);
  return (
    <Group gap="0 6px">
      <Anchor
        component="button"
        type="button"
        aria-label={`Open ${certificate.number} of ${issued}`}
        onClick={() => onView(certificate)}
        {...LINK}
      >
        {issued}
      </Anchor>
      <Badge color={COLOURS[state]} px={6}>
        {CERTIFICATE_LABELS[state]}
      </Badge>
    </Group>
  );
}
