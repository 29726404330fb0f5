import type { Job } from '../../platform/jobs/job.ts';
import { sendCertificate } from './certificate-mail.ts';
import { writeCertificateMails } from './mailings.ts';

export const certificateJobs: Job[] = [writeCertificateMails, sendCertificate];
