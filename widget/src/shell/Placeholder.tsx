import type { VNode } from 'preact';

/** Fills the box until the settings arrive. It speaks English, since the texts are among what failed to load. */
export function Placeholder({ onRetry }: { onRetry?: () => void }): VNode {
  return (
    <div class="locator placeholder" lang="en">
      {onRetry ? (
        <div class="empty" role="alert">
          <p>The dealer search could not be loaded.</p>
          <button type="button" class="button" onClick={onRetry}>
            Try again
          </button>
        </div>
      ) : (
        <span class="spinner" />
      )}
    </div>
  );
}
