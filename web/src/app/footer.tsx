import { screens } from '@pilotlight/sync-protocol/wire/screens';
import type { ReactNode } from 'react';
import { useMatch } from 'react-router';
import { useShared } from '../data/view.ts';
import { LogoutButton, useLogoutPlace } from '../features/shared/sign-in/logout-button.tsx';
import { dialLink, linked, mailLink } from '../ui/contact.tsx';
import classes from './frame.module.css';

export function Footer(): ReactNode {
  const firm = useShared('settings')?.firm;
  // At the foot of these the thumb goes for the next step, or for Save.
  const isInUse = [useMatch(screens.job(':id')), useMatch(screens.callOut)].some(Boolean);
  const hasLogout = useLogoutPlace() === 'foot' && !isInUse;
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
