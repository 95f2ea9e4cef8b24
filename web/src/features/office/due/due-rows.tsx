import { Anchor, Badge, Button, Group, Paper, SimpleGrid, Stack, Table, Text } from '@mantine/core';
import type { MessageState } from '@pilotlight/sync-protocol/records/message';
import { fullName, oneLineAddress } from '@pilotlight/sync-protocol/rules/customer-wording';
import { formatDay } from '@pilotlight/sync-protocol/rules/days';
import { DUE_KIND_LABELS } from '@pilotlight/sync-protocol/rules/due';
import { accountName, asAccount } from '@pilotlight/sync-protocol/rules/landlord';
import { dueContact } from '@pilotlight/sync-protocol/wire/due';
import type { DueItem } from '@pilotlight/sync-protocol/wire/due';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import { IconCalendarCheck, IconCalendarPlus, IconMail, IconMessage } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useToday } from '../../../data/today.ts';
import { useShared } from '../../../data/view.ts';
import { AccountLink } from '../../../ui/account-link.tsx';
import { dialLink, linked } from '../../../ui/contact.tsx';
import { DueDay } from '../../../ui/due-day.tsx';
import { useIsCramped } from '../../../ui/narrow.ts';
import { Tick, TickPage } from '../../../ui/ticks.tsx';
import type { Ticks } from '../../../ui/use-ticks.ts';
import { messageLinks } from './messages.ts';

interface ItemProps {
  item: DueItem;
}

interface Reminding {
  /** Given when the server can email. Otherwise Email opens the device's own mail app. */
  onRemind?: (item: DueItem) => void;
}

export const keyOf = ({ customerId, kind, applianceId }: DueItem): string =>
  `${customerId} ${kind} ${applianceId}`;

/** It names the appliance only where the home has several, since a job with none named covers them all. */
function bookingLink({ customerId, kind, applianceId, applianceName }: DueItem): string {
  const which = applianceId && applianceName ? { appliance: applianceId } : {};
  return screens.add('job', { cusID: customerId, type: 'Service', due: kind, ...which });
}

function Which({ item: { applianceName } }: ItemProps): ReactNode {
  return (
    applianceName && (
      <Text size="sm" c="dimmed" className="typed">
        {applianceName}
      </Text>
    )
  );
}

const REMINDER_WORDS: Partial<Record<MessageState, string>> = {
  sent: 'Reminded',
  unsure: 'May have been reminded',
  queued: 'Reminder waiting since',
  held: 'Reminder held since',
};

function Reminded({ item: { remindedOn, reminderState, noReminders } }: ItemProps): ReactNode {
  const latest = reminderState && `${REMINDER_WORDS[reminderState]} ${formatDay(remindedOn)}`;
  const words = [latest, noReminders && 'No reminders'].filter(Boolean).join(' · ');
  return (
    words && (
      <Text size="sm" c="dimmed">
        {words}
      </Text>
    )
  );
}

function Who({ item }: ItemProps): ReactNode {
  return (
    <div>
      <Group gap="0 6px">
        <Anchor
          component={Link}
          to={screens.customer(item.customerId)}
          size="sm"
          fw={600}
          py={2}
          className="typed"
        >
          {fullName(item)}
        </Anchor>
        {item.serviceCare && (
          <Badge variant="default" px={6}>
            Service care
          </Badge>
        )}
      </Group>
      <Text size="sm" c="dimmed" className="typed">
        {oneLineAddress(item)}
      </Text>
    </div>
  );
}

function Contact({ item }: ItemProps): ReactNode {
  const { phone, isLandlord } = dueContact(item);
  return (
    <Text size="sm" className="typed">
      {isLandlord && (
        <>
          Landlord: <AccountLink id={item.accountId}>{accountName(asAccount(item))}</AccountLink>
          {'\n'}
        </>
      )}
      {linked(phone, dialLink(phone))}
    </Text>
  );
}

function Actions({ item, onRemind }: ItemProps & Reminding): ReactNode {
  const { email, text } = messageLinks(item, { firm: useShared('settings')?.firm, today: useToday() });
  const small = { size: 'xs', px: 10, flex: 'none' };
  const emailing = { ...small, variant: 'default', leftSection: <IconMail size={15} />, children: 'Email' };
  return (
    <Group gap={6} justify="end" wrap={useIsCramped() ? 'wrap' : 'nowrap'}>
      {email &&
        (onRemind && !item.bookedJobId ? (
          <Button onClick={() => onRemind(item)} {...emailing} />
        ) : (
          <Button component="a" href={email} {...emailing} />
        ))}
      {text && (
        <Button
          component="a"
          href={text}
          variant="default"
          leftSection={<IconMessage size={15} />}
          {...small}
        >
          Text
        </Button>
      )}
      {item.bookedJobId ? (
        <Button
          component={Link}
          to={screens.job(item.bookedJobId)}
          variant="light"
          color="green"
          miw={128}
          leftSection={<IconCalendarCheck size={15} />}
          {...small}
        >
          Booked {formatDay(item.bookedFor, 'dd/MM')}
        </Button>
      ) : (
        <Button
          component={Link}
          to={bookingLink(item)}
          variant="light"
          miw={128}
          leftSection={<IconCalendarPlus size={15} />}
          {...small}
        >
          Book
        </Button>
      )}
    </Group>
  );
}

function DueCard({ item, tick, onRemind }: ItemProps & Reminding & { tick: ReactNode }): ReactNode {
  const today = useToday();
  return (
    <Paper component="li" withBorder p="sm">
      <Stack gap={6}>
        <Group justify="space-between" gap={6}>
          {tick}
          <Text size="sm" fw={650} ml={6} mr="auto">
            {DUE_KIND_LABELS[item.kind]}
          </Text>
          <DueDay day={item.dueDate} today={today} />
        </Group>
        <Which item={item} />
        <Who item={item} />
        <Contact item={item} />
        <Reminded item={item} />
        <Actions item={item} onRemind={onRemind} />
      </Stack>
    </Paper>
  );
}

export function DueRows({
  items,
  ticks,
  onRemind,
}: Reminding & { items: DueItem[]; ticks: Ticks<DueItem> }): ReactNode {
  const today = useToday();
  const tick = (item: DueItem): ReactNode => {
    const label = [fullName(item), DUE_KIND_LABELS[item.kind], item.applianceName].filter(Boolean).join(', ');
    return <Tick ticks={ticks} shown={items} row={item} label={label} />;
  };
  if (useIsCramped()) {
    return (
      <SimpleGrid
        component="ul"
        aria-label="Due"
        cols={{ base: 1, sm: 2 }}
        spacing="xs"
        m={0}
        p={0}
        style={{ listStyle: 'none' }}
      >
        {items.map((item) => (
          <DueCard key={keyOf(item)} item={item} tick={tick(item)} onRemind={onRemind} />
        ))}
      </SimpleGrid>
    );
  }
  return (
    <Paper withBorder>
      <Table.ScrollContainer minWidth={900} type="native">
        <Table aria-label="Due" verticalSpacing={6} horizontalSpacing="sm" highlightOnHover>
          <Table.Thead>
            <Table.Tr h={44}>
              <Table.Td w={44}>
                <TickPage ticks={ticks} shown={items} />
              </Table.Td>
              {['Due date', 'Work', 'Customer', 'Contact'].map((title) => (
                <Table.Th key={title}>{title}</Table.Th>
              ))}
              <Table.Th ta="right">Next step</Table.Th>
            </Table.Tr>
          </Table.Thead>
          <Table.Tbody>
            {items.map((item) => (
              <Table.Tr key={keyOf(item)}>
                <Table.Td>{tick(item)}</Table.Td>
                <Table.Td>
                  <DueDay day={item.dueDate} today={today} />
                </Table.Td>
                <Table.Td>
                  {DUE_KIND_LABELS[item.kind]}
                  <Which item={item} />
                </Table.Td>
                <Table.Td>
                  <Who item={item} />
                </Table.Td>
                <Table.Td miw={140}>
                  <Contact item={item} />
                  <Reminded item={item} />
                </Table.Td>
                <Table.Td>
                  <Actions item={item} onRemind={onRemind} />
                </Table.Td>
              </Table.Tr>
            ))}
          </Table.Tbody>
        </Table>
      </Table.ScrollContainer>
    </Paper>
  );
}
