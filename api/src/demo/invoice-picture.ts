import { html } from '../platform/html.ts';
import { toPng } from './to-png.ts';

export interface Invoice {
  store: string;
  number: string;
  date: string;
  customer: string;
  product: string;
  serial: string;
}

export function drawInvoice({ store, number, date, customer, product, serial }: Invoice): Promise<Buffer> {
  const picture = html`<svg xmlns="http://www.w3.org/2000/svg" width="480" height="600" font-family="sans-serif" font-size="15" fill="#222">
    <rect width="480" height="600" fill="#fdfcf7"/>
    <text x="36" y="64" font-size="21" font-weight="bold">${store}</text>
    <text x="36" y="130" font-size="18">Invoice ${number}</text>
    <text x="36" y="158">Date: ${date}</text><text x="36" y="182">Customer: ${customer}</text>
    <path d="M36 220h408M36 310h408" stroke="#999"/>
    <text x="36" y="256">1 x ${product}</text><text x="444" y="256" text-anchor="end">249.00</text>
    <text x="36" y="282" fill="#666">S/N ${serial}</text>
    <text x="36" y="346" font-weight="bold">Total, with VAT</text>
    <text x="444" y="346" font-weight="bold" text-anchor="end">EUR 249.00</text>
    <text x="240" y="556" text-anchor="middle" fill="#666">A fictional invoice</text></svg>`;
  return toPng(picture.source);
}
