import type { Project } from '../project.ts';

export const STEPS = ['data', 'panels', 'files', 'customer', 'installer', 'site', 'complete'] as const;
export type Step = (typeof STEPS)[number];

/** The server knows what is missing. Taken serials and scans on this device stand in the way too. */
export type Obstacle = Project['missing'][number] | 'SERIALS_TAKEN' | 'OPEN_SCANS';

/** In the order of the page. */
export const STEP_OF: Record<Obstacle, Step> = {
  PANELS: 'panels',
  OPEN_SCANS: 'panels',
  SERIALS: 'panels',
  SERIALS_TAKEN: 'panels',
  SYSTEM_SIZE: 'panels',
  CONSUMER: 'customer',
  DISTRIBUTOR: 'installer',
  SITE: 'site',
  INSTALLATION_DATE: 'site',
};

export function obstaclesOf({ missing, warnings }: Project, openScans: number): Obstacle[] {
  const found: string[] = [...missing, ...warnings.map(({ code }) => code), ...(openScans > 0 ? ['OPEN_SCANS'] : [])];
  return (Object.keys(STEP_OF) as Obstacle[]).filter((obstacle) => found.includes(obstacle));
}

export function goToStep(step: Step): void {
  const section = document.getElementById(`step-${step}`);
  section?.focus({ preventScroll: true });
  section?.scrollIntoView({ behavior: matchMedia('(prefers-reduced-motion)').matches ? 'auto' : 'smooth' });
}
