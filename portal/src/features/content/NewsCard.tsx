import type { ReactNode } from 'react';
import { Teasers } from './Teasers.tsx';

export default function NewsCard(): ReactNode {
  return <Teasers kind="NEWS" limit={3} />;
}
