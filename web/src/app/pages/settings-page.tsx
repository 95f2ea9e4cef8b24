import { Stack, Tabs } from '@mantine/core';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { HistoryPanel } from '../../features/office/history/history-panel.tsx';
import { ImportPanel } from '../../features/office/import/import-panel.tsx';
import { DismissedWork } from '../../features/office/parked-work/parked-work.tsx';
import { QuoteSettings } from '../../features/office/quotes/quote-settings.tsx';
import { AutomaticEmails } from '../../features/office/settings/automatic-emails.tsx';
import { BackupDetails, BackupWarning } from '../../features/office/settings/backup.tsx';
import { BankHolidays } from '../../features/office/settings/bank-holidays.tsx';
import { Devices } from '../../features/office/settings/devices.tsx';
import { DiskWarning } from '../../features/office/settings/disk-warning.tsx';
import { EmailRoute } from '../../features/office/settings/email-route.tsx';
import { EmailWording } from '../../features/office/settings/email-wording.tsx';
import {
  CallOuts,
  FirmDetails,
  HolidayYear,
  UsualLengths,
} from '../../features/office/settings/firm-forms.tsx';
import { FirmLogo } from '../../features/office/settings/firm-logo.tsx';
import { BeingPaid, Company, PriceList, Vat } from '../../features/office/settings/money-forms.tsx';
import { Numbers } from '../../features/office/settings/numbers.tsx';
import { UpdateUsers } from '../../features/office/settings/update-users.tsx';
import { Users } from '../../features/office/settings/users.tsx';
import { XeroSettings } from '../../features/office/settings/xero-form.tsx';
import { Page } from '../../ui/page.tsx';

const SettingsHistory = (): ReactNode => <HistoryPanel settings />;

const TABS = [
  { value: 'users', label: 'Users', sections: [UpdateUsers, Users] },
  { value: 'firm', label: 'Firm', sections: [FirmDetails, FirmLogo] },
  {
    value: 'money',
    label: 'Money',
    sections: [Vat, BeingPaid, Company, Numbers, PriceList, QuoteSettings, XeroSettings],
  },
  { value: 'email', label: 'Email', sections: [EmailRoute, AutomaticEmails, EmailWording] },
  { value: 'visits', label: 'Visits', sections: [UsualLengths, CallOuts] },
  { value: 'holidays', label: 'Holidays', sections: [HolidayYear, BankHolidays] },
  { value: 'devices', label: 'Devices', sections: [Devices, DismissedWork] },
  { value: 'backup', label: 'Backup', sections: [BackupDetails] },
  { value: 'import', label: 'Import', sections: [ImportPanel] },
  { value: 'history', label: 'History', sections: [SettingsHistory] },
] as const;

export function SettingsPage(): ReactNode {
  const [params, setParams] = useSearchParams();
  const open = TABS.find(({ value }) => value === params.get('tab')) ?? TABS[0];
  return (
    <Page title="Settings">
      <DiskWarning />
      <BackupWarning />
      <Tabs
        value={open.value}
        onChange={(tab) => tab && setParams({ tab }, { replace: true })}
        keepMounted={false}
      >
        <Tabs.List aria-label="Settings">
          {TABS.map(({ value, label }) => (
            <Tabs.Tab
              key={value}
              value={value}
              flex={{ base: '1 0 22%', xs: 'none' }}
              px={{ base: 8, xs: 'md' }}
            >
              {label}
            </Tabs.Tab>
          ))}
        </Tabs.List>
        {TABS.map(({ value, sections }) => (
          <Tabs.Panel key={value} value={value} pt="md">
            <Stack>
              {sections.map((Content, index) => (
                <Content key={index} />
              ))}
            </Stack>
          </Tabs.Panel>
        ))}
      </Tabs>
    </Page>
  );
}
