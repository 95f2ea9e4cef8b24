import {
  IconAlertTriangle,
  IconFlame,
  IconRosetteDiscountCheck,
  IconSignature,
  IconTool,
} from '@tabler/icons-react';
import type { HeldJob } from '../../../data/jobs.ts';

const DOCUMENT_FORMS = [
  { kind: 'job-sheet', label: 'Job sheet', icon: IconSignature },
  { kind: 'gas-safety', label: 'Gas safety record', icon: IconFlame },
  { kind: 'service-record', label: 'Service record', icon: IconTool },
  { kind: 'commissioning-record', label: 'Commissioning record', icon: IconRosetteDiscountCheck },
  { kind: 'warning-notice', label: 'Warning notice', icon: IconAlertTriangle },
];

export function formsFor({ report }: HeldJob): typeof DOCUMENT_FORMS {
  return DOCUMENT_FORMS.filter(
    ({ kind }) => kind !== 'commissioning-record' || report.typeOfWork === 'Install',
  );
}
