import results from '../results/results.css?inline';
import search from '../search/search.css?inline';
import shell from '../shell/shell.css?inline';
import controls from './controls.css?inline';
import fields from './fields.css?inline';

/** A constructed sheet needs no `style-src` in the host's content security policy. */
export const styleSheet = new CSSStyleSheet();

let rules = '';

/** Each part that loads later brings its own rules. */
export function addStyles(css: string): void {
  rules += css;
  styleSheet.replaceSync(rules);
}

addStyles(shell + controls + fields + search + results);
