import type { VNode } from 'preact';

/** Draws a stroked path on a 24 by 24 grid. */
export function Icon({ path }: { path: string }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}
