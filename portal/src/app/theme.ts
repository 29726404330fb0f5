import {
  type CSSVariablesResolver,
  darken,
  defaultVariantColorsResolver,
  lighten,
  type MantineThemeOverride,
} from '@mantine/core';
import type { Translate } from '../lib/texts.ts';
import { accentOf, readable, shadesOf, textOn } from './colors.ts';

const FONT = '"Inter Variable", system-ui, "Hiragino Sans", "Yu Gothic UI", "Noto Sans CJK JP", sans-serif';
const INK = '#171c21';

const SIGNAL_COLORS = {
  red: '#c62a1d',
  orange: '#b0480b',
  yellow: '#8f5f00',
  green: '#017a4b',
  teal: '#0b7280',
  blue: '#1a62c5',
  violet: '#6741d9',
};

function componentDefaults(t: Translate): Record<string, object> {
  // Outside a portal, a dropdown stays within its landmark or dialog for screen readers.
  const inPlace = { withinPortal: false, floatingStrategy: 'fixed', shadow: 'md' };
  const clearButtonProps = { 'aria-label': t('clear') };
  const choice = { clearButtonProps, nothingFoundMessage: t('nothingFound'), checkIconPosition: 'right' };
  const closeButtonProps = { 'aria-label': t('close') };
  return {
    Alert: { variant: 'light', closeButtonLabel: t('close') },
    Anchor: { underline: 'always', inherit: true },
    Badge: { variant: 'light' },
    Button: { color: 'brand' },
    Combobox: { ...inPlace, keepMounted: false },
    Drawer: { closeButtonProps },
    InputWrapper: { inputWrapperOrder: ['label', 'input', 'error', 'description'] },
    Menu: { ...inPlace, position: 'bottom-end', withInitialFocusPlaceholder: false },
    Modal: { closeButtonProps },
    MultiSelect: choice,
    Notification: { closeButtonProps },
    NumberInput: { hideControls: true },
    PasswordInput: { visibilityToggleButtonProps: { 'aria-label': t('showPassword'), tabIndex: 0 } },
    Popover: inPlace,
    Select: { ...choice, allowDeselect: false },
    Text: { size: 'sm' },
    Tooltip: { withinPortal: false, floatingStrategy: 'fixed', events: { hover: true, focus: true, touch: false } },
  };
}

/** Main buttons wear the brand's colour as it is. Whatever is text gets a shade that can be read. */
export function portalTheme(primary: string, secondary: string, t: Translate): MantineThemeOverride {
  const onPrimary = textOn(primary);
  const mainButton = {
    background: primary,
    hover: onPrimary === '#fff' ? darken(primary, 0.12) : lighten(primary, 0.18),
    color: onPrimary,
    border: '1px solid rgb(0 0 0 / 8%)',
  };
  return {
    fontFamily: FONT,
    black: INK,
    primaryColor: 'accent',
    cursorType: 'pointer',
    respectReducedMotion: true,
    radius: { md: '0.5rem', lg: '0.75rem' },
    headings: {
      fontFamily: FONT,
      fontWeight: '650',
      sizes: {
        h1: { fontSize: '1.5rem', lineHeight: '1.25' },
        h2: { fontSize: '1rem', lineHeight: '1.4' },
        h3: { fontSize: '0.875rem', lineHeight: '1.4' },
      },
    },
    colors: {
      ...Object.fromEntries(Object.entries(SIGNAL_COLORS).map(([name, color]) => [name, shadesOf(color)])),
      accent: shadesOf(accentOf(primary, secondary)),
      gray: ['#f7f8f9', '#f0f2f4', '#e5e8eb', '#d9dde2', '#c3c9d0', '#8b949e', '#59636e', '#454e57', '#30373e', INK],
    },
    variantColorResolver(input) {
      if (input.color !== 'brand') return defaultVariantColorsResolver(input);
      return input.variant === 'filled' ? mainButton : defaultVariantColorsResolver({ ...input, color: 'accent' });
    },
    components: Object.fromEntries(
      Object.entries(componentDefaults(t)).map(([name, defaultProps]) => [name, { defaultProps }]),
    ),
    other: { primary, onPrimary, dark: readable(secondary, 10) },
  };
}

export const cssVariables: CSSVariablesResolver = ({ other }) => ({
  variables: { '--brand': other.primary, '--on-brand': other.onPrimary, '--brand-dark': other.dark },
  light: { '--mantine-color-placeholder': '#6a737d', '--mantine-color-text': INK },
  dark: {},
});
