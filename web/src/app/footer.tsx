import { screens } from '@pilotlight/sync-protocol/wire/screens';
import type { ReactNode } from 'react';
import { useMatch } from 'react-router';
import { useShared } from '../data/view.ts';
import { LogoutButton, useLogoutPlace } from '../features/shared/sign-in/logout-button.tsx';
import { dialLink, linked, mailLink } from '../ui/contact.tsx';
import classes from './frame.module.css';

export function Footer(): ReactNode {
  const firm = useShared('settings')?.firm;
  // The foot of a job's page is where the thumb goes for the next step.
  const onJob = useMatch(screens.job(':id')) !== null;
  const hasLogout = useLogoutPlace() === 'foot' && !onJob;
  return (
    <footer className={classes.footer}>
      {hasLogout && (
        <div className={classes.logout}>
          <LogoutButton />
        </div>
      )}
      {firm?.name && <span className="typed">{firm.name}</span>}
      {firm?.email && linked(firm.email, mailLink(firm.email))}
      {firm?.phone && linked(firm.phone, dialLink(firm.phone))}
      <span>Pilotlight {import.meta.env.VERSION}</span>
    </footer>
  );
}
