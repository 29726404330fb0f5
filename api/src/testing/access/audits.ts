import { sql } from 'kysely';
import { attach } from '../../features/attachments/attachments.ts';
import { openAudits } from '../../features/audits/open-audits.ts';
import { PDF_FILE } from '../projects.ts';
import { unique } from '../users.ts';
import { ACCOUNT_MANAGERS, ADMIN_STAFF, COMPANY_ADMINS, type Rules } from './table.ts';

const AUDITORS = [ADMIN_STAFF, ACCOUNT_MANAGERS];
const READERS = [...AUDITORS, COMPANY_ADMINS];
const outOfReach = { otherPartner: 404, otherBrand: 404 };
const FORM = { name: 'Shelf check', questions: [], photosRequired: 0, dueOn: '2030-01-01' };

/** A campaign with one audit, which has a file. The marker is the campaign's name. */
function addAudit({ installation, storeId }) {
  const [marker, now] = [unique('Check'), new Date()];
  return installation.transaction(async (tx) => {
    const add = async (table, row) => (await tx.insertInto(table).values(row).returning('id').executeTakeFirst()).id;
    const campaign = await add('auditCampaigns', {
      ...FORM,
      name: marker,
      questions: '[]',
      brandId: installation.brand.id,
    });
    await openAudits(tx, campaign, sql`stores.id = ${storeId}`, FORM.dueOn, now);
    const { id: audit } = await tx
      .selectFrom('audits')
      .select('id')
      .where('campaignId', '=', campaign)
      .executeTakeFirst();
    const upload = { name: 'a.pdf', type: 'DOCUMENT', content: PDF_FILE, userId: null };
    const fileID = await attach(tx, installation.platform.files, `audit:${audit}`, upload, now);
    return { marker, campaign, audit, fileID };
  });
}

const on = (record, may, call, outsiders) => ({
  may,
  ...outOfReach,
  ...outsiders,
  async call(world) {
    const made = await addRecords(world);
    return { params: { id: made[record], fileID: made.fileID }, ...call };
  },
});

async function addRecords(world) {
  const made = await addAudit(world);
  // A ticket starts its audit.
  await world.installation.db.updateTable('audits').set({ questions: '[]' }).where('id', '=', made.audit).execute();
  const ticket = { auditId: made.audit, title: made.marker, status: 'TODO', createdAt: new Date() };
  const { id } = await world.installation.db
    .insertInto('auditTickets')
    .values(ticket)
    .returning('id')
    .executeTakeFirst();
  return { ...made, ticket: id };
}

const listing = (may, otherPartner = 'hidden') => ({
  may,
  otherPartner,
  otherBrand: 'hidden',
  async call(world) {
    const { marker } = await addRecords(world);
    return { query: { q: marker }, marker };
  },
});

export const rules: Rules = {
  listAuditCampaigns: listing(AUDITORS, 'allowed'),
  createAuditCampaign: {
    may: [ADMIN_STAFF],
    otherBrand: 404,
    call: () => ({ query: { brand: 'default' }, body: FORM }),
  },
  getAuditCampaign: on('campaign', AUDITORS, {}, { otherManager: 'allowed' }),
  changeAuditCampaign: on('campaign', [ADMIN_STAFF], { body: { name: 'Window check' } }),
  deleteAuditCampaign: {
    ...on('campaign', [ADMIN_STAFF]),
    call: async (world) => ({ params: { id: (await addAudit(world)).campaign } }),
  },
  openAudits: on('campaign', [ADMIN_STAFF], { body: {} }),
  listAudits: listing(READERS),
  getAudit: on('audit', READERS),
  answerAudit: on('audit', AUDITORS, { body: { remark: 'Tidy' } }),
  moveAudit: on('audit', AUDITORS, { body: { status: 'TRANSMITTED' } }),
  deleteAudit: {
    ...on('audit', [ADMIN_STAFF]),
    call: async (world) => ({ params: { id: (await addAudit(world)).audit } }),
  },
  uploadAuditFile: on('audit', AUDITORS, { query: { name: 'a.pdf' }, body: PDF_FILE }),
  downloadAuditFile: on('audit', READERS),
  changeAuditFile: on('audit', AUDITORS, { body: { type: 'PHOTO' } }),
  deleteAuditFile: on('audit', AUDITORS),
  listAuditTickets: listing(READERS),
  createAuditTicket: on('audit', AUDITORS, { body: { title: 'Mend the light' } }),
  changeAuditTicket: on('ticket', AUDITORS, { body: { status: 'CLOSED' } }),
};
