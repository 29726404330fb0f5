import type { ReactNode } from 'react';
import { textOn } from './colors.ts';

export function BrandMark({ name, color }: { name: string; color?: string }): ReactNode {
  return (
    <span className="brand-mark" aria-hidden style={color ? { background: color, color: textOn(color) } : undefined}>
      {[...name][0]}
    </span>
  );
}
