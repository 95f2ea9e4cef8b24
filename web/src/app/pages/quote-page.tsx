import type { ReactNode } from 'react';
import { useLocation, useParams } from 'react-router';
import { NewQuote } from '../../features/office/quotes/form/new-quote.tsx';
import { OpenQuote } from '../../features/office/quotes/page/open-quote.tsx';
import { CustomerPicker } from '../../features/office/work-reports/form/customer-picker.tsx';

export function QuotePage(): ReactNode {
  const { id = '' } = useParams();
  const { search } = useLocation();
  if (id.toLowerCase() === 'new') return <NewQuote key={search} Picker={CustomerPicker} />;
  return <OpenQuote key={id} id={Number(id)} Picker={CustomerPicker} />;
}
