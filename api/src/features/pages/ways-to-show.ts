import { z } from 'zod';
import { type Config, publicUrl } from '../../config.ts';

export const waysToShowFields = {
  url: z.string().describe('Its hosted page'),
  embedCode: z.string().describe('HTML that shows it on any site'),
};

/** For the slug of a brand or a saved locator. */
export const waysToShow = (config: Config, slug: string): { url: string; embedCode: string } => ({
  url: `${publicUrl(config)}/${slug}`,
  embedCode: `<script src="${publicUrl(config)}/widget.js" async></script>\n<dealer-locator config="${slug}"></dealer-locator>`,
});
