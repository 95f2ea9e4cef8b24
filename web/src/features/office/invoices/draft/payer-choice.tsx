import { Radio, SimpleGrid, Text } from '@mantine/core';
import type { Payer } from '@pilotlight/sync-protocol/records/invoice';
import { fullName, oneLineAddress } from '@pilotlight/sync-protocol/rules/customer-wording';
import { accountName } from '@pilotlight/sync-protocol/rules/landlord';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import type { ReactNode } from 'react';
import { useAccount } from '../../../../data/accounts.ts';
import { useCustomer } from '../../../../data/customer-record.ts';
import { Section } from '../../../../ui/section.tsx';
import { TextLink } from '../../../../ui/text-link.tsx';
import { CardState } from '../cards/card-state.tsx';
import classes from '../invoices.module.css';

interface PayerChoiceProps {
  payer: Payer;
  /** The account that the draft was saved with. The home may have left it since. */
  savedAccountId: number | null;
  onChange: (accountId: number | null) => void;
}

const NO_ADDRESS = 'No address yet, which an invoice needs';

export function PayerChoice({ payer, savedAccountId, onChange }: PayerChoiceProps): ReactNode {
  const home = useCustomer(payer.customerId);
  const customer = home.data;
  const accounts = [useAccount(customer?.accountId ?? null), useAccount(savedAccountId)];
  const choices = new Map<number | null, { name: string; address: string; to: string }>();
  for (const { data: account } of accounts) {
    if (!account) continue;
    const address = oneLineAddress({ address: account.address, postcode: '' });
    choices.set(account.id, { name: accountName(account), address, to: screens.account(account.id) });
  }
  if (customer) {
    const address = customer.address && oneLineAddress(customer);
    choices.set(null, { name: fullName(customer), address, to: screens.customer(customer.id) });
  }
  const only = choices.size === 1 && choices.get(payer.accountId);
  const { error, refetch } = payer.customerId === null ? (accounts[1] ?? home) : home;
  return (
    <Section title="Bill to">
      {only && (
        <div className="typed">
          <TextLink to={only.to}>{only.name}</TextLink>
          <Text size="sm" c="dimmed">
            {only.address || NO_ADDRESS}
          </Text>
        </div>
      )}
      {choices.size > 1 && (
        <Radio.Group
          className={classes.choices}
          aria-label="Bill to"
          value={String(payer.accountId)}
          onChange={(id) => onChange(Number(id) || null)}
        >
          <SimpleGrid cols={{ base: 1, sm: 2 }} verticalSpacing={4} className="typed">
            {[...choices].map(([id, { name, address }]) => (
              <Radio
                key={id}
                value={String(id)}
                label={
                  <>
                    {name} ({id === null ? 'customer' : 'account'})
                    <Text span display="block" size="xs" c="dimmed">
                      {address || NO_ADDRESS}
                    </Text>
                  </>
                }
              />
            ))}
          </SimpleGrid>
        </Radio.Group>
      )}
      {!only && choices.size < 2 && <CardState isLoaded={false} error={error} refetch={refetch} />}
    </Section>
  );
}
