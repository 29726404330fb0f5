import { addLead } from '../leads.ts';
import { unique } from '../users.ts';
import { ACCOUNT_MANAGERS, ADMIN_STAFF, COMPANY_ADMINS, EMPLOYEES, type Rules } from './table.ts';

const WRITERS = [ADMIN_STAFF, COMPANY_ADMINS, EMPLOYEES];
const READERS = [...WRITERS, ACCOUNT_MANAGERS];
const outOfReach = { otherPartner: 404, otherBrand: 404 };

const aLead =
  (body) =>
  async ({ installation, storeId }) => ({ params: { id: await addLead(installation, storeId) }, body });

const aSearch = (marker) => ({
  may: READERS,
  otherPartner: 'hidden',
  otherBrand: 'hidden',
  async call({ installation, storeId }) {
    const lastname = unique('Visitor');
    await addLead(installation, storeId, { lastname });
    return { query: { q: lastname }, marker: marker ?? lastname };
  },
});

export const rules: Rules = {
  listLeads: aSearch(),
  summarizeLeads: aSearch('"total":1,'),
  getLead: { may: READERS, ...outOfReach, call: aLead() },
  changeLead: { may: WRITERS, ...outOfReach, call: aLead({ status: 'WON' }) },
  listLeadAssignees: { may: WRITERS, ...outOfReach, call: aLead() },
  replyToLead: { may: WRITERS, ...outOfReach, call: aLead({ text: 'Gladly' }) },
  addLeadNote: { may: WRITERS, ...outOfReach, call: aLead({ text: 'Called' }) },
  deleteLeadNote: {
    may: WRITERS,
    ...outOfReach,
    async call({ installation, storeId, user }) {
      const leadId = await addLead(installation, storeId);
      const note = { leadId, kind: 'NOTE', authorId: user.id, text: 'Called', createdAt: new Date() };
      const { id } = await installation.db.insertInto('leadMessages').values(note).returning('id').executeTakeFirst();
      return { params: { id: leadId, noteID: id } };
    },
  },
};
