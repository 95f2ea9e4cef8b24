import { commissioningStep } from '@pilotlight/sync-protocol/paperwork/missing-on-appliance-record';
import { describeAppliance } from '@pilotlight/sync-protocol/paperwork/wording';
import type { ReactNode } from 'react';
import type { Form } from '../form/use-form.ts';
import { ApplianceStep } from './appliance-step.tsx';
import { CommissioningStep } from './commissioning-step.tsx';
import { NoticeStep, noticeStep } from './notice-step.tsx';
import { InstallationStep, PropertyStep } from './property-steps.tsx';
import { StartStep } from './start-step.tsx';
import type { JobLists } from './start-step.tsx';

export interface Step {
  /** As `missingItems` names it. */
  key: string;
  title: string;
  content: ReactNode;
}

function applianceSteps(form: Form): Step[] {
  return form.checks.flatMap((check) => {
    const number = form.onGasRecord.findIndex(({ uid }) => uid === check.uid) + 1;
    const records = form.applianceRecords.filter(({ appliance }) => appliance.uid === check.uid);
    if (number === 0 && records.length === 0) return [];
    const name = describeAppliance(check);
    return [
      {
        key: check.uid,
        title: number ? `${number}. ${name}` : name,
        content: <ApplianceStep form={form} check={check} />,
      },
      ...records
        .filter((record) => record.kind === 'commissioning-record')
        .map((record) => ({
          key: commissioningStep(check),
          title: `Commissioning: ${name}`,
          content: <CommissioningStep form={form} record={record} />,
        })),
    ];
  });
}

/** The steps before the signatures: only those that the ticked documents need. */
export function stepsOf(form: Form, lists: JobLists): Step[] {
  const content = <StartStep form={form} lists={lists} />;
  if (form.subject.notice) return [{ key: 'start', title: 'The danger', content }];
  const ifGasCheck = (step: Step): Step[] => (form.kinds.includes('gas-safety') ? [step] : []);
  return [
    { key: 'start', title: 'The work', content },
    ...ifGasCheck({ key: 'property', title: 'Property', content: <PropertyStep form={form} /> }),
    ...applianceSteps(form),
    ...ifGasCheck({
      key: 'installation',
      title: 'Installation and alarms',
      content: <InstallationStep form={form} />,
    }),
    ...form.notices.map((notice) => ({
      key: noticeStep(notice),
      title: `Warning notice: ${describeAppliance(notice.details.appliance)}`,
      content: <NoticeStep form={form} notice={notice} />,
    })),
  ];
}
