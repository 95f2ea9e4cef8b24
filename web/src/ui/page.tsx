import { ActionIcon, Group, Text, Title } from '@mantine/core';
import { useDocumentTitle } from '@mantine/hooks';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import { IconArrowLeft } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useGoBack } from './navigation.ts';
import classes from './page.module.css';

interface PageProps {
  title: string;
  subtitle?: ReactNode;
  /** Shows a back arrow, which goes here when the page was opened directly. */
  back?: string;
  actions?: ReactNode;
  /** `reading` for a form or a feed, `wide` for columns, and `full` for a table or calendar. */
  width?: 'reading' | 'wide' | 'full';
  /** Gives less of a phone's first screen to the heading. */
  tight?: boolean;
  children?: ReactNode;
}

/** Every screen is one of these. It holds the only h1. */
export function Page({
  title,
  subtitle,
  back,
  actions,
  width = 'wide',
  tight,
  children,
}: PageProps): ReactNode {
  useDocumentTitle(`${title} · Pilotlight`);
  const goBack = useGoBack(back ?? screens.home);
  return (
    <div className={classes.page} data-width={width} data-tight={tight || undefined}>
      <Group justify="space-between" gap="sm">
        <Group gap={8} wrap="nowrap" miw={0} flex="1 1 12rem">
          {back && (
            <ActionIcon variant="subtle" color="gray" size={44} ml={-10} aria-label="Back" onClick={goBack}>
              <IconArrowLeft />
            </ActionIcon>
          )}
          <div>
            <Title order={1} className="typed">
              {title}
            </Title>
            {subtitle && (
              <Text c="dimmed" size="sm" component="div">
                {subtitle}
              </Text>
            )}
          </div>
        </Group>
        {actions && <Group gap="xs">{actions}</Group>}
      </Group>
      {children}
    </div>
  );
}
