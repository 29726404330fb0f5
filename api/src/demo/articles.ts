import type { Names } from '../core/languages.ts';
import type { ArticleKind } from '../features/content/tables.ts';
import type { PICTURES } from './pictures.ts';

type Text = [title: string, summary: string, body?: string];

export interface DemoArticle {
  kind: ArticleKind;
  /** Default: both brands. */
  only?: 'home' | 'solar';
  category?: Names;
  /** Negative for one that is scheduled. */
  daysAgo?: number;
  picture?: keyof typeof PICTURES;
  /** Its picture is also a file of this name. */
  file?: string;
  link?: string;
  forConsumers?: boolean;
  texts: { en: Text; de?: Text };
}

const ACCOUNT = { en: 'Your account', de: 'Ihr Konto' };
const STORES = { en: 'Stores and leads', de: 'Filialen und Anfragen' };
const PROJECTS = { en: 'Solar projects', de: 'Solarprojekte' };

const HELP: Omit<DemoArticle, 'kind'>[] = [
  {
    category: STORES,
    texts: {
      en: [
        'Why is my store not in the locator?',
        'The page of each store says what is missing.',
        'A store is listed when all of this holds:\n\n- It has a place on the map.\n- The brand has approved it.\n' +
          '- It is set to **Show**.\n- Your contract and certificate have not expired.\n\n' +
          '## What to do\n\nOpen [your stores](/portal/stores) and choose the store. A change shows within seconds.',
      ],
      de: [
        'Warum fehlt meine Filiale in der Händlersuche?',
        'Die Seite jeder Filiale nennt, was fehlt.',
        'Eine Filiale erscheint, wenn sie einen Ort auf der Karte hat, freigegeben und sichtbar ist und Ihr Vertrag ' +
          'gilt.\n\nÖffnen Sie [Ihre Filialen](/portal/stores). Eine Änderung wirkt binnen Sekunden.',
      ],
    },
  },
  {
    category: STORES,
    texts: {
      en: [
        'Answer a customer’s request',
        'Requests from the locator arrive by mail and under Leads.',
        '1. Open [Leads](/portal/leads).\n2. Choose the request.\n3. Write your reply. The customer gets it by mail.',
      ],
    },
  },
  {
    category: ACCOUNT,
    forConsumers: true,
    texts: {
      en: [
        'Change your password',
        'It takes a minute, in your profile.',
        'Open [your profile](/portal/profile) and choose **Security**. A password needs 8 characters, with a capital, ' +
          'a small letter, a digit and a symbol.',
      ],
      de: [
        'Passwort ändern',
        'Das dauert eine Minute, in Ihrem Profil.',
        'Öffnen Sie [Ihr Profil](/portal/profile) und wählen Sie **Sicherheit**.',
      ],
    },
  },
  {
    category: ACCOUNT,
    texts: {
      en: [
        'Invite a colleague',
        'Administrators add users and choose their roles.',
        'Invite them under [Users](/portal/users).\n\n| Role | May |\n| --- | --- |\n' +
          '| Administrator | Everything for your company |\n| Sales | Register, and answer leads |\n' +
          '| Accounting | See the bank account and statements |',
      ],
    },
  },
  {
    only: 'solar',
    category: PROJECTS,
    texts: {
      en: [
        'Register a project',
        'What you need for the warranty certificate.',
        'Have these at hand:\n\n- the system size\n- the panels, with every serial number above 25 kWp\n' +
          '- the distributor\n- the customer, the site and the installation date',
      ],
    },
  },
];

const NEWS: DemoArticle[] = [
  {
    kind: 'HIGHLIGHT',
    only: 'home',
    picture: 'espresso',
    texts: {
      en: ['Crema Barista is ready to try', 'Put one in your showroom, and the locator sends its fans to you.'],
      de: [
        'Crema Barista zum Ausprobieren',
        'Stellen Sie ein Gerät aus, und die Händlersuche schickt Kunden zu Ihnen.',
      ],
    },
  },
  {
    kind: 'HIGHLIGHT',
    only: 'solar',
    picture: 'blackPanel',
    texts: {
      en: ['Alpha 430 is shipping', 'More power on the same roof, and more coins for each project.'],
      de: ['Alpha 430 ist lieferbar', 'Mehr Leistung auf demselben Dach, und mehr Coins je Projekt.'],
    },
  },
  {
    kind: 'NEWS',
    daysAgo: 2,
    texts: {
      en: [
        'Flyers with your own logo',
        'The print shop is open to all partners.',
        'You find it under [Marketing tools](/portal/marketing-tools). You need no second password.',
      ],
      de: [
        'Flyer mit Ihrem Logo',
        'Der Druckshop steht allen Partnern offen.',
        'Sie finden ihn unter [Marketing-Tools](/portal/marketing-tools). Ein zweites Passwort brauchen Sie nicht.',
      ],
    },
  },
  {
    kind: 'NEWS',
    only: 'home',
    daysAgo: 9,
    picture: 'speaker',
    forConsumers: true,
    texts: {
      en: ['Chorus Mini joins the range', 'The sound of Chorus Room at half its size.', 'It is in stores now.'],
    },
  },
  {
    kind: 'NEWS',
    only: 'solar',
    daysAgo: 9,
    picture: 'battery',
    texts: {
      en: ['Reserve 10 joins the range', 'A battery that two people can mount.', 'Ask your distributor for it.'],
    },
  },
  {
    kind: 'NEWS',
    daysAgo: 20,
    texts: {
      en: [
        'Check your holiday hours',
        'Customers filter by “open now”.',
        'Enter the days on which you are closed on the page of each store.',
      ],
    },
  },
  { kind: 'NEWS', daysAgo: -14, texts: { en: ['Partner day: save the date', 'Invitations follow by mail.'] } },
];

const LIBRARY: DemoArticle[] = [
  {
    kind: 'LIBRARY',
    texts: {
      en: [
        'Using our name and logo',
        'Three rules for your shop window, van and website.',
        '1. Leave a margin as high as the logo.\n2. Keep its colours.\n3. Call yourself a *partner*, not a branch.',
      ],
    },
  },
  {
    kind: 'VIDEO',
    only: 'home',
    picture: 'blender',
    texts: { en: ['Demonstrating the Whirl 900', 'In this demo, a short clip stands in for the film.'] },
  },
  {
    kind: 'VIDEO',
    only: 'solar',
    picture: 'inverter',
    texts: { en: ['Commissioning the Wave 8', 'In this demo, a short clip stands in for the film.'] },
  },
  {
    kind: 'DOWNLOAD',
    only: 'home',
    picture: 'kettle',
    file: 'ember-kettle.png',
    texts: { en: ['Product picture: Ember Kettle', 'For your website.'] },
  },
  {
    kind: 'DOWNLOAD',
    only: 'solar',
    picture: 'bluePanel',
    file: 'twinpeak.png',
    texts: { en: ['Product picture: TwinPeak', 'For your website.'] },
  },
];

const PAGES: DemoArticle[] = [
  {
    kind: 'ABOUT',
    texts: {
      en: ['About us', '', 'All brands, dealers, products and ratings here are fictional. Only the towns are real.'],
      de: ['Über uns', '', 'Alle Marken, Händler, Produkte und Bewertungen sind erfunden. Nur die Orte sind echt.'],
    },
  },
  {
    kind: 'IMPRINT',
    texts: {
      en: [
        'Imprint',
        '',
        'This is a demo, and its brands are fictional. A real brand names its company and address here.',
      ],
      de: [
        'Impressum',
        '',
        'Dies ist eine Demo mit erfundenen Marken. Eine echte Marke nennt hier Firma und Anschrift.',
      ],
    },
  },
  {
    kind: 'PRIVACY',
    texts: {
      en: [
        'Data protection',
        '',
        'What you type into a form is stored in the demo’s database, and shown in its public [mailbox](/-/mailbox). ' +
          '**Enter no real personal data.**',
      ],
      de: [
        'Datenschutz',
        '',
        'Ihre Eingaben werden in der Demo gespeichert und in ihrem öffentlichen [Postfach](/-/mailbox) gezeigt. ' +
          '**Geben Sie keine echten persönlichen Daten ein.**',
      ],
    },
  },
  {
    kind: 'TERMS',
    texts: {
      en: ['Partner terms', '', 'These terms bind nobody. Staff write a real brand’s terms under **Content**.'],
      de: [
        'Partnerbedingungen',
        '',
        'Diese Bedingungen binden niemanden. Eine echte Marke schreibt ihre unter **Inhalte**.',
      ],
    },
  },
];

export const DEMO_ARTICLES: DemoArticle[] = [
  ...HELP.map((article): DemoArticle => ({ ...article, kind: 'HELP' })),
  ...NEWS,
  ...LIBRARY,
  ...PAGES,
];
