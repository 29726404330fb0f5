import { readFile } from 'node:fs/promises';
import type { Actor } from '../core/actor.ts';
import type { Names } from '../core/languages.ts';
import { attach } from '../features/attachments/attachments.ts';
import { addCategory } from '../features/content/categories.ts';
import { addArticle } from '../features/content/manage-articles.ts';
import type { NewArticle } from '../features/content/schemas.ts';
import { aboutArticle } from '../features/content/tables.ts';
import { addTicketNote, askSupport, assignTicket, replyToTicket } from '../features/tickets/work-on-tickets.ts';
import { DAY_MS, later } from '../platform/clock.ts';
import { savePublicFile } from '../platform/files/public-files.ts';
import { packagePath } from '../platform/package-files.ts';
import { actorOf } from './actors.ts';
import { DEMO_ARTICLES } from './articles.ts';
import { PICTURES } from './pictures.ts';
import type { DemoWorld } from './seed-accounts.ts';
import { seedShops } from './seed-shops.ts';
import { toPng } from './to-png.ts';

const QUESTIONS = [
  {
    role: 'RETAIL_ADMIN',
    subject: 'Our pin shows the back of the building',
    question: 'Customers end up at the loading ramp. Can the pin be moved to the entrance?',
    answer: 'Yes: open your store, and drag the pin on its map. The locator shows it at once.',
  },
  {
    role: 'RETAIL_SALE',
    subject: 'Window stickers',
    question: 'Ours have faded in the sun. Where can we order new ones?',
    note: 'The print shop has new ones from next week.',
  },
  {
    role: 'SOLARADMIN',
    subject: 'Training for two new fitters',
    question: 'Two colleagues start next month. When is your next course in Berlin?',
  },
];

async function seedArticles(world: DemoWorld, editor: Actor, which: 'home' | 'solar'): Promise<void> {
  const { tx, files, now } = world;
  const brand = world[which].slug;
  const articles = DEMO_ARTICLES.filter(({ only = which }) => only === which);
  const categoryIds = new Map<Names | undefined, number>();
  for (const names of new Set(articles.flatMap(({ category }) => (category ? [category] : [])))) {
    const { id } = await addCategory(tx, editor, { brand, kind: 'HELP', names, position: categoryIds.size }, now);
    categoryIds.set(names, id);
  }

  for (const { kind, category, daysAgo = 30, picture, file, link = null, forConsumers = false, texts } of articles) {
    const form: NewArticle = {
      ...{ brand, kind, link, forConsumers, published: true },
      categoryID: categoryIds.get(category) ?? null,
      publishedFrom: later(now, -daysAgo * DAY_MS).toISOString(),
      picture: picture ? await savePublicFile(files, PICTURES[picture], 'svg') : null,
      texts: Object.fromEntries(
        Object.entries(texts).map(([language, [title, summary, body = '']]) => [language, { title, summary, body }]),
      ),
    };
    const id = await addArticle(tx, editor, form, later(now, -Math.abs(daysAgo) * DAY_MS));
    if (kind === 'VIDEO') {
      const clip = { name: 'clip.webm', content: await readFile(packagePath('examples/clip.webm')), mayBeVideo: true };
      await attach(tx, files, aboutArticle(id), { ...clip, type: 'DOCUMENT', userId: editor.userId }, now);
    }
    if (!file || !picture) continue;
    const upload = {
      name: file,
      type: 'PHOTO',
      content: await toPng(PICTURES[picture]),
      userId: editor.userId,
    } as const;
    await attach(tx, files, aboutArticle(id), upload, now);
  }
}

export async function seedContent(world: DemoWorld): Promise<void> {
  const { tx, config, now } = world;
  const editor = await actorOf(world, 'COMGROUP', 'profile');
  await seedArticles(world, editor, 'home');
  await seedArticles(world, editor, 'solar');
  await seedShops(world, editor);

  for (const [index, { role, answer, note, ...question }] of QUESTIONS.entries()) {
    const askedAt = later(now, (index - QUESTIONS.length) * DAY_MS);
    const id = await askSupport(tx, config, await actorOf(world, role, 'profile'), question, askedAt);
    if (note) {
      await assignTicket(tx, config, editor, { id, assigneeId: editor.userId }, askedAt);
      await addTicketNote(tx, editor, { id, text: note }, later(askedAt, DAY_MS / 8));
    }
    if (answer) await replyToTicket(tx, config, editor, { id, text: answer }, later(askedAt, DAY_MS / 8));
  }
}
