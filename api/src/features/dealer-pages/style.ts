import { Html } from '../../platform/html.ts';
import { inkOn } from '../../platform/pdf/colors.ts';

/** The colours are checked settings. */
export const pageStyle = (primary: string, secondary: string): Html =>
  new Html(`
:root { --primary: ${primary}; --on-primary: ${inkOn(primary)}; --secondary: ${secondary}; --on-secondary: ${inkOn(secondary)}; --muted: #4c575d; --line: #e3e6e8 }
* { box-sizing: border-box }
body { margin: 0; background: #f4f5f6; color: #1f272b; font: 16px/1.5 system-ui, sans-serif; overflow-wrap: anywhere }
a { color: inherit }
svg { flex: none; width: 20px; height: 20px; fill: none; stroke: currentColor; stroke-width: 1.8; stroke-linecap: round; stroke-linejoin: round }
h1, h2, p, ul, dl, dd { margin: 0; padding: 0 }
h1 { font-size: clamp(26px, 5vw, 38px); line-height: 1.15; letter-spacing: -0.02em }
h2 { font-size: 17px }
header { padding-bottom: 72px; background: var(--secondary); color: var(--on-secondary) }
header > div, main, footer { max-width: 920px; margin: auto; padding: 16px }
header > div { display: flex; flex-wrap: wrap; align-items: baseline; justify-content: space-between; gap: 4px 16px }
header b { font-size: 19px }
main { display: grid; align-items: start; gap: 16px; margin-top: -84px }
section { display: grid; gap: 12px; padding: clamp(20px, 4vw, 28px); border-radius: 16px; background: #fff; box-shadow: 0 1px 3px #0001 }
.lead { grid-column: 1 / -1; border-top: 5px solid var(--primary) }
.lead img { max-width: 100%; max-height: 260px; border-radius: 10px }
.about { grid-column: 1 / -1 }
.about p { white-space: pre-line }
.note, .lead > p { color: var(--muted) }
.chips { display: flex; flex-wrap: wrap; gap: 8px; list-style: none }
.chips li { padding: 3px 12px; border-radius: 16px; background: #f0f2f4; font-size: 14px; font-weight: 550 }
.chips .tier { background: color-mix(in srgb, var(--primary) 22%, #fff) }
.chips .open { background: #e0f3e8; color: #0d5c2e }
.actions { display: flex; flex-wrap: wrap; gap: 10px; margin-top: 8px }
.actions a { display: flex; flex: 1 1 auto; align-items: center; justify-content: center; gap: 8px; min-height: 48px; padding: 8px 20px; border: 1px solid #c3c9d0; border-radius: 10px; font-weight: 600; text-decoration: none }
.actions a:first-child { flex-basis: 100%; border-color: #0001; background: var(--primary); color: var(--on-primary) }
.actions a:hover { box-shadow: 0 2px 8px #0003 }
address { display: grid; font-style: normal }
address > * { display: flex; gap: 12px; padding: 10px 0; border-top: 1px solid var(--line) }
address svg { margin-top: 2px; color: var(--muted) }
.hours div { display: flex; justify-content: space-between; gap: 16px; padding: 7px 0; border-top: 1px solid var(--line) }
.hours dd { display: grid; font-variant-numeric: tabular-nums; text-align: end }
.hours [aria-current=date] { font-weight: 700 }
footer { display: grid; gap: 8px; padding-bottom: 32px; color: var(--muted); font-size: 14px }
footer > * { display: flex; flex-wrap: wrap; justify-content: center; gap: 0 18px }
footer a { padding: 4px 0 }
footer [aria-current=true] { font-weight: 700; text-decoration: none }
dealer-locator { position: fixed; top: 0; width: 100%; height: 0; min-height: 0 }
@media (min-width: 720px) {
  main { grid-template-columns: repeat(auto-fit, minmax(40%, 1fr)) }
  .actions a, .actions a:first-child { flex: none }
}`);
