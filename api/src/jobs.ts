import { accountJobs } from './features/accounts/jobs.ts';
import { agreementJobs } from './features/agreements/jobs.ts';
import { approvalJobs } from './features/approvals/jobs.ts';
import { sendLetter } from './features/bank-accounts/mail-letter.ts';
import { budgetJobs } from './features/budgets/jobs.ts';
import { refreshCampaignListings } from './features/campaigns/jobs.ts';
import { forgetExpiredCaptchas } from './features/captcha/behind-captcha.ts';
import { certificateJobs } from './features/certificates/jobs.ts';
import { coinJobs } from './features/coins/jobs.ts';
import { forgetOldConsumerSignUps } from './features/consumer-accounts/sign-up.ts';
import { contestJobs } from './features/contests/jobs.ts';
import { leadJobs } from './features/leads/jobs.ts';
import { forgetUnconfirmedSubscriptions, mailConfirmationLink } from './features/newsletter/subscribe.ts';
import { partnerJobs } from './features/partners/jobs.ts';
import { projectUploadJobs } from './features/project-uploads/jobs.ts';
import { projectJobs } from './features/projects/jobs.ts';
import { reportJobs } from './features/reports/jobs.ts';
import { retentionJobs } from './features/retention/jobs.ts';
import { saleJobs } from './features/sales/jobs.ts';
import { importJobs } from './features/saved-imports/jobs.ts';
import { settingJobs } from './features/settings/jobs.ts';
import { storeJobs } from './features/stores/jobs.ts';
import { voucherJobs } from './features/vouchers/jobs.ts';
import { webhookJobs } from './features/webhooks/jobs.ts';
import { forgetOldIdempotencyKeys } from './http/idempotency.ts';
import { forgetRateCounts } from './http/rate-counts/table.ts';
import { deletePrivateFile } from './platform/files/private-files.ts';
import type { Job } from './platform/jobs/job.ts';
import { hurryMail, resumeMail, sendMail } from './platform/mail/outbox.ts';

export const JOBS: Job[] = [
  sendMail,
  resumeMail,
  hurryMail,
  forgetExpiredCaptchas,
  ...partnerJobs,
  ...approvalJobs,
  ...storeJobs,
  ...leadJobs,
  ...importJobs,
  ...settingJobs,
  ...accountJobs,
  deletePrivateFile,
  forgetRateCounts,
  forgetOldIdempotencyKeys,
  ...webhookJobs,
  ...projectJobs,
  ...certificateJobs,
  ...projectUploadJobs,
  ...coinJobs,
  ...voucherJobs,
  ...budgetJobs,
  sendLetter,
  refreshCampaignListings,
  ...saleJobs,
  ...agreementJobs,
  forgetOldConsumerSignUps,
  mailConfirmationLink,
  forgetUnconfirmedSubscriptions,
  ...reportJobs,
  ...contestJobs,
  ...retentionJobs,
];
