import type { Locator, Page } from 'playwright-core';
import { expect } from 'vitest';

type Scope = Page | Locator;

export const button = (scope: Scope, name: string | RegExp): Locator =>
  scope.getByRole('button', { name, exact: true });
export const field = (scope: Scope, name: string): Locator => scope.getByRole('combobox', { name, exact: true });
export const card = (scope: Scope, name: string): Locator => button(scope.locator('.card'), name);
/** A pin's name starts with the number of its card, if it has one. */
export const pin = (scope: Scope, name: string): Locator =>
  button(scope.locator('.pins'), new RegExp(`^(\\d+ )?${name}$`));
export const listed = (scope: Scope): Promise<string[]> => scope.locator('.card h3').allInnerTexts();
export const banner = (scope: Scope): Locator => scope.locator('.banner[role=status]');
export const details = (scope: Scope): Locator => scope.getByRole('region', { name: /^Details of/ });

/** Waits for an element's text, as in `await textOf(element).toContain('…')`. */
export const textOf = (element: Locator) =>
  expect.poll(async () => (await element.allInnerTexts()).join(' ').replace(/\s+/g, ' '));

export const hasFocus = (element: Locator): Promise<boolean> => element.evaluate((node) => node.matches(':focus'));

export async function searchFor(scope: Scope, place: string, name = 'City'): Promise<void> {
  await field(scope, name).fill(place);
  await field(scope, name).press('Enter');
}

export async function fillContactForm(page: Page, message: string): Promise<void> {
  await page.getByLabel('First name').fill('Zoë');
  await page.getByLabel('Last name').fill('Example');
  await page.getByLabel('E-mail').fill('zoe@visitor.example');
  await page.getByLabel('Message').fill(message);
  await page.getByLabel('I agree').check();
}

/** The share of the map's free part that has about this colour on the screen. */
export async function shareOfMap(page: Page, colour: number[], tolerance = 6): Promise<number> {
  const picture = (await page.locator('.map-free').screenshot()).toString('base64');
  return page.evaluate(
    async ({ picture, colour, tolerance }) => {
      const image = await createImageBitmap(new Blob([Uint8Array.from(atob(picture), (char) => char.charCodeAt(0))]));
      const brush = new OffscreenCanvas(image.width, image.height).getContext('2d');
      brush.drawImage(image, 0, 0);
      const { data } = brush.getImageData(0, 0, image.width, image.height);
      let alike = 0;
      for (let at = 0; at < data.length; at += 4) {
        if (colour.every((value, channel) => Math.abs(data[at + channel] - value) <= tolerance)) alike += 4;
      }
      return alike / data.length;
    },
    { picture, colour, tolerance },
  );
}

/** The overview map's colours. */
export const LAND = [226, 237, 216];
export const WATER = [185, 217, 234];

export async function isInFreeView(page: Page, element: Locator): Promise<boolean> {
  const [free, box] = [await page.locator('.map-free').boundingBox(), await element.boundingBox()];
  return (
    box.x >= free.x &&
    box.y >= free.y &&
    box.x + box.width <= free.x + free.width &&
    box.y + box.height <= free.y + free.height
  );
}
