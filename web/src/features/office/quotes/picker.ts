import type { ComponentType } from 'react';

/** The customer picker is another feature's, so the page hands it in. */
export interface WithPicker {
  Picker: ComponentType<{
    label: string;
    error: string | undefined;
    value: number;
    onChange: (customerId: number) => void;
  }>;
}
