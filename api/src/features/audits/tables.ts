import type { ColumnType, Generated } from 'kysely';
import type { CalendarDate } from '../../platform/clock.ts';
import type { Answers, Question } from '../questions/questions.ts';
import type { AuditStatus, TICKET_STATUSES } from './statuses.ts';

export const aboutAudit = (id: number): string => `audit:${id}`;

declare module '../../platform/database/tables.ts' {
  interface Tables {
    auditCampaigns: {
      id: Generated<number>;
      brandId: number;
      name: string;
      instructions: string | null;
      questions: ColumnType<Question[], string, string>;
      photosRequired: number;
      dueOn: CalendarDate;
      intervalMonths: number | null;
      ended: Generated<boolean>;
    };
    audits: {
      id: Generated<number>;
      campaignId: number;
      storeId: number | null;
      /** This and `partnerId` stand in for the store once it is deleted. */
      storeName: string;
      partnerId: number;
      status: AuditStatus;
      dueOn: CalendarDate;
      auditedOn: CalendarDate | null;
      auditorId: number | null;
      /** Null until someone starts the audit. From then on it keeps them, whatever happens to its campaign's. */
      questions: ColumnType<Question[] | null, never, string>;
      answers: ColumnType<Answers, never, string>;
      remark: string | null;
      updatedAt: Date;
    };
    auditMoves: {
      id: Generated<number>;
      auditId: number;
      status: AuditStatus;
      reason: string | null;
      userId: number;
      createdAt: Date;
    };
    auditTickets: {
      id: Generated<number>;
      auditId: number;
      title: string;
      status: (typeof TICKET_STATUSES)[number];
      dueOn: CalendarDate | null;
      createdAt: Date;
    };
    /** A view. */
    storeAuditDates: {
      storeId: number;
      brandId: number;
      lastAuditOn: CalendarDate | null;
      nextAuditOn: CalendarDate | null;
    };
  }
}
