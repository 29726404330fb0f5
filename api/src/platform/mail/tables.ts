import type { Generated } from 'kysely';
import type { Json } from '../database/tables.ts';

export interface Mailbox {
  name: string;
  address: string;
}

export interface Message {
  from: Mailbox;
  to: string;
  replyTo?: Mailbox;
  subject: string;
  text: string;
  html: string;
  /** A file that is made only when the mail is sent: the name of an `enclosingJob`, and the record that it draws. */
  enclosure?: { job: string; id: number };
}

export type NewMail = Message & { brandId?: number };

declare module '../database/tables.ts' {
  interface Tables {
    mails: {
      id: Generated<number>;
      /** The record whose personal data the mail holds, such as `lead:12`. */
      about: string;
      /** The brand in whose name it was written. */
      brandId: number | null;
      message: Json<Message>;
      createdAt: Date;
      triedAt: Date | null;
      sentAt: Date | null;
      refusedAt: Date | null;
      lastError: string | null;
    };
  }
}
