import { attach } from '../features/attachments/attachments.ts';
import { addAuditCampaign, addStoresToCampaign } from '../features/audits/manage-campaigns.ts';
import type { AuditMove } from '../features/audits/schemas.ts';
import { aboutAudit } from '../features/audits/tables.ts';
import { moveAudit, saveAnswers } from '../features/audits/work-on-audits.ts';
import { addTicket, changeTicket } from '../features/audits/work-on-tickets.ts';
import type { Question } from '../features/questions/questions.ts';
import { addToDate, DAY_MS, later, utcDate } from '../platform/clock.ts';
import { actorOf } from './actors.ts';
import type { DemoWorld } from './seed-accounts.ts';
import { toPng } from './to-png.ts';

const PLACES = ['Shop window', 'Near the entrance', 'On the shelf'];
const MATERIAL = ['Poster', 'Brochures', 'Price tags'];
const QUESTIONS: Question[] = [
  { key: 'display', label: 'Is the display clean and complete?', kind: 'YES_NO', required: true },
  { key: 'devices', label: 'How many devices can customers try?', kind: 'NUMBER', required: true },
  { key: 'place', label: 'Where does it stand?', kind: 'SINGLE_CHOICE', required: true, options: PLACES },
  { key: 'material', label: 'Which material is on show?', kind: 'MULTIPLE_CHOICE', required: false, options: MATERIAL },
  { key: 'training', label: 'When was the team last trained?', kind: 'DATE', required: false },
];

const VISITS: { daysAgo: number; decision?: AuditMove; ticket?: string }[] = [
  { daysAgo: 170, decision: { status: 'APPROVED' }, ticket: 'Send new brochures' },
  {
    daysAgo: 40,
    decision: { status: 'REJECTED', reason: 'The display holds other makers’ devices.' },
    ticket: 'Clear the display',
  },
  { daysAgo: 21, decision: { status: 'APPROVED_FOR_INITIAL_ORDER' } },
  { daysAgo: 9, decision: { status: 'IN_VERIFICATION' }, ticket: 'Replace the broken shelf light' },
  { daysAgo: 2 },
];
const DAYS_UNTIL_DUE = [-4, 3, 12, 25];

const SHELF = `<svg xmlns="http://www.w3.org/2000/svg" width="480" height="360"><path fill="#ece7df" d="M0 0h480v360H0z"/>
  <path fill="#9a7350" d="M30 160h420v14H30zM30 310h420v14H30z"/>
  <path fill="#33414a" d="M70 70h70v90H70zM330 90h90v70h-90zM190 210h100v100H190z"/>
  <path fill="#c65a3a" d="M200 100h70v60h-70zM70 240h70v70H70zM340 230h60v80h-60z"/></svg>`;

async function seedCampaign(world: DemoWorld, brandId: number, name: string, firstStoreId: number): Promise<void> {
  const { tx, files, dice, now } = world;
  const [admin, auditor] = [
    await actorOf(world, 'SYSADMIN', 'audits.write'),
    await actorOf(world, 'KAM', 'audits.write'),
  ];
  const day = (days: number): string => addToDate(utcDate(now), { days });
  const instructions = 'Look at the display as a customer would, and photograph it from the front.';
  const form = { name, instructions, questions: QUESTIONS, photosRequired: 1, dueOn: day(25), intervalMonths: 6 };
  const campaign = await addAuditCampaign(tx, admin, brandId, form, later(now, -200 * DAY_MS));
  const stores = await tx
    .selectFrom('stores')
    .innerJoin('partnerBrands', 'partnerBrands.partnerId', 'stores.partnerId')
    .select('stores.id')
    .where('brandId', '=', brandId)
    .where('accountManagerId', '=', auditor.userId)
    .where('approval', '=', 'APPROVED')
    .orderBy((row) => row('stores.id', '<>', firstStoreId))
    .orderBy('stores.id')
    .limit(VISITS.length + DAYS_UNTIL_DUE.length)
    .execute();
  const photo = {
    name: 'display.png',
    type: 'PHOTO',
    content: await toPng(SHELF),
  } as const;

  for (const [index, store] of stores.entries()) {
    const visit = VISITS[index];
    const dueOn = day(visit ? 5 - visit.daysAgo : (DAYS_UNTIL_DUE[index - VISITS.length] as number));
    const at = later(now, -(visit?.daysAgo ?? 30) * DAY_MS);
    await addStoresToCampaign(tx, admin, campaign.id, { storeIDs: [store.id], dueOn }, at);
    if (!visit) continue;

    const { id } = await tx
      .selectFrom('audits')
      .select('id')
      .where('storeId', '=', store.id)
      .where('campaignId', '=', campaign.id)
      .executeTakeFirstOrThrow();
    const display = visit.decision?.status !== 'REJECTED';
    const answers = {
      display,
      devices: dice.between(1, 5),
      place: dice.pick(PLACES),
      material: dice.some(MATERIAL, 0.7),
    };
    await saveAnswers(tx, auditor, id, { answers }, at);
    await attach(tx, files, aboutAudit(id), { ...photo, userId: auditor.userId }, at);
    if (visit.ticket) {
      const ticket = await addTicket(tx, auditor, id, { title: visit.ticket, dueOn: day(30 - visit.daysAgo) }, at);
      if (visit.daysAgo > 30)
        await changeTicket(tx, auditor, ticket.id, { status: display ? 'CLOSED' : 'IN_PROGRESS' }, at);
    }
    await moveAudit(tx, auditor, id, { status: 'TRANSMITTED' }, at);
    if (visit.decision) await moveAudit(tx, admin, id, visit.decision, later(at, DAY_MS));
  }
}

export async function seedAudits(world: DemoWorld): Promise<void> {
  await seedCampaign(world, world.home.id, 'Display check', world.retailer.storeId);
  await seedCampaign(world, world.solar.id, 'Showroom visit', world.installer.storeId);
}
