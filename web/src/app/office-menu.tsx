import { ActionIcon, Button, Drawer, Group, NavLink, Text } from '@mantine/core';
import { isEngineer } from '@pilotlight/sync-protocol/rules/access';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import {
  IconBeach,
  IconBellRinging,
  IconCalendar,
  IconCirclePlus,
  IconHome,
  IconLayoutDashboard,
  IconMenu2,
  IconPackage,
  IconReceipt,
  IconSettings,
  IconUsers,
} from '@tabler/icons-react';
import type { Icon } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'react-router';
import { observable, useObserved } from '../data/observable.ts';
import { useMe } from '../data/session.ts';
import { Logo } from '../ui/logo.tsx';

interface Place {
  label: string;
  to: string;
  icon: Icon;
  /** Also in the top bar, where there is room. */
  quick?: boolean;
}

const DASHBOARD: Place = { label: 'Dashboard', to: screens.dashboard, icon: IconLayoutDashboard };
const SETTINGS: Place = { label: 'Settings', to: screens.settings, icon: IconSettings };
const PLACES: Place[] = [
  { label: 'Home', to: screens.home, icon: IconHome, quick: true },
  DASHBOARD,
  { label: 'Customers', to: screens.customers(), icon: IconUsers, quick: true },
  { label: 'Work Reports', to: screens.jobs(), icon: IconReceipt, quick: true },
  { label: 'Work Calendar', to: screens.workCalendar, icon: IconCalendar, quick: true },
  { label: 'Holiday Calendar', to: screens.holidayCalendar, icon: IconBeach },
  { label: 'Due List', to: screens.due(), icon: IconBellRinging },
  { label: 'Inventory', to: screens.inventory(), icon: IconPackage },
  { label: 'Add New', to: screens.addNew, icon: IconCirclePlus, quick: true },
];

const menuOpen = observable(false);

function useIsHere(): (place: Place) => boolean {
  const path = useLocation()
    .pathname.toLowerCase()
    .replace(/(?<=.)\/$/, '');
  return (place) => place.to === path;
}

export function OfficeMenu(): ReactNode {
  const me = useMe();
  const isHere = useIsHere();
  const close = (): void => menuOpen.set(false);
  const linkTo = (place: Place): ReactNode => (
    <NavLink
      key={place.to}
      component={Link}
      to={place.to}
      label={place.label}
      leftSection={<place.icon size={20} stroke={1.6} />}
      aria-current={isHere(place) ? 'page' : undefined}
      onClick={close}
      mt={place === SETTINGS ? 'auto' : undefined}
      mih={44}
      bdrs="md"
      fw={500}
    />
  );
  return (
    <>
      <ActionIcon
        variant="subtle"
        color="gray"
        size={44}
        aria-label="Menu"
        onClick={() => menuOpen.set(true)}
      >
        <IconMenu2 />
      </ActionIcon>
      <Drawer
        opened={useObserved(menuOpen)}
        onClose={close}
        size={250}
        padding="xs"
        title={
          <Group gap="xs" component="span" pl={6}>
            <Logo size={28} />
            <Text span fw={700}>
              Pilotlight
            </Text>
          </Group>
        }
        styles={{
          content: { display: 'flex', flexDirection: 'column', paddingTop: 'env(safe-area-inset-top)' },
          body: { flex: 1 },
        }}
      >
        <nav aria-label="Menu" style={{ display: 'flex', flexDirection: 'column', height: '100%' }}>
          {[...PLACES.filter((place) => place !== DASHBOARD || isEngineer(me)), SETTINGS].map(linkTo)}
        </nav>
      </Drawer>
    </>
  );
}

/** The places most used, one click away on a wide screen. They give way to the menu while it is open. */
export function QuickLinks(): ReactNode {
  const isHere = useIsHere();
  if (useObserved(menuOpen)) return null;
  return (
    <Group component="nav" aria-label="Quick links" gap={2} visibleFrom="lg" wrap="nowrap" mr="md">
      {PLACES.filter((place) => place.quick).map((place) => (
        <Button
          key={place.to}
          component={Link}
          to={place.to}
          px="sm"
          fw={500}
          {...(isHere(place)
            ? { variant: 'light', 'aria-current': 'page' }
            : { variant: 'subtle', color: 'gray' })}
        >
          {place.label}
        </Button>
      ))}
    </Group>
  );
}
