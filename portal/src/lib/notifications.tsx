import { Notifications, notifications } from '@mantine/notifications';
import type { ReactNode } from 'react';

export function notify(message: string, color: string, role: 'status' | 'alert'): void {
  notifications.show({ message, color, role, withBorder: true });
}

/** It shares a file with `notify`, which is thus loaded by the time that a toast has to tell of a lost connection. */
export const Toasts = (): ReactNode => (
  <Notifications
    className="toasts"
    limit={3}
    autoClose={5000}
    position="bottom-left"
    zIndex={1051}
    containerWidth={380}
  />
);
