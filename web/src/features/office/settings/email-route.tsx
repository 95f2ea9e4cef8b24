import { Alert, Code, Text } from '@mantine/core';
import { field } from '@pilotlight/sync-protocol/records/described';
import { requiredText } from '@pilotlight/sync-protocol/records/fields';
import type { SendingStatus } from '@pilotlight/sync-protocol/wire/messages';
import type { TestEmail, TestResult } from '@pilotlight/sync-protocol/wire/test-email';
import { useState } from 'react';
import type { ReactNode } from 'react';
import * as z from 'zod';
import { sendTestEmail, useSendingStatus } from '../../../data/messages.ts';
import { EmailInput } from '../../../ui/form/email-input.tsx';
import { Form } from '../../../ui/form/form.tsx';
import { useOfficeForm } from '../../../ui/form/office-form.ts';
import { Section } from '../../../ui/section.tsx';
import { Loaded } from '../../../ui/states.tsx';

const SCHEMA = z.object({ to: field(requiredText, 'Send a test to') });

const OUTCOMES = {
  sent: { color: 'green', title: 'The test was sent' },
  failed: { color: 'red', title: 'The test was not sent' },
  unsure: { color: 'orange', title: 'The test may not have gone' },
};

function Test({ isDemo }: { isDemo: boolean }): ReactNode {
  const [result, setResult] = useState<TestResult>();
  const form = useOfficeForm<TestEmail, TestResult>({
    schema: SCHEMA,
    initial: { to: '' },
    save(test) {
      setResult(undefined);
      return sendTestEmail(test);
    },
    onSaved: setResult,
  });
  return (
    // An address for a test is no work to lose, so leaving asks nothing.
    <Form form={{ ...form, isReleased: () => true }} submit="Send a test">
      <EmailInput {...form.field('to')} maw={420} />
      {result && (
        <Alert {...(!isDemo && OUTCOMES[result.outcome])} p="sm" className="typed">
          {result.detail}
        </Alert>
      )}
    </Form>
  );
}

function Route({ status: { route, from } }: { status: SendingStatus }): ReactNode {
  if (route === 'off') {
    return (
      <>
        <Text size="sm">Email is off, so each Email button opens the device's own mail app.</Text>
        <Text size="sm" c="dimmed">
          To turn it on, whoever runs the server sets <Code>MAIL_FROM</Code> to the firm's address, adds the{' '}
          <Code>GRAPH_</Code> settings for Microsoft 365 or <Code>SMTP_URL</Code> for any other provider, and
          restarts it. The steps are in <Code>docs/deploy.md</Code>.
        </Text>
      </>
    );
  }
  return (
    <>
      <Text size="sm" className="typed">
        {route === 'demo'
          ? 'This is the demo, so no email leaves it. Each is only shown in the app.'
          : `Email goes from ${from}, through ${route === 'graph' ? 'Microsoft 365' : 'your SMTP server'}.`}
      </Text>
      <Test isDemo={route === 'demo'} />
    </>
  );
}

export function EmailRoute(): ReactNode {
  return (
    <Section title="Sending">
      <Loaded query={useSendingStatus()}>{(status) => <Route status={status} />}</Loaded>
    </Section>
  );
}
