import type { CustomerFields } from '@pilotlight/sync-protocol/records/customer';
import type { OfficeForm } from '../../../../ui/form/office-form.ts';

export type CustomerValues = CustomerFields;
export type CustomerForm = OfficeForm<CustomerValues>;
