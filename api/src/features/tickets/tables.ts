import type { Generated } from 'kysely';

/** `OPEN` waits for the brand, and `ANSWERED` for the one who asked. */
export const SUPPORT_STATUSES = ['OPEN', 'ANSWERED', 'CLOSED'] as const;
export type SupportStatus = (typeof SUPPORT_STATUSES)[number];

/** Staff with this permission see and answer all of their brands' support tickets. */
export const ANSWERED_WITH = 'content.write';

export const aboutSupportTicket = (id: number): string => `support-ticket:${id}`;

interface Message {
  id: Generated<number>;
  ticketId: number;
  authorId: number;
  text: string;
  createdAt: Date;
}

declare module '../../platform/database/tables.ts' {
  interface Tables {
    supportTickets: {
      id: Generated<number>;
      brandId: number;
      authorId: number;
      assigneeId: number | null;
      subject: string;
      question: string;
      status: SupportStatus;
      createdAt: Date;
      updatedAt: Date;
    };
    supportReplies: Message;
    /** Apart from the replies, so that no query shows one to the ticket's author by mistake. */
    supportNotes: Message;
  }
}
