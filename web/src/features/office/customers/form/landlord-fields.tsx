import { Radio, Stack, Text, Textarea, TextInput } from '@mantine/core';
import { accountName } from '@pilotlight/sync-protocol/rules/landlord';
import type { ReactNode } from 'react';
import { EmailInput } from '../../../../ui/form/email-input.tsx';
import { Cell, Fields } from '../../../../ui/form/fields.tsx';
import type { OfficeForm } from '../../../../ui/form/office-form.ts';
import { counted } from '../../../../ui/wording.ts';
import { AccountInput } from './account-input.tsx';
import type { LandlordChoice, LandlordValues } from './use-landlord.ts';

function WhoseChange({ account, isChanged, changeAccount, setChangeAccount }: LandlordChoice): ReactNode {
  if (!account) return null;
  const [name, homes] = [accountName(account), counted(account.homes, 'home')];
  if (!isChanged) {
    return (
      <Text size="sm" c="dimmed" className="typed">
        From the account of {name}, which has {homes}.
      </Text>
    );
  }
  return (
    <Radio.Group
      label="Who is this change for?"
      value={String(changeAccount)}
      onChange={(all) => setChangeAccount(all === 'true')}
    >
      <Stack gap="xs" mt={6} className="typed">
        <Radio value="true" label={`The account of ${name}`} description={`It changes on their ${homes}.`} />
        <Radio
          value="false"
          label="This home only"
          description="It moves to another account, with these details."
        />
      </Stack>
    </Radio.Group>
  );
}

export function LandlordFields({
  form,
  landlord,
}: {
  form: Pick<OfficeForm<LandlordValues>, 'field'>;
  landlord: LandlordChoice;
}): ReactNode {
  return (
    <>
      <Fields>
        <Cell wide={7}>
          <AccountInput {...form.field('landlordName')} onPick={landlord.pick} data-autofocus />
        </Cell>
        <Cell wide={5}>
          <TextInput {...form.field('landlordPhone')} type="tel" />
        </Cell>
        <Cell wide={7}>
          <Textarea {...form.field('landlordAddress')} autosize minRows={2} />
        </Cell>
        <Cell wide={5}>
          <EmailInput {...form.field('landlordEmail')} />
        </Cell>
      </Fields>
      <WhoseChange {...landlord} />
    </>
  );
}
