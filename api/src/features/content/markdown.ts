import MarkdownIt from 'markdown-it';

// Without raw HTML, and with its refusal of `javascript:` links, markdown-it's output needs no sanitiser.
const markdown = new MarkdownIt({ html: false, linkify: true, breaks: true });

markdown.core.ruler.push('fit_into_page', ({ tokens }) => {
  for (const token of tokens.flatMap((block) => [block, ...(block.children ?? [])])) {
    // The article's title is the page's only main heading.
    if (token.tag === 'h1') token.tag = 'h2';
    if (token.type === 'link_open' && /^(https?:)?\/\//i.test(`${token.attrGet('href')}`)) {
      token.attrSet('target', '_blank');
      token.attrSet('rel', 'noreferrer');
    }
  }
});

export const renderMarkdown = (source: string): string => markdown.render(source);
