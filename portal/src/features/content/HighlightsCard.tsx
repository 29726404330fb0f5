import type { ReactNode } from 'react';
import { Teasers } from './Teasers.tsx';

export default function HighlightsCard(): ReactNode {
  return <Teasers kind="HIGHLIGHT" limit={2} />;
}
