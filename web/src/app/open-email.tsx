import { useEffect } from 'react';
import type { ReactNode } from 'react';
import { useLocation } from 'react-router';
import { closeEmail, useOpenEmail } from '../data/emailing.ts';
import { lazyNamed, WhenLoaded } from '../ui/lazy.ts';

const SendDialog = lazyNamed('SendDialog', () => import('../features/office/emails/send-dialog.tsx'));
const MessageDialog = lazyNamed(
  'MessageDialog',
  () => import('../features/office/emails/message-dialog.tsx'),
);

/** The email that a screen has asked to write or read. It closes when that screen is left. */
export function OpenEmail(): ReactNode {
  const email = useOpenEmail();
  const { pathname } = useLocation();
  useEffect(() => closeEmail, [pathname]);
  if (email === null) return null;
  return (
    <WhenLoaded>
      {typeof email === 'number' ? <MessageDialog key={email} id={email} /> : <SendDialog email={email} />}
    </WhenLoaded>
  );
}
