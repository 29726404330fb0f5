import { sql } from 'kysely';
import { brandSettings } from '../../core/brand-settings.ts';
import { offeredLanguages } from '../../core/brand-texts.ts';
import { isPrintable, spokenIn } from '../../core/languages.ts';
import { loadSettings, type SettingReader } from '../../core/settings.ts';
import { groupBy } from '../../platform/batches.ts';
import { utcDate } from '../../platform/clock.ts';
import type { Db } from '../../platform/database/db.ts';
import type { ConsumerRow } from '../consumers/tables.ts';
import type { ProjectRow, Site } from '../projects/tables.ts';
import { certificateSettings, type Warranty } from './settings.ts';
import type { CertificateRow, Model } from './tables.ts';
import type { CertifiedSpan } from './warranty-terms.ts';
import { wholeName } from './wording.ts';

export type Content = Pick<
  CertificateRow,
  'language' | 'owner' | 'site' | 'country' | 'installer' | 'installationDate' | 'panelCount' | 'panelWatts' | 'models'
>;

/** What a project's certificate would show today, and what else goes into issuing it. */
export interface Due {
  project: ProjectRow;
  content: Content;
  warranty: Warranty;
  span: CertifiedSpan;
  /** Set if the consumer asked for one that we have. */
  chosenLanguage?: string;
}

interface BrandFacts {
  setting: SettingReader;
  languages: string[];
}

const loadBrandFacts = async (db: Db, brandId: number): Promise<BrandFacts> => ({
  setting: await loadSettings(db, brandId),
  languages: (await offeredLanguages(db, brandId, ['certificate'])).filter(isPrintable),
});

function ownerOf({ company, person }: Pick<ConsumerRow, 'company' | 'person'>): Content['owner'] {
  const name = wholeName(person);
  return company ? { name: company, contact: name || null } : { name, contact: null };
}

function siteOf({ address, company, person }: Site): Content['site'] {
  const { street = null, nr = null, complement = null, zipcode = null, city = null, state = null, country } = address;
  const name = [company, person && wholeName(person)].filter(Boolean).join(', ') || null;
  return { name, address: { street, nr, complement, zipcode, city, state, country } };
}

async function loadModels(db: Db, projectIds: number[]): Promise<Map<number, Model[]>> {
  const { rows } = await sql<{ projectId: number; model: Model }>`
    select project_id, json_build_object('productID', product_id, 'name', name, 'family', family, 'watts', panels.watts,
      'quantity', quantity, 'serials', serials) as model
    from (
      select project_id, product_id, watts, sum(quantity) as quantity,
        coalesce(json_agg(serial order by serial_key) filter (where serial is not null), '[]') as serials
      from project_panels where project_id = any(${projectIds}::int[]) group by 1, 2, 3
    ) as panels join products on products.id = product_id
    order by product_id, panels.watts`.execute(db);
  const groups = [...groupBy(rows, ({ projectId }) => projectId)];
  return new Map(groups.map(([projectId, group]) => [projectId, group.map(({ model }) => model)]));
}

const loadInstallers = (db: Db, projects: ProjectRow[]) =>
  db
    .selectFrom('partners')
    .leftJoin('partnerBrands', 'partnerBrands.partnerId', 'partners.id')
    .select(['id', 'name', 'city', 'country', 'brandId', 'certifiedUntil as until'])
    .select(sql<string | null>`coalesce(certified_since, certified_on)`.as('from'))
    .where('id', 'in', [...new Set(projects.map(({ installerId }) => installerId))])
    .execute();

export async function loadContents(db: Db, projects: ProjectRow[], now: Date): Promise<Due[]> {
  if (projects.length === 0) return [];
  const models = await loadModels(
    db,
    projects.map(({ id }) => id),
  );
  const installers = groupBy(await loadInstallers(db, projects), ({ id }) => id);
  const consumers = await db
    .selectFrom('consumers')
    .select(['id', 'company', 'person', 'language'])
    .where('id', '=', sql<number>`any(${projects.map(({ consumerId }) => consumerId)}::int[])`)
    .execute();
  const brands = new Map<number, BrandFacts>();
  for (const { brandId } of projects) if (!brands.has(brandId)) brands.set(brandId, await loadBrandFacts(db, brandId));

  return projects.map((project) => {
    const { setting, languages } = brands.get(project.brandId) as BrandFacts;
    const consumer = consumers.find(({ id }) => id === project.consumerId);
    const relations = installers.get(project.installerId) ?? [];
    const { id, name, city, country: installerCountry } = relations[0] as (typeof relations)[number];
    const country = project.site?.address.country ?? installerCountry;
    const chosenLanguage = languages.find((code) => code === consumer?.language);
    const spoken = spokenIn(country);
    const content = {
      language: chosenLanguage ?? (languages.includes(spoken) ? spoken : setting(brandSettings.language)),
      owner: consumer ? ownerOf(consumer) : null,
      site: project.site && siteOf(project.site),
      country,
      installer: { id, name, city },
      installationDate: project.installationDate ?? utcDate(project.registeredAt ?? now),
      panelCount: project.panelCount,
      panelWatts: project.panelWatts,
      models: models.get(project.id) ?? [],
    };
    const span = relations.find(({ brandId }) => brandId === project.brandId) ?? { from: null, until: null };
    return { project, content, chosenLanguage, span, warranty: setting(certificateSettings.warranty) };
  });
}
