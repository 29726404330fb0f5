import { acting, loadIdentity } from '../../core/actor.ts';
import { addCategory } from '../../features/content/categories.ts';
import { addArticle } from '../../features/content/manage-articles.ts';
import { addShop } from '../../features/marketing-tools/manage-shops.ts';
import { askSupport } from '../../features/tickets/work-on-tickets.ts';
import { attachPdf } from '../attachments.ts';
import { PDF_FILE } from '../projects.ts';
import { addUser, unique } from '../users.ts';
import { ADMIN_STAFF, EVERYONE, MARKETING, PARTNER_USERS, type Rules, STAFF } from './table.ts';

const EDITORS = [ADMIN_STAFF, MARKETING];
const brand = 'default';

const actorOf = async ({ db }, user) => acting(await loadIdentity(db, user.id), 'profile');

let editor: Promise<unknown>;
async function asEditor({ installation }, add, form) {
  editor ??= addUser(installation, 'COMGROUP').then((user) => actorOf(installation, user));
  const actor = await editor;
  return installation.transaction((tx) => add(tx, actor, form, new Date()));
}

const ofOurPartner = ({ partnerId }) => ({ audience: { allPartners: false, partnerIDs: [partnerId] } });
const texts = (title = 'Title') => ({ en: { title, summary: '', body: '' } });

const anArticle = (world, fields) =>
  asEditor(world, addArticle, {
    ...{ kind: 'HELP', published: true, forConsumers: true, texts: texts() },
    ...ofOurPartner(world),
    ...fields,
  });
const aCategory = async (world, name = 'Name') =>
  (await asEditor(world, addCategory, { kind: 'HELP', names: { en: name }, position: 0 })).id;

const shopForm = (code = unique('shop')) => ({ code, name: 'Shop', url: 'https://shop.example' });
async function aShop(world, code) {
  // A brand has room for fewer shops than all callers would add.
  await world.installation.db.deleteFrom('shops').execute();
  return (await asEditor(world, addShop, { ...shopForm(code), ...ofOurPartner(world) })).id;
}

/** The caller's own, unless they are of another partner or brand. */
async function aTicket({ installation, partnerId, user }, subject = 'Subject') {
  const caller = await actorOf(installation, user);
  const isInsider = caller.brandIds.includes(installation.brand.id) && [null, partnerId].includes(caller.partnerId);
  const author = isInsider ? caller : await actorOf(installation, await addUser(installation, 'USER', { partnerId }));
  const { config } = installation.platform;
  return installation.transaction((tx) => askSupport(tx, config, author, { subject, question: 'Why?' }, new Date()));
}

const editing = { may: EDITORS, otherBrand: 404 };
const reading = { may: [EVERYONE], otherPartner: 404, otherBrand: 404, otherManager: 'allowed' };
const listing = { ...reading, otherPartner: 'hidden', otherBrand: 'hidden' };
const shopping = { may: [STAFF, PARTNER_USERS] };

const on = (rule, add, call) => ({ ...rule, call: async (world) => ({ params: { id: await add(world) }, ...call }) });
const creating = (body) => ({ may: EDITORS, otherBrand: 404, call: () => ({ body: { brand, ...body() } }) });

function listOf(add, rule = listing) {
  async function call(world) {
    const marker = unique('marker');
    await add(world, marker);
    return { query: { q: marker }, marker };
  }
  return { ...rule, call };
}

function filesOf(name, about, add, changing) {
  const onFile = (rule, body) => ({
    ...rule,
    async call(world) {
      const id = await add(world);
      const fileID = await attachPdf(world.installation, `${about}:${id}`);
      return { params: { id, fileID }, body };
    },
  });
  return {
    [`upload${name}File`]: on(changing, add, { query: { name: 'a.pdf' }, body: PDF_FILE }),
    [`download${name}File`]: onFile(reading),
    [`change${name}File`]: onFile(changing, { type: 'PHOTO' }),
    [`delete${name}File`]: onFile(changing),
  };
}

const namedShop = (code) => ({
  ...reading,
  ...shopping,
  async call(world) {
    await aShop(world, code);
    return { params: { product: brand } };
  },
});

export const rules: Rules = {
  listPublicPages: 'public',
  listArticles: listOf((world, marker) => anArticle(world, { texts: texts(marker) })),
  getArticle: on(reading, anArticle),
  getArticleSource: on(editing, anArticle),
  createArticle: creating(() => ({ kind: 'NEWS', texts: texts() })),
  changeArticle: on(editing, anArticle, { body: { position: 1 } }),
  deleteArticle: on(editing, anArticle),
  previewArticle: { may: EDITORS, otherBrand: 'allowed', call: () => ({ body: { body: '*a*' } }) },
  ...filesOf('Article', 'article', anArticle, editing),

  listArticleCategories: listOf(async (world, marker) =>
    anArticle(world, { categoryID: await aCategory(world, marker) }),
  ),
  createArticleCategory: creating(() => ({ kind: 'HELP', names: { en: 'Name' } })),
  changeArticleCategory: on(editing, aCategory, { body: { position: 1 } }),
  deleteArticleCategory: on(editing, aCategory),

  listSupportTickets: listOf(aTicket),
  createSupportTicket: {
    ...reading,
    otherPartner: 'allowed',
    call: () => ({ body: { brand, subject: 'Subject', question: 'Why?' } }),
  },
  getSupportTicket: on(reading, aTicket),
  replyToSupportTicket: on(reading, aTicket, { body: { text: 'Because' } }),
  changeSupportTicket: on(reading, aTicket, { body: { status: 'CLOSED' } }),
  listSupportTicketAssignees: on(editing, aTicket),
  addSupportTicketNote: on(editing, aTicket, { body: { text: 'Ask sales' } }),
  deleteSupportTicket: on(editing, aTicket),
  ...filesOf('SupportTicket', 'support-ticket', aTicket, reading),

  listShops: listOf(aShop, { ...listing, ...shopping }),
  createShopToken: on({ ...reading, ...shopping }, aShop),
  getEidexShopToken: namedShop('eidex'),
  getSigelShopToken: namedShop('sigel'),
  createShop: creating(shopForm),
  changeShop: on(editing, aShop, { body: { active: false } }),
  replaceShopSecret: on(editing, aShop),
  deleteShop: on(editing, aShop),
};
