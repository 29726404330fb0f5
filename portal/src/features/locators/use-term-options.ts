import { useGet } from '../../api/queries.ts';
import { useLanguage } from '../../lib/texts.ts';

export const VOCABULARIES = ['categories', 'services', 'tiers'] as const;
type Vocabulary = (typeof VOCABULARIES)[number];
type Options = { value: string; label: string }[];

function useOptions(vocabulary: Vocabulary): Options {
  const { data } = useGet(`/v1/utils/${vocabulary}`, { query: { language: useLanguage() } });
  return data?.list.map(({ code, name }) => ({ value: code, label: name })) ?? [];
}

export const useTermOptions = (): Record<Vocabulary, Options> => ({
  categories: useOptions('categories'),
  services: useOptions('services'),
  tiers: useOptions('tiers'),
});
