import { z } from 'zod';
import { commaList, id, instant, line, numeric } from '../../http/fields.ts';
import { listQuery } from '../../http/lists.ts';
import { UNSENT_STATUSES } from '../../platform/mail/unsent.ts';

export const unsentMail = z
  .object({
    id,
    brand: z.string().nullable().describe('The slug of the brand in whose name it was written'),
    to: z.string(),
    subject: z.string(),
    status: z
      .enum(UNSENT_STATUSES)
      .describe('`WAITING`: not yet tried. `FAILING`: tried again by itself. `REFUSED`: the recipient was refused'),
    error: z.string().nullable().describe("The mail server's answer, or why it could not be reached"),
    createdAt: instant,
    lastAttemptAt: instant.nullable(),
  })
  .meta({ id: 'UnsentMail' });
export type UnsentMail = z.infer<typeof unsentMail>;

export const mailFilter = z.object({
  brand: line(100).optional().describe("A brand's slug. Default: all of the caller's brands"),
  status: commaList(z.enum(UNSENT_STATUSES)).optional(),
});
export type MailFilter = z.infer<typeof mailFilter>;

export const unsentMailsQuery = listQuery(['CREATED'], 'CREATED_DESC').extend(mailFilter.shape);

/** The queue counts its jobs in 64 bits. */
const jobId = z.int().min(1);
export const jobParams = z.object({ id: numeric(jobId).meta({ examples: [1] }) });

export const failedJob = z
  .object({
    id: jobId,
    name: z.string(),
    payload: z.record(z.string(), z.unknown()).describe('The ids of the records that it works on'),
    error: z.string(),
    attempts: z.int(),
    createdAt: instant,
    nextAttemptAt: instant.nullable().describe('Null once the queue has given up'),
  })
  .meta({ id: 'FailedJob' });
export type FailedJob = z.infer<typeof failedJob>;

export const failedJobsQuery = listQuery(['CREATED', 'NAME'], 'CREATED_DESC');

export const retried = z.object({ retried: z.int().describe('How many were queued again') });
