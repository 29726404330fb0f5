import { addFailedJob, addMail } from '../failures.ts';
import { unique } from '../users.ts';
import { ADMIN_STAFF, type Rule, type Rules, SYSTEM_ADMINS } from './table.ts';

const onMail: Rule = {
  may: [ADMIN_STAFF],
  otherBrand: 404,
  call: async ({ installation }) => ({ params: { id: await addMail(installation) } }),
};

const onJob: Rule = {
  may: [SYSTEM_ADMINS],
  call: async ({ installation }) => ({ params: { id: await addFailedJob(installation, 'resume-mail') } }),
};

export const rules: Rules = {
  listUnsentMails: {
    may: [ADMIN_STAFF],
    otherBrand: 'hidden',
    async call({ installation }) {
      const marker = unique('recipient');
      await addMail(installation, { to: `${marker}@example.com` });
      return { marker, query: { q: marker } };
    },
  },
  retryUnsentMails: { ...onMail, refusal: 'not_configured', call: () => ({ query: { brand: 'default' } }) },
  retryUnsentMail: { ...onMail, refusal: 'not_configured' },
  discardUnsentMail: onMail,
  listFailedJobs: { may: [SYSTEM_ADMINS] },
  retryFailedJobs: { may: [SYSTEM_ADMINS] },
  retryFailedJob: onJob,
  discardFailedJob: onJob,
};
