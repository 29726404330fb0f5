import { api } from '../../api/client.ts';

export const countFailedMails = async (): Promise<number> =>
  (await api.get('/v1/unsent-mails', { query: { status: ['FAILING', 'REFUSED'], limit: 0 } })).total;

export const countFailedJobs = async (): Promise<number> =>
  (await api.get('/v1/failed-jobs', { query: { limit: 0 } })).total;
