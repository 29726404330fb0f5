import './prose.css';
import type { ReactNode } from 'react';

/** Only for the `html` that the API makes of Markdown. */
export const Prose = ({ html, language }: { html: string; language: string }): ReactNode => (
  <div className="prose" lang={language} dir="auto" dangerouslySetInnerHTML={{ __html: html }} />
);
