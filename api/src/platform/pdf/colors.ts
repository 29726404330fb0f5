export const INK = '#1f272b';
export const MUTED = '#5b666c';
export const RULE = '#d5dadd';

function luminance(color: string): number {
  const digits = color.length === 4 ? color.replace(/\w/g, '$&$&') : color;
  return [0.2126, 0.7152, 0.0722].reduce((sum, weight, index) => {
    const channel = Number.parseInt(digits.slice(1 + 2 * index, 3 + 2 * index), 16) / 255;
    return sum + weight * channel ** 2.2;
  }, 0);
}

const isLight = (color: string): boolean => luminance(color) > 0.2;

/** The colour for text on this background. */
export const inkOn = (background: string): string => (isLight(background) ? INK : '#ffffff');

/** The colour itself, unless text in it could not be read on paper. */
export const readable = (color: string): string => (isLight(color) ? INK : color);
