import {
  IconAlertTriangle,
  IconFlame,
  IconRosetteDiscountCheck,
  IconSignature,
  IconTool,
} from '@tabler/icons-react';

export const DOCUMENT_FORMS = [
  { kind: 'job-sheet', label: 'Job sheet', icon: IconSignature },
  { kind: 'gas-safety', label: 'Gas safety record', icon: IconFlame },
  { kind: 'service-record', label: 'Service record', icon: IconTool },
  { kind: 'commissioning-record', label: 'Commissioning record', icon: IconRosetteDiscountCheck },
  { kind: 'warning-notice', label: 'Warning notice', icon: IconAlertTriangle },
];
