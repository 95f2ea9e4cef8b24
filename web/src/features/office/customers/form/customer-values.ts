import type { CustomerFields } from '@pilotlight/sync-protocol/records/customer';
import type { CUSTOMER_LABELS } from '../../../../ui/field-labels.ts';
import type { OfficeForm } from '../../../../ui/form/office-form.ts';

export type CustomerValues = Pick<CustomerFields, keyof typeof CUSTOMER_LABELS>;
export type CustomerForm = OfficeForm<CustomerValues>;

export const NEW_CUSTOMER: CustomerValues = {
  title: '',
  firstName: '',
  lastName: '',
  phone: '',
  email: '',
  address: '',
  postcode: '',
  currentCustomer: true,
  landlordName: '',
  landlordAddress: '',
  landlordPhone: '',
  landlordEmail: '',
  serialNumber: '',
  boilerInstallDate: null,
  lastService: null,
  lastFireService: null,
  gasCheckDue: null,
  serviceCareLevel: '',
  serviceCarePayFreq: '',
  serviceCarePayDay: null,
  serviceCarePaymentPence: 0,
  boilersForLife: false,
  goCardless: false,
  serviceCareComments: '',
};
