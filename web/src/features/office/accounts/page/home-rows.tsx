import { Button, Group, Paper, SimpleGrid, Table, VisuallyHidden } from '@mantine/core';
import { addressOrName } from '@pilotlight/sync-protocol/rules/customer-wording';
import type { Home } from '@pilotlight/sync-protocol/wire/homes';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import type { ComponentType, ReactNode } from 'react';
import { Link } from 'react-router';
import { Fact } from '../../../../ui/facts.tsx';
import { useIsCramped } from '../../../../ui/narrow.ts';
import { openingPanel } from '../../../../ui/navigation.ts';
import { Tick, TickPage } from '../../../../ui/ticks.tsx';
import type { Ticks } from '../../../../ui/use-ticks.ts';
import { Address, Booked, LatestCertificate, NextCheck, Tenant } from './home-cells.tsx';
import type { Viewing } from './home-cells.tsx';
import classes from './home-rows.module.css';

const COLUMNS = Object.entries<ComponentType<{ home: Home } & Viewing>>({
  Tenant,
  'Next gas check': NextCheck,
  Booked,
  'Latest certificate': LatestCertificate,
});

interface HomeRowsProps extends Viewing {
  homes: Home[];
  ticks: Ticks<number>;
}

function ChangeTenant({ home }: { home: Home }): ReactNode {
  return (
    <Button
      component={Link}
      {...openingPanel(`${screens.customer(home.customerId)}?change=tenant`)}
      variant="default"
      size="xs"
      px={10}
      aria-label={`Change tenant at ${addressOrName(home)}`}
    >
      Change tenant
    </Button>
  );
}

export function HomeRows({ homes, ticks, onView }: HomeRowsProps): ReactNode {
  const shown = homes.map(({ customerId }) => customerId);
  const tick = (home: Home): ReactNode => (
    <Tick ticks={ticks} shown={shown} row={home.customerId} label={addressOrName(home)} />
  );
  const rowProps = ({ customerId }: Home): object => ({
    className: classes.row,
    'data-ticked': ticks.has(customerId) || undefined,
  });
  if (useIsCramped()) {
    return (
      <SimpleGrid
        component="ul"
        aria-label="Homes"
        cols={{ base: 1, sm: 2 }}
        spacing="xs"
        className={classes.cards}
      >
        {homes.map((home) => (
          <Paper key={home.customerId} component="li" withBorder p="sm" {...rowProps(home)}>
            <Group gap="sm" wrap="nowrap">
              {tick(home)}
              <Address home={home} />
            </Group>
            <dl className={classes.facts}>
              {COLUMNS.map(([title, Cell]) => (
                <Fact key={title} label={title}>
                  <Cell home={home} onView={onView} />
                </Fact>
              ))}
            </dl>
            <ChangeTenant home={home} />
          </Paper>
        ))}
      </SimpleGrid>
    );
  }
  return (
    <Paper withBorder>
      <Table.ScrollContainer minWidth={860} type="native">
        <Table aria-label="Homes" verticalSpacing={6} horizontalSpacing="sm">
          <Table.Thead>
            <Table.Tr h={44}>
              <Table.Td w={44}>
                <TickPage ticks={ticks} shown={shown} />
              </Table.Td>
              <Table.Th w="25%">Address</Table.Th>
              {COLUMNS.map(([title]) => (
                <Table.Th key={title}>{title}</Table.Th>
              ))}
              <Table.Th pos="relative">
                <VisuallyHidden>Actions</VisuallyHidden>
              </Table.Th>
            </Table.Tr>
          </Table.Thead>
          <Table.Tbody>
            {homes.map((home) => (
              <Table.Tr key={home.customerId} h={44} {...rowProps(home)}>
                <Table.Td>{tick(home)}</Table.Td>
                <Table.Td>
                  <Address home={home} />
                </Table.Td>
                {COLUMNS.map(([title, Cell]) => (
                  <Table.Td key={title}>
                    <Cell home={home} onView={onView} />
                  </Table.Td>
                ))}
                <Table.Td ta="right">
                  <ChangeTenant home={home} />
                </Table.Td>
              </Table.Tr>
            ))}
          </Table.Tbody>
        </Table>
      </Table.ScrollContainer>
    </Paper>
  );
}
