import type { ReactNode } from 'react';
import { EmailTabs } from '../../features/office/emails/email-tabs.tsx';
import { QueueNotes } from '../../features/office/emails/queue-notes.tsx';
import { Page } from '../../ui/page.tsx';

export function EmailsPage(): ReactNode {
  return (
    <Page title="Emails">
      <QueueNotes />
      <EmailTabs />
    </Page>
  );
}
