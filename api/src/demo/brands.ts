import { brandSettings } from '../core/brand-settings.ts';
import { LANGUAGES, type Names } from '../core/languages.ts';
import type { Setting } from '../core/settings.ts';
import type { NewProduct } from '../features/catalog/write-catalog.ts';
import { leadSettings } from '../features/leads/settings.ts';
import { locatorSettings } from '../features/locator/settings.ts';
import type { PICTURES } from './pictures.ts';

export interface DemoClass {
  names: Names;
  picture: keyof typeof PICTURES;
  classes?: DemoClass[];
  /** By article number. */
  products?: Record<string, Pick<NewProduct, 'name' | 'family' | 'watts'>>;
}

export interface DemoBrand {
  slug: string;
  name: string;
  description: string;
  settings: [Setting, unknown][];
  /** The second half of its dealers' names. */
  trades: string[];
  japaneseTrade: string;
  /** Drawn from at random, so repeats make a tier more common. */
  tiers: (string | null)[];
  categories: Record<string, number>;
  catalog: DemoClass[];
}

/** From names in the order of `LANGUAGES`. */
const names = (text: string): Names => Object.fromEntries(text.split('|').map((name, n) => [LANGUAGES[n], name]));

export const HOME: DemoBrand = {
  slug: 'kelmora',
  name: 'Kelmora Home',
  description: 'consumer goods',
  settings: [[leadSettings.fallbackEmail, 'sales@kelmora.example']],
  trades: ['Home', 'Living', 'Studio', 'Store', 'Design', 'Café & Shop'],
  japaneseTrade: '電器',
  tiers: [null, null, null, null, 'RCSP_PREMIER', 'RCSP_GOLD', 'RCSP_SILVER'],
  categories: { ELECTRO: 1, FOOD: 0.15, BOOKS: 0.1, RESTAURANT: 0.1 },
  catalog: [
    {
      names: names('Kitchen|Küche|Keuken|Cuisine|Cucina|Cocina|Kuchnia|キッチン'),
      picture: 'kettle',
      classes: [
        {
          names: names('Coffee|Kaffee|Koffie|Café|Caffè|Café|Kawa|コーヒー'),
          picture: 'espresso',
          products: {
            'K-210': { name: 'Crema Duo', family: 'Crema' },
            'K-220': { name: 'Crema Barista', family: 'Crema' },
          },
        },
        {
          names: names('Kettles|Wasserkocher|Waterkokers|Bouilloires|Bollitori|Hervidores|Czajniki|電気ケトル'),
          picture: 'kettle',
          products: { 'K-100': { name: 'Ember Kettle', family: 'Ember' } },
        },
        {
          names: names('Blenders|Mixer|Blenders|Mixeurs|Frullatori|Batidoras|Blendery|ミキサー'),
          picture: 'blender',
          products: { 'K-300': { name: 'Whirl 900', family: 'Whirl' } },
        },
      ],
    },
    {
      names: names('Audio|Audio|Audio|Audio|Audio|Audio|Audio|オーディオ'),
      picture: 'speaker',
      classes: [
        {
          names: names('Speakers|Lautsprecher|Luidsprekers|Enceintes|Altoparlanti|Altavoces|Głośniki|スピーカー'),
          picture: 'speaker',
          products: {
            'K-500': { name: 'Chorus Room', family: 'Chorus' },
            'K-510': { name: 'Chorus Mini', family: 'Chorus' },
          },
        },
        {
          names: names('Headphones|Kopfhörer|Koptelefoons|Casques|Cuffie|Auriculares|Słuchawki|ヘッドホン'),
          picture: 'headphones',
          products: { 'K-600': { name: 'Hush Over-Ear', family: 'Hush' } },
        },
      ],
    },
  ],
};

export const SOLAR: DemoBrand = {
  slug: 'solvane',
  name: 'Solvane Solar',
  description: 'solar installers',
  settings: [
    [leadSettings.fallbackEmail, 'sales@solvane.example'],
    [locatorSettings.variant, 'INSTALLER'],
    [brandSettings.primaryColor, '#017E4E'],
  ],
  trades: ['Solar', 'Energy', 'PV', 'Solar Systems', 'Power'],
  japaneseTrade: 'ソーラー',
  tiers: ['RCSP', 'RCSP', 'RCSP', 'RCSP_BRONZE', 'RCSP_SILVER', 'RCSP_SILVER', 'RCSP_GOLD', 'RCSP_PLATINUM'],
  categories: { ELECTRO: 1 },
  catalog: [
    {
      names: names(
        'Solar panels|Solarmodule|Zonnepanelen|Panneaux solaires|Pannelli solari|Paneles solares|Panele PV|太陽光パネル',
      ),
      picture: 'bluePanel',
      classes: [
        {
          names: names('Alpha'),
          picture: 'blackPanel',
          products: {
            'S-A405': { name: 'Alpha 405', family: 'Alpha', watts: 405 },
            'S-A430': { name: 'Alpha 430', family: 'Alpha', watts: 430 },
          },
        },
        {
          names: names('TwinPeak'),
          picture: 'bluePanel',
          products: {
            'S-T370': { name: 'TwinPeak 4 370', family: 'TwinPeak', watts: 370 },
            'S-T400': { name: 'TwinPeak 5 400', family: 'TwinPeak', watts: 400 },
          },
        },
      ],
    },
    {
      names: names('Inverters|Wechselrichter|Omvormers|Onduleurs|Inverter|Inversores|Falowniki|パワーコンディショナ'),
      picture: 'inverter',
      products: { 'S-I8': { name: 'Wave 8', family: 'Wave' } },
    },
    {
      names: names('Batteries|Speicher|Thuisbatterijen|Batteries|Batterie|Baterías|Magazyny energii|蓄電池'),
      picture: 'battery',
      products: { 'S-B10': { name: 'Reserve 10', family: 'Reserve' } },
    },
  ],
};
