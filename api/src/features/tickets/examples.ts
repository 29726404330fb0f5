import type { SupportTicket, SupportTicketDetails } from './schemas.ts';

const WHEN = '2026-08-04T09:30:00.000Z';

export const EXAMPLE_QUESTION = { subject: 'Our pin is misplaced', question: 'It shows the back of the building.' };
export const EXAMPLE_ANSWER = { text: 'You can drag it on the map of your store.' };
export const EXAMPLE_NOTE = { text: 'The field team will check the entrance.' };
export const EXAMPLE_AGENT = { id: 2, name: 'Sam Sample' };

export const EXAMPLE_TICKET: SupportTicket = {
  id: 14,
  ...EXAMPLE_QUESTION,
  status: 'OPEN',
  author: { id: 8, name: 'Alex Example', email: 'alex@example.com' },
  partner: { id: 5, name: 'Sonnenwerk Berlin' },
  assignee: null,
  createdAt: WHEN,
  updatedAt: WHEN,
};

export const exampleDetails = (status: SupportTicket['status']): SupportTicketDetails => ({
  ...EXAMPLE_TICKET,
  status,
  replies:
    status === 'OPEN' ? [] : [{ id: 3, author: 'Sam Sample', fromBrand: true, ...EXAMPLE_ANSWER, createdAt: WHEN }],
  notes: [],
  files: [],
});
