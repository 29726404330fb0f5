import type { ReactNode } from 'react';
import { AccountView } from './AccountView.tsx';

export default function OwnAccountPage(): ReactNode {
  return <AccountView />;
}
