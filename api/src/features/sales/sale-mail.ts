import type { Selectable } from 'kysely';
import type { Config } from '../../config.ts';
import { brandMail } from '../../core/brand-mail.ts';
import { loadTexts } from '../../core/brand-texts.ts';
import { brandById } from '../../core/brands.ts';
import { loadSettings } from '../../core/settings.ts';
import { inTransaction, type Tx } from '../../platform/database/db.ts';
import type { Tables } from '../../platform/database/tables.ts';
import type { Job } from '../../platform/jobs/job.ts';
import { queueMail } from '../../platform/mail/outbox.ts';
import { portalUrl } from '../accounts/account-mail.ts';
import { companyUsersWith } from '../users/recipients.ts';
import { grantedCouponOf, type NamedSale, salesWithNames } from './describe-sales.ts';
import { isExplained, type Stage, stageOf } from './statuses.ts';
import { aboutSale } from './tables.ts';
import { languageOfConsumer, rewardFacts } from './wording.ts';

type SaleMove = Selectable<Tables['saleMoves']>;

interface Mailbox {
  to: string;
  language: string;
  hasAccount: boolean;
  isBeneficiary: boolean;
}

/** A consumer with an account is written to at its address, whatever they have typed into the sale. */
async function consumerMailbox(tx: Tx, { brandId, consumerId }: NamedSale): Promise<Mailbox[]> {
  const consumer = await tx
    .selectFrom('consumers')
    .leftJoin('users', 'users.id', 'consumers.userId')
    .select(['consumers.language', 'person', 'userId', 'users.email', 'users.language as userLanguage'])
    .where('consumers.id', '=', consumerId)
    .executeTakeFirst();
  const to = consumer?.userId ? consumer.email : consumer?.person.email;
  if (!consumer || !to) return [];
  const language = consumer.userLanguage ?? (await languageOfConsumer(tx, brandId, consumer));
  return [{ to, language, hasAccount: Boolean(consumer.userId), isBeneficiary: true }];
}

/** The user who registered the sale or, if that is none of the partner's, an administrator. */
async function partnerMailbox(tx: Tx, partnerId: number, { userId, beneficiary }: NamedSale): Promise<Mailbox[]> {
  const author = (await companyUsersWith(tx, partnerId, 'sales.read')).find(({ id }) => id === userId);
  const user = author ?? (await companyUsersWith(tx, partnerId, 'users.write'))[0];
  return user
    ? [{ to: user.email, language: user.language, hasAccount: true, isBeneficiary: beneficiary === 'TRADER' }]
    : [];
}

async function mailboxesFor(tx: Tx, sale: NamedSale, stage: Stage): Promise<Mailbox[]> {
  if (!sale.partnerId) return consumerMailbox(tx, sale);
  const isForTrader = sale.beneficiary === 'TRADER';
  const tellsPartner = ['ACTION_NEEDED', 'DECLINED'].includes(stage) || (isForTrader && stage !== 'IN_REVIEW');
  return [
    ...(tellsPartner ? await partnerMailbox(tx, sale.partnerId, sale) : []),
    ...(isForTrader || stage === 'ACTION_NEEDED' ? [] : await consumerMailbox(tx, sale)),
  ];
}

async function mailMove(tx: Tx, config: Config, { saleId, toStatus, reason }: SaleMove, now: Date): Promise<void> {
  const sale = await salesWithNames(tx).where('sales.id', '=', saleId).executeTakeFirstOrThrow();
  const stage = stageOf(toStatus);
  // Mail goes out in any order, so news that is already overtaken is dropped. A receipt outlasts a request for data.
  if (stage !== stageOf(sale.status) && (stage !== 'IN_REVIEW' || stageOf(sale.status) !== 'ACTION_NEEDED')) return;

  const brand = await brandById(tx, sale.brandId);
  const setting = await loadSettings(tx, brand.id);
  const news = toStatus === 'TRANSACTION_FINISHED' ? `SENT.${sale.reward}` : toStatus === 'CLAWBACK' ? toStatus : stage;
  const trackingUrl = stage === 'COMPLETED' && sale.shipment?.trackingUrl;
  for (const { to, hasAccount, isBeneficiary, ...mailbox } of await mailboxesFor(tx, sale, stage)) {
    const texts = await loadTexts(tx, brand.id, 'sales', mailbox.language, { id: saleId, brand: brand.name });
    const { language, text } = texts;
    const link = hasAccount ? { label: text('open'), url: portalUrl(config, `sale/${saleId}`) } : undefined;
    const mail = brandMail(config, brand, setting, {
      language,
      subject: `${text('registration')}: ${text(`stage.${stage}`)}`,
      intro: text(`news.${news}`),
      facts: [
        [text('campaign'), sale.campaignName],
        [text('products'), sale.products.map(({ name }) => name).join(', ')],
        ...rewardFacts(sale, isBeneficiary ? await grantedCouponOf(tx, sale) : null, texts),
      ],
      quote: (isExplained(toStatus) && reason) || (stage === 'ACTION_NEEDED' ? text('documentsNeeded') : undefined),
      action: trackingUrl ? { label: text('track'), url: trackingUrl } : link,
      closing: text('closing'),
    });
    await queueMail(tx, aboutSale(saleId), { ...mail, to }, now);
  }
}

export const mailSaleNews: Job<{ moveIDs: number[] }> = {
  name: 'mail-sale-news',
  run: ({ db, config, clock }, { moveIDs }) =>
    inTransaction(db, async (tx) => {
      for (const move of await tx.selectFrom('saleMoves').selectAll().where('id', 'in', moveIDs).execute()) {
        await mailMove(tx, config, move, clock());
      }
    }),
};
