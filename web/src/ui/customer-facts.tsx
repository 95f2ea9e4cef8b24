import type { VisibleCustomer } from '@pilotlight/sync-protocol/records/customer';
import { oneLineAddress } from '@pilotlight/sync-protocol/rules/customer-wording';
import { formatDay } from '@pilotlight/sync-protocol/rules/days';
import { accountName, asAccount } from '@pilotlight/sync-protocol/rules/landlord';
import { formatPounds } from '@pilotlight/sync-protocol/rules/money';
import type { ReactNode } from 'react';
import { AccountLink } from './account-link.tsx';
import { dialLink, linked, mailLink, mapLink } from './contact.tsx';
import { Fact, Facts } from './facts.tsx';

interface CustomerFactsProps {
  customer: VisibleCustomer;
  /** Shows the office-only fields. */
  admin: boolean;
  /** Leaves out the phone and address, for a page that leads with them. */
  withoutContact?: boolean;
}

/** Every field of a customer. */
export function CustomerFacts({ customer, admin, withoutContact }: CustomerFactsProps): ReactNode {
  return (
    <Facts>
      <Fact label="Customer ID">{customer.id || 'Not given yet'}</Fact>
      <Fact label="Current Customer">{customer.currentCustomer}</Fact>
      {!withoutContact && <Fact label="Phone">{linked(customer.phone, dialLink(customer.phone))}</Fact>}
      <Fact label="Postcode">{customer.postcode}</Fact>
      <Fact label="Email" long>
        {linked(customer.email, mailLink(customer.email))}
      </Fact>
      {!withoutContact && (
        <Fact label="Address" long>
          {linked(customer.address, mapLink(oneLineAddress(customer)))}
        </Fact>
      )}
      {(customer.landlordName || customer.accountId) && (
        <>
          <Fact label="Landlord Name">
            <AccountLink id={admin ? customer.accountId : null}>
              {accountName(asAccount(customer))}
            </AccountLink>
          </Fact>
          <Fact label="Landlord Phone">
            {linked(customer.landlordPhone, dialLink(customer.landlordPhone))}
          </Fact>
          <Fact label="Landlord Address" long>
            {customer.landlordAddress}
          </Fact>
          <Fact label="Landlord Email" long>
            {linked(customer.landlordEmail, mailLink(customer.landlordEmail))}
          </Fact>
        </>
      )}
      <Fact label="Service Care Level">{customer.serviceCareLevel}</Fact>
      {admin && (
        <>
          <Fact label="Service Care Pay Freq">{customer.serviceCarePayFreq || 'N/A'}</Fact>
          <Fact label="Pay Day">{customer.serviceCarePayDay}</Fact>
          <Fact label="Payment">{formatPounds(customer.serviceCarePaymentPence ?? 0)}</Fact>
          <Fact label="GoCardless">{customer.goCardless}</Fact>
          <Fact label="No Reminders">{customer.noReminders}</Fact>
          <Fact label="Boiler SN">{customer.serialNumber}</Fact>
        </>
      )}
      <Fact label="Boilers For Life">{customer.boilersForLife}</Fact>
      <Fact label="Last Boiler Service">{formatDay(customer.lastService)}</Fact>
      <Fact label="Boiler/Fire Install Date">{formatDay(customer.boilerInstallDate)}</Fact>
      <Fact label="Last Fire Service">{formatDay(customer.lastFireService)}</Fact>
      <Fact label="Gas Check Due">{formatDay(customer.gasCheckDue)}</Fact>
      <Fact label="Comments" long>
        {customer.serviceCareComments}
      </Fact>
    </Facts>
  );
}
