import { IconAlertTriangle, IconFlame, IconSignature } from '@tabler/icons-react';

/** The address parameter that says which form is open. */
export const DOCUMENT_PANEL = 'document';

export const DOCUMENT_FORMS = [
  { kind: 'job-sheet', label: 'Job sheet', icon: IconSignature },
  { kind: 'gas-safety', label: 'Gas safety record', icon: IconFlame },
  { kind: 'warning-notice', label: 'Warning notice', icon: IconAlertTriangle },
];
