import type { Job } from '../../platform/jobs/job.ts';
import { forgetOldImports } from '../import-runs/forget-imports.ts';
import { runImport } from '../import-runs/run-import.ts';
import { runDueImports } from './run-due-imports.ts';

export const importJobs: Job[] = [runImport, runDueImports, forgetOldImports];
