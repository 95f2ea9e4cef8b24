import type { ReactNode } from 'react';
import { Navigate, useLocation, useParams } from 'react-router';
import { useCustomer } from '../../../data/customer-record.ts';
import { survivorIn } from '../../../data/merging.ts';

/** Takes an address that names a merged customer to the survivor's. They are its `:id`, or else the parameter `param`. */
export function FollowMerge({ param }: { param?: string }): ReactNode {
  const { pathname, search, state } = useLocation();
  const params = new URLSearchParams(search);
  const inPath = useParams().id;
  const id = (param ? params.get(param) : inPath) ?? '';
  const survivor = survivorIn(useCustomer(/^\d+$/.test(id) ? Number(id) : null).error);
  if (!survivor) return null;
  if (param) params.set(param, String(survivor));
  const path = param ? pathname : pathname.replace(`/${id}`, `/${survivor}`);
  return <Navigate to={{ pathname: path, search: params.toString() }} state={state} replace />;
}
