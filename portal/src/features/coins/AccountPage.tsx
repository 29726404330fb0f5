import type { ReactNode } from 'react';
import type { PageProps } from '../../app/feature.ts';
import { AccountView } from './AccountView.tsx';

export default function AccountPage({ params }: PageProps): ReactNode {
  return <AccountView key={params.id} partnerID={Number(params.id)} />;
}
