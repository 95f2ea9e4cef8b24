import { Button, Combobox, Group, Text, useCombobox } from '@mantine/core';
import type { BillingFields, ListPrice } from '@pilotlight/sync-protocol/records/billing';
import { formatPounds } from '@pilotlight/sync-protocol/rules/money';
import type { Pricing } from '@pilotlight/sync-protocol/rules/vat';
import { IconListSearch } from '@tabler/icons-react';
import { useEffect, useId, useState } from 'react';
import type { ReactNode } from 'react';
import { Suggestions } from '../form/suggestions.tsx';
import { repriced } from './lines.ts';

export type PriceList = Pick<BillingFields, 'priceList' | 'pricesIncludeVat' | 'usualVatRate'>;

interface PricePickerProps {
  prices: PriceList;
  pricing: Pricing;
  onPick: (price: ListPrice) => void;
}

/** The list is typed in the firm's usual way, so a price is converted when these lines are typed in the other. */
export function PricePicker({ prices, pricing, onPick }: PricePickerProps): ReactNode {
  const [typed, setTyped] = useState('');
  const listId = useId();
  const combobox = useCombobox({
    onDropdownOpen: () => combobox.focusSearchInput(),
    onDropdownClose: () => setTyped(''),
  });
  const { dropdownOpened, selectFirstOption } = combobox;
  useEffect(() => {
    if (dropdownOpened) selectFirstOption();
  }, [dropdownOpened, selectFirstOption, typed]);
  if (prices.priceList.length === 0) return null;

  const listed = { ...pricing, pricesIncludeVat: prices.pricesIncludeVat };
  const words = typed.toLowerCase().split(/\s+/);
  const offered = prices.priceList
    .filter(({ description }) => words.every((word) => description.toLowerCase().includes(word)))
    .map((price) => ({
      ...price,
      vatRate: pricing.chargesVat ? (price.vatRate ?? prices.usualVatRate) : null,
    }))
    .map((price) => repriced(price, listed, pricing));
  const pick = (at: string): void => {
    combobox.closeDropdown();
    const price = offered[Number(at)];
    if (price) onPick(price);
  };
  return (
    <Combobox
      store={combobox}
      width={320}
      position="bottom-start"
      keepMounted={false}
      withinPortal={false}
      shadow="md"
      onOptionSubmit={pick}
    >
      <Combobox.Target withAriaAttributes={false}>
        <Button
          variant="default"
          leftSection={<IconListSearch size={16} />}
          aria-expanded={dropdownOpened}
          onClick={() => combobox.toggleDropdown()}
        >
          Price list
        </Button>
      </Combobox.Target>
      <Combobox.Dropdown>
        <Combobox.Search
          // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- it is an input
          role="combobox"
          aria-expanded
          aria-controls={listId}
          aria-label="Search the price list"
          placeholder="Search"
          value={typed}
          onChange={(event) => setTyped(event.currentTarget.value)}
          onKeyDown={(event) => {
            // With nothing to pick, it would submit the form that this is in.
            if (event.key === 'Enter') event.preventDefault();
            if (event.key === 'Escape' || event.key === 'Tab') combobox.closeDropdown();
            if (event.key === 'Escape') combobox.focusTarget();
          }}
        />
        <Suggestions id={listId} label="Price list">
          {offered.map(({ description, unitPricePence }, at) => (
            <Combobox.Option key={at} value={String(at)} py={11}>
              <Group justify="space-between" wrap="nowrap" gap="sm">
                <Text size="sm" lineClamp={2}>
                  {description}
                </Text>
                <Text size="sm" fw={600} flex="none">
                  {formatPounds(unitPricePence)}
                </Text>
              </Group>
            </Combobox.Option>
          ))}
        </Suggestions>
        {offered.length === 0 && <Combobox.Empty>No price matches</Combobox.Empty>}
      </Combobox.Dropdown>
    </Combobox>
  );
}
