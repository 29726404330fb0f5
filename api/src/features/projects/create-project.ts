import type { Actor } from '../../core/actor.ts';
import { inReachThroughBrand } from '../../core/scope.ts';
import type { Db, Tx } from '../../platform/database/db.ts';
import { Problem } from '../../platform/problem.ts';
import type { ConsumerInput } from '../consumers/schemas.ts';
import { readProject } from './describe-projects.ts';
import { placeSitesSoon } from './place-sites.ts';
import { type Plan, planProjects } from './plan-projects.ts';
import { refusedField } from './references.ts';
import { saveProjects } from './save-projects.ts';
import type { Project, ProjectForm } from './schemas.ts';
import type { ProjectRow, Source } from './tables.ts';

interface Intent {
  brandId: number;
  register: boolean;
}

const sourceOf = (actor: Actor): Source => (actor.apiKeyId ? 'THIRD_PARTY' : actor.partnerId ? 'PORTAL' : 'ADMIN');

/** A project from a lead is for that lead's dealer and, unless the form says otherwise, for its visitor. */
async function withLead(db: Db, actor: Actor, brandId: number, form: ProjectForm): Promise<ProjectForm> {
  if (!form.leadID) return form;
  const lead = await db
    .selectFrom('leads')
    .innerJoin('stores', 'stores.id', 'leads.storeId')
    .select(['partnerId', 'salutation', 'firstname', 'lastname', 'leads.email', 'leads.phone', 'language'])
    .where('leads.id', '=', form.leadID)
    .where('brandId', '=', brandId)
    .where(inReachThroughBrand(actor, 'stores.partnerId', 'leads.brandId'))
    .executeTakeFirst();
  if (!lead || lead.partnerId !== (form.installerID ?? lead.partnerId)) {
    throw refusedField('/leadID', 'unknown_lead', 'The installer has no such lead');
  }
  const { partnerId, language, ...person } = lead;
  return { ...form, installerID: partnerId, consumer: form.consumer ?? ({ person, language } as ConsumerInput) };
}

export async function planProject(db: Db, actor: Actor, intent: Intent, form: ProjectForm, now: Date): Promise<Plan> {
  const [plan] = await planProjects(db, actor, intent, [await withLead(db, actor, intent.brandId, form)], now);
  if (plan instanceof Problem) throw plan;
  return plan as Plan;
}

/** Makes a draft, or a registered project. All or nothing. */
export async function createProject(
  tx: Tx,
  actor: Actor,
  intent: Intent,
  form: ProjectForm,
  now: Date,
): Promise<Project> {
  const plan = await planProject(tx, actor, intent, form, now);
  const [{ id }] = (await saveProjects(tx, actor, { ...intent, source: sourceOf(actor) }, [plan], now)) as [ProjectRow];
  if (plan.columns.site) await placeSitesSoon(tx);
  // The plan's warnings also say what was done to the input.
  return { ...(await readProject(tx, actor, id)), warnings: plan.warnings };
}
