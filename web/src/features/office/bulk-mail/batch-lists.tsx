import { Anchor, Box, Checkbox, Paper, Stack, Text } from '@mantine/core';
import { USUAL_WORDING } from '@pilotlight/sync-protocol/rules/message-wording';
import { SKIP_LABELS, SKIP_REASONS } from '@pilotlight/sync-protocol/wire/bulk-mail';
import type { BatchPreview } from '@pilotlight/sync-protocol/wire/bulk-mail';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Recipient } from '../../../data/bulk-mail.ts';
import { useShowMore } from '../../../ui/show-more.tsx';
import type { Ticks } from '../../../ui/use-ticks.ts';

const FIRST_ROWS = 5;

function Fold({ summary, children }: { summary: ReactNode; children: ReactNode }): ReactNode {
  return (
    <details>
      <Text component="summary" size="sm" py={{ base: 12, xs: 4 }} style={{ cursor: 'pointer' }}>
        {summary}
      </Text>
      <Stack gap={6} pb="xs" pl="md">
        {children}
      </Stack>
    </details>
  );
}

function Part({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <Paper component="section" aria-label={title} withBorder px="sm" py="xs">
      <Text component="h3" size="sm" fw={650} mb={4}>
        {title}
      </Text>
      {children}
    </Paper>
  );
}

export function Recipients({
  emails,
  unticked,
}: {
  emails: Recipient[];
  unticked: Ticks<Recipient>;
}): ReactNode {
  const { shown, more } = useShowMore(emails, { first: FIRST_ROWS });
  return (
    <Part title="Who gets one">
      <Stack gap="xs" mt="xs">
        {shown.map((each) => (
          <Checkbox
            key={`${each.customerId} ${each.accountId}`}
            className="typed"
            label={each.name || each.to}
            description={`${each.about} · ${each.to}`}
            checked={!unticked.has(each)}
            onChange={() => unticked.toggle(each)}
          />
        ))}
        {more}
      </Stack>
    </Part>
  );
}

function SkippedRows({ skips }: Pick<BatchPreview, 'skips'>): ReactNode {
  const { shown, more } = useShowMore(skips, { first: FIRST_ROWS * 2 });
  return (
    <>
      {shown.map(({ customerId, accountId, name, about }, index) => (
        <Text key={index} size="sm" className="typed">
          <Anchor
            component={Link}
            to={accountId ? screens.account(accountId) : screens.customer(customerId ?? 0)}
            inherit
          >
            {name || 'Unnamed'}
          </Anchor>
          <Box component="span" c="dimmed">{` · ${about}`}</Box>
        </Text>
      ))}
      {more}
    </>
  );
}

export function Skipped({ skips }: Pick<BatchPreview, 'skips'>): ReactNode {
  if (skips.length === 0) return null;
  const byReason = SKIP_REASONS.map((reason) => ({
    reason,
    rows: skips.filter((skip) => skip.reason === reason),
  }));
  return (
    <Part title="Skipped">
      {byReason.map(
        ({ reason, rows }) =>
          rows.length > 0 && (
            <Fold key={reason} summary={`${SKIP_LABELS[reason]}: ${rows.length.toLocaleString('en-GB')}`}>
              <SkippedRows skips={rows} />
            </Fold>
          ),
      )}
    </Part>
  );
}

export function Samples({ samples }: Pick<BatchPreview, 'samples'>): ReactNode {
  return (
    <Part title="What it says">
      {samples.map(({ kind, to, subject, text }) => (
        <Fold key={kind} summary={USUAL_WORDING[kind].title}>
          <Text size="sm" c="dimmed" className="typed">
            For example, to {to}
          </Text>
          <Text size="sm" fw={600} className="typed">
            {subject}
          </Text>
          <Text size="sm" className="typed">
            {text}
          </Text>
        </Fold>
      ))}
    </Part>
  );
}
