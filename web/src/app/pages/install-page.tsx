import { Text } from '@mantine/core';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import type { ReactNode } from 'react';
import { InstallSteps } from '../../features/engineer/install/install-steps.tsx';
import { Page } from '../../ui/page.tsx';
import { Section } from '../../ui/section.tsx';
import { STAY_SIGNED_IN } from '../../ui/stay-signed-in.ts';

export function InstallPage(): ReactNode {
  return (
    <Page title="Install Pilotlight" back={screens.home} width="reading">
      <Text>
        Installed, Pilotlight opens from your home screen, and the phone keeps your jobs and unsent work for
        it.
      </Text>
      <Section title="iPhone and iPad">
        <InstallSteps system="ios" />
      </Section>
      <Section title="Android">
        <InstallSteps system="android" />
      </Section>
      <Section title="Signing in">
        <Text>{STAY_SIGNED_IN}</Text>
      </Section>
    </Page>
  );
}
