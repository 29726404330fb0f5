import { darken, lighten, luminance, type MantineColorsTuple } from '@mantine/core';

const contrastWithWhite = (color: string): number => 1.05 / (luminance(color) + 0.05);

/** Black or white, whichever reads better on the colour. One of them always reaches 4.5 to 1. */
export const textOn = (color: string): string => (contrastWithWhite(color) >= 4.58 ? '#fff' : '#000');

/** Darkens a colour until it can be read on white and on the portal's pale greys. */
export const readable = (color: string, contrast = 5.4): string =>
  contrastWithWhite(color) >= contrast ? color : readable(darken(color, 0.05), contrast);

/** For links and controls. A pale brand colour would turn muddy when darkened, so the secondary one stands in. */
export const accentOf = (primary: string, secondary: string): string =>
  readable(contrastWithWhite(primary) >= 3 ? primary : secondary);

/** Mantine writes with shade 6 on white, with white on 6, and with 9 on 1. */
export const shadesOf = (color: string): MantineColorsTuple =>
  [
    ...[0.95, 0.89, 0.78, 0.62, 0.42, 0.2].map((amount) => lighten(color, amount)),
    ...[0, 0.1, 0.18, 0.26].map((amount) => darken(color, amount)),
  ] as unknown as MantineColorsTuple;
