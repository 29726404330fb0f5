import { attach } from '../../features/attachments/attachments.ts';
import { PDF_FILE } from '../projects.ts';
import { unique } from '../users.ts';
import { ACCOUNT_MANAGERS, ADMIN_STAFF, COMPANY_ADMINS, type Rules } from './table.ts';

const READERS = [ADMIN_STAFF, ACCOUNT_MANAGERS, COMPANY_ADMINS];
const body = { text: 'Terms' };

/** An agreement of the world's partner, with the marker as its title. Unless it is a draft, the partner has confirmed it. */
function addAgreement({ installation, partnerId, user }, { isDraft = false, number = 1 } = {}) {
  const [marker, now] = [unique('Terms'), new Date()];
  return installation.transaction(async (tx) => {
    const add = async (table, row) => (await tx.insertInto(table).values(row).returning('id').executeTakeFirst()).id;
    const audience = { allPartners: false, partnerIds: [partnerId], tiers: [], channelIds: [] };
    const agreement = await add('agreements', { brandId: installation.brand.id, title: marker, ...audience });
    const version = await add('agreementVersions', {
      agreementId: agreement,
      number,
      ...body,
      publishedAt: isDraft ? null : now,
    });
    if (!isDraft)
      await add('agreementConfirmations', { versionId: version, partnerId, userId: user.id, confirmedAt: now });
    const upload = { name: 'a.pdf', type: 'DOCUMENT', content: PDF_FILE, userId: null };
    const fileID = await attach(tx, installation.platform.files, `agreement-version:${version}`, upload, now);
    return { marker, agreement, version, fileID };
  });
}

const on = (record, may, call, options) => ({
  may,
  otherPartner: 404,
  otherBrand: 404,
  otherManager: 'allowed',
  async call(world) {
    const made = await addAgreement(world, options);
    return { params: { id: made[record], fileID: made.fileID }, ...call };
  },
});
const onDraft = (call) => on('version', [ADMIN_STAFF], call, { isDraft: true, number: 2 });

const listing = (place, otherManager = 'hidden') => ({
  may: READERS,
  otherPartner: 'hidden',
  otherBrand: 'hidden',
  otherManager,
  async call(world) {
    const { marker } = await addAgreement(world);
    return { [place]: { q: marker }, marker };
  },
});

export const rules: Rules = {
  listAgreements: listing('query', 'allowed'),
  manuSearchAgreements: listing('body', 'allowed'),
  listPartnerAgreements: listing('query'),
  manuOrgunitAgreements: listing('body'),
  listAgreementConfirmations: listing('query'),
  createAgreement: {
    may: [ADMIN_STAFF],
    otherBrand: 404,
    call: () => ({ query: { brand: 'default' }, body: { title: 'Terms', ...body } }),
  },
  getAgreement: on('agreement', READERS),
  changeAgreement: on('agreement', [ADMIN_STAFF], { body: { archived: true } }),
  deleteAgreement: on('agreement', [ADMIN_STAFF], {}, { isDraft: true }),
  draftAgreementVersion: on('agreement', [ADMIN_STAFF], { body }),
  changeAgreementVersion: onDraft({ body }),
  discardAgreementVersion: onDraft(),
  publishAgreementVersion: onDraft(),
  confirmAgreementVersion: on('version', [COMPANY_ADMINS]),
  uploadAgreementVersionFile: onDraft({ query: { name: 'a.pdf' }, body: PDF_FILE }),
  downloadAgreementVersionFile: on('version', READERS),
  changeAgreementVersionFile: onDraft({ body: { type: 'PHYSICAL_CONTRACT' } }),
  deleteAgreementVersionFile: onDraft(),
};
