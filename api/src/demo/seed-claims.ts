import type { NewClaim, Review } from '../features/claims/schemas.ts';
import { submitClaim } from '../features/claims/submit-claim.ts';
import { reviewClaim } from '../features/claims/work-on-claims.ts';
import { DAY_MS, later, utcDate } from '../platform/clock.ts';
import { actorOf } from './actors.ts';
import type { DemoWorld } from './seed-accounts.ts';

/** Oldest first. Each review follows a day after the step before it. */
const STORIES: (Pick<NewClaim, 'kind' | 'description'> & { daysAgo: number; reviews: Review[] })[] = [
  {
    daysAgo: 48,
    kind: 'DEFECT',
    description: 'The junction boxes get hot, and the string drops out around noon.',
    reviews: [
      { status: 'ACCEPTED', text: 'Two new panels ship this week. Please return the old ones on the same pallet.' },
      { status: 'RESOLVED' },
    ],
  },
  {
    daysAgo: 30,
    kind: 'DAMAGE',
    description: 'The glass is cracked on two panels below the chimney.',
    reviews: [{ status: 'REJECTED', text: 'A falling tile caused this. The building insurance should cover it.' }],
  },
  {
    daysAgo: 6,
    kind: 'POWER_LOSS',
    description: 'Two panels give about 30 % less than their neighbours. They are clean and not shaded.',
    reviews: [
      { internal: true, text: 'No other claims from this delivery so far.' },
      { status: 'NEEDS_INFO', text: 'Could you add an I-V curve of both panels, measured in full sun?' },
    ],
  },
  { daysAgo: 1, kind: 'APPEARANCE', description: 'Brown lines have appeared across several cells.', reviews: [] },
];

export async function seedClaims(world: DemoWorld): Promise<void> {
  const { tx, config, installer, now } = world;
  const author = await actorOf(world, 'SOLARADMIN', 'projects.write');
  const reviewer = await actorOf(world, 'SOLARMANUFCT', 'reviews.write');
  const projects = await tx
    .selectFrom('projects')
    .select('id')
    .where('installerId', '=', installer.partnerId)
    .where('status', '=', 'REGISTERED')
    .orderBy('id')
    .limit(STORIES.length)
    .execute();

  for (const [index, { id: projectID }] of projects.entries()) {
    const { daysAgo, reviews, ...fault } = STORIES[index] as (typeof STORIES)[number];
    const day = (offset: number): Date => later(now, (offset - daysAgo) * DAY_MS);
    const panels = tx.selectFrom('projectPanels').select('serial').where('projectId', '=', projectID);
    const serials = (await panels.orderBy('id').limit(2).execute()).flatMap(({ serial }) => serial ?? []);
    const id = await submitClaim(tx, author, { ...fault, projectID, serials, noticedOn: utcDate(day(-3)) }, day(0));
    for (const [step, review] of reviews.entries()) await reviewClaim(tx, config, reviewer, id, review, day(step + 1));
  }
}
