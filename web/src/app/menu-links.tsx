import { NavLink } from '@mantine/core';
import { isEngineer } from '@pilotlight/sync-protocol/rules/access';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import {
  IconBeach,
  IconBellRinging,
  IconBuildingCommunity,
  IconCalendar,
  IconChartBar,
  IconCirclePlus,
  IconCurrencyPound,
  IconFileDescription,
  IconHome,
  IconLayoutDashboard,
  IconMail,
  IconPackage,
  IconReceipt,
  IconSettings,
  IconTimelineEvent,
  IconUsers,
} from '@tabler/icons-react';
import type { Icon } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link, matchPath, useLocation } from 'react-router';
import { useMe } from '../data/session.ts';
import classes from './menu.module.css';

interface Place {
  label: string;
  to: string;
  icon: Icon;
  /** The screens of one of its records, on which it stays marked. */
  within?: string[];
}

const DASHBOARD: Place = { label: 'Dashboard', to: screens.dashboard, icon: IconLayoutDashboard };
const PLACES: Place[] = [
  { label: 'Home', to: screens.home, icon: IconHome },
  DASHBOARD,
  { label: 'Schedule', to: screens.schedule(), icon: IconTimelineEvent },
  {
    label: 'Customers',
    to: screens.customers(),
    icon: IconUsers,
    within: [screens.customer(':id'), screens.editCustomer(':id'), screens.mergeCustomer(':id')],
  },
  {
    label: 'Accounts',
    to: screens.accounts(),
    icon: IconBuildingCommunity,
    within: [screens.account(':id'), screens.mergeAccount(':id')],
  },
  {
    label: 'Work Reports',
    to: screens.jobs(),
    icon: IconReceipt,
    within: [screens.job(':id'), screens.editJob(':id')],
  },
  {
    label: 'Money',
    to: screens.money(),
    icon: IconCurrencyPound,
    within: [screens.invoice(':id')],
  },
  { label: 'Quotes', to: screens.quotes(), icon: IconFileDescription, within: [screens.quote(':id')] },
  { label: 'Emails', to: screens.emails, icon: IconMail },
  { label: 'Reports', to: screens.reports(), icon: IconChartBar },
  { label: 'Work Calendar', to: screens.workCalendar, icon: IconCalendar },
  { label: 'Holiday Calendar', to: screens.holidayCalendar, icon: IconBeach },
  { label: 'Due List', to: screens.due(), icon: IconBellRinging },
  { label: 'Inventory', to: screens.inventory(), icon: IconPackage },
  { label: 'Add New', to: screens.addNew, icon: IconCirclePlus },
  { label: 'Settings', to: screens.settings, icon: IconSettings },
];

export function MenuLinks({ onChoose }: { onChoose?: () => void }): ReactNode {
  const me = useMe();
  const { pathname } = useLocation();
  const isAt = (path: string): boolean => matchPath(path, pathname) !== null;
  return (
    <nav aria-label="Menu" className={classes.links}>
      {PLACES.filter((place) => place !== DASHBOARD || isEngineer(me)).map((place) => (
        <NavLink
          key={place.to}
          component={Link}
          to={place.to}
          label={place.label}
          leftSection={<place.icon size={20} stroke={1.6} />}
          aria-current={isAt(place.to) ? 'page' : undefined}
          active={place.within?.some(isAt)}
          onClick={onChoose}
          className={classes.link}
        />
      ))}
    </nav>
  );
}
