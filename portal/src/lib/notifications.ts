import { notifications } from '@mantine/notifications';

export function notify(message: string, color: string, role: 'status' | 'alert'): void {
  notifications.show({ message, color, role, withBorder: true });
}
